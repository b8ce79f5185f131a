// The table of rules. Syntax, shape, placeholders and secrets are found earlier, by reading.

import type { FeedbackContext, ReviewContext } from '../meaning/symbols/context.ts';
import { FEEDBACK_USES } from '../meaning/symbols/feedback-uses.ts';
import { REVIEW_USES } from '../meaning/symbols/review-uses.ts';
import * as answers from './feedback/answers.ts';
import * as derived from './feedback/derived.ts';
import * as echoes from './feedback/echoes.ts';
import * as remarks from './feedback/remarks.ts';
import type { Rule } from './findings.ts';
import { approvals } from './review/approvals.ts';
import { blockers } from './review/blockers.ts';
import * as claims from './review/claims.ts';
import { components } from './review/components.ts';
import { diagrams } from './review/diagrams.ts';
import * as flow from './review/flow.ts';
import * as items from './review/items.ts';
import { parts } from './review/parts.ts';
import { references } from './review/references.ts';
import { screenshots } from './review/screenshots.ts';
import * as carried from './rounds/carried.ts';
import { proposalOutcomes } from './rounds/outcomes.ts';
import { quotes } from './rounds/quotes.ts';
import { repeatedIds, unknownNames } from './symbols.ts';

/** Where two rules find fault with one value, the earlier one speaks. */
export const REVIEW_RULES: Rule<ReviewContext>[] = [
  ({ scopes }) => repeatedIds(scopes.all()),
  (context) => unknownNames(REVIEW_USES, context),
  items.verdictOptions,
  items.sections,
  items.proposalAnswers,
  items.easeOfAnswering,
  approvals,
  blockers,
  claims.examples,
  claims.usage,
  claims.bases,
  references,
  flow.steps,
  flow.wholeFlow,
  flow.idleHotspots,
  parts,
  components,
  screenshots,
  diagrams,
  quotes,
  carried.nothingDropped,
  carried.requestsMet,
  carried.replies,
  proposalOutcomes,
];

export const FEEDBACK_RULES: Rule<FeedbackContext>[] = [
  answers.uniqueIds,
  answers.readableAlone,
  (context) => unknownNames(FEEDBACK_USES, context),
  answers.approvalsInTime,
  answers.pictures,
  answers.substance,
  derived.summary,
  derived.gaps,
  derived.recommendations,
  echoes.responses,
  echoes.verdictSet,
  echoes.choices,
  echoes.layerVerdicts,
  remarks.comments,
  remarks.proposals,
  remarks.addedItems,
];
