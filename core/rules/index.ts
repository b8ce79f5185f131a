// The table of rules. Syntax, shape, placeholders and secrets are found earlier, by reading.

import type { FeedbackContext, ReviewContext } from '../meaning/symbols/context.ts';
import { checkAddedItems, checkComments, checkProposals } from './feedback/additions.ts';
import {
  checkAnythingAnswered,
  checkApprovalTimes,
  checkPictures,
  checkSelfDescribing,
  checkUniqueIds,
} from './feedback/answers.ts';
import { checkFollowedRecommendations, checkGaps, checkSummary } from './feedback/derived.ts';
import { checkChoices, checkLayerVerdicts, checkResponses, checkVerdictSet } from './feedback/echoes.ts';
import { checkWordingUnchanged } from './feedback/wording.ts';
import type { Rule } from './findings.ts';
import { checkApprovals } from './review/approvals.ts';
import { checkBlockers } from './review/blockers.ts';
import { checkClaims, checkExamples, checkUsageTimes } from './review/claims.ts';
import { checkComponents } from './review/components.ts';
import { checkDiagrams } from './review/diagrams.ts';
import { checkScreenPaths, checkSteps, checkUnusedHotspots } from './review/flow.ts';
import { checkEaseOfAnswering, checkProposalAnswers, checkSections, checkVerdictOptions } from './review/items.ts';
import { checkParts } from './review/parts.ts';
import { checkCodeRefs } from './review/references.ts';
import { checkScreenshots } from './review/screenshots.ts';
import { checkNothingDropped, checkReplies, checkRequestsMet } from './rounds/carried.ts';
import { checkChoicesCarried } from './rounds/choices.ts';
import { checkProposalOutcomes } from './rounds/outcomes.ts';
import { checkQuotes } from './rounds/quotes.ts';
import { checkFeedbackReferences, checkRepeatedIds, checkReviewReferences } from './symbols.ts';

/** Where two rules report an error on the same value, only the earlier one is listed. */
export const REVIEW_RULES: Rule<ReviewContext>[] = [
  ({ scopes }) => checkRepeatedIds(scopes.all()),
  checkReviewReferences,
  checkVerdictOptions,
  checkSections,
  checkProposalAnswers,
  checkEaseOfAnswering,
  checkApprovals,
  checkBlockers,
  checkExamples,
  checkUsageTimes,
  checkClaims,
  checkCodeRefs,
  checkSteps,
  checkScreenPaths,
  checkUnusedHotspots,
  checkParts,
  checkComponents,
  checkScreenshots,
  checkDiagrams,
  checkQuotes,
  checkNothingDropped,
  checkChoicesCarried,
  checkRequestsMet,
  checkReplies,
  checkProposalOutcomes,
];

export const FEEDBACK_RULES: Rule<FeedbackContext>[] = [
  checkUniqueIds,
  checkSelfDescribing,
  checkFeedbackReferences,
  checkApprovalTimes,
  checkPictures,
  checkAnythingAnswered,
  checkSummary,
  checkGaps,
  checkFollowedRecommendations,
  checkResponses,
  checkVerdictSet,
  checkChoices,
  checkLayerVerdicts,
  checkWordingUnchanged,
  checkComments,
  checkProposals,
  checkAddedItems,
];
