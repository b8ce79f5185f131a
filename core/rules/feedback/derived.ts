// The fields that only restate the answers. A reader trusts them, so each is counted again.

import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { quote, quoteAll, series } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt, type Place } from '../../document/place.ts';
import { isSound, isWhole, refusalOf } from '../../document/refusals.ts';
import { answerId, followedRecommendation, gapsOf, summaryOf, verdictsIn } from '../../meaning/answers/derive.ts';
import type { FeedbackContext } from '../../meaning/symbols/context.ts';
import { feedbackScopesOf } from '../../meaning/symbols/feedback-scopes.ts';
import { vocabularyOf } from '../../meaning/symbols/feedback-uses.ts';
import { scopesOf } from '../../meaning/symbols/review-scopes.ts';
import { error } from '../findings.ts';
import type { RuleFix } from '../rule-fix.ts';

export function* checkSummary(context: FeedbackContext) {
  const { feedback } = context;
  const stated = feedback.summary;
  const counted = summaryOf(feedback);
  const vocabulary = vocabularyOf(context);
  const responsesAreKnown = isWhole(feedback, 'responses');
  const verdictsAreKnown = responsesAreKnown && feedback.responses.every((r) => vocabulary(r).names.has(r.verdict));

  const wrong: { place: Place; fault: string }[] = [];
  const compare = (owner: Record<string, unknown>, key: string, truth: number) => {
    const claim = own(owner, key) ?? 0;
    if (claim === truth || refusalOf(owner, key)) return;
    wrong.push({ place: atOrAbsent(owner, key), fault: `${quote(key)} is ${truth}, not ${claim}` });
  };
  if (responsesAreKnown) compare(stated, 'total', counted.total);
  if (verdictsAreKnown) {
    compare(stated, 'answered', counted.answered);
    compare(stated, 'unset', counted.unset);
    for (const [verdict, amount] of Object.entries(counted.byVerdict)) compare(stated.byVerdict, verdict, amount);
  }
  if (isWhole(feedback, 'addedItems')) compare(stated, 'added', counted.added);

  // One changed answer moves several counts, and is one fault.
  const faults = series([...new Set(wrong.map(({ fault }) => fault))], 'and');
  if (!wrong[0]) return;
  const message = `The summary does not match the answers: by a recount, ${faults}.`;
  const fix: RuleFix = {
    kind: 'value',
    place: at(feedback, 'summary'),
    value: counted,
    title: 'Count the answers again',
  };
  const canRecount = verdictsAreKnown && isWhole(feedback, 'addedItems');
  yield error('summary-is-true', wrong[0].place, message, { fix: canRecount ? fix : undefined });
}

export function* checkGaps(context: FeedbackContext) {
  const { feedback } = context;
  const isDerivable =
    isWhole(feedback, 'gaps') &&
    isWhole(feedback.verdictSet, 'options', 'value', 'tone') &&
    isWhole(feedback, 'choices', 'sectionId', 'itemId') &&
    isWhole(feedback, 'responses', 'itemId') &&
    isWhole(feedback, 'addedItems', 'id') &&
    isWhole(feedback, 'layerVerdicts', 'id');
  if (!feedback.gaps || !isDerivable) return;

  const doubtful = doubtfulIds(context);
  const counted = new Set(gapsOf(feedback).filter((id) => !doubtful.has(id)));
  const listed = new Set<string>();
  const extra = feedback.gaps.filter((id) => {
    const isExtra = !doubtful.has(id) && (!counted.has(id) || listed.has(id));
    listed.add(id);
    return isExtra;
  });
  const absent = [...counted].filter((id) => !listed.has(id));
  const corrections = [
    ...(absent.length ? [`add ${quoteAll(absent, 'and')}`] : []),
    ...(extra.length ? [`remove ${quoteAll(extra, 'and')}`] : []),
  ];
  if (corrections.length === 0) return;
  const place =
    extra[0] === undefined ? keyAt(feedback, 'gaps') : at(feedback.gaps, feedback.gaps.lastIndexOf(extra[0]));
  const message = `"gaps" must list what is unanswered or refused, and each doubt that was agreed with: ${corrections.join(', and ')}.`;
  const value = [...counted, ...[...listed].filter((id) => doubtful.has(id))];
  const fix: RuleFix = { kind: 'value', place: at(feedback, 'gaps'), value, title: 'List the gaps again' };
  yield error('gaps-are-derived', place, message, { fix });
}

/** Answers that have a problem of their own, so that nobody can say whether they are gaps. */
function doubtfulIds(context: FeedbackContext): Set<string> {
  const { feedback, document, asked } = context;
  const { verdicts, answers } = feedbackScopesOf(document);
  const vocabulary = vocabularyOf(context);
  const items = asked && scopesOf(asked).items.names;
  const doubtful = verdictsIn(feedback).filter((answer) => {
    if (!('itemId' in answer))
      return !verdicts.names.has(answer.verdict) && (answer.verdict !== UNSET || 'stepId' in answer);
    const isStray = items !== undefined && !items.has(answer.itemId);
    return (
      isStray ||
      !vocabulary(answer).names.has(answer.verdict) ||
      !isSound(answer, 'sectionId', 'sectionKind', 'approval')
    );
  });
  const unanswered = [...(items?.keys() ?? [])].filter((id) => !answers.names.has(id));
  return new Set([...doubtful.map(answerId), ...unanswered]);
}

export function* checkFollowedRecommendations({ feedback }: FeedbackContext) {
  for (const choice of feedback.choices ?? []) {
    const truth = followedRecommendation(choice);
    if (!isSound(choice, 'itemId', 'recommended') || (choice.recommended && !isSound(choice.recommended, 'itemId')))
      continue;
    if ((choice.followedRecommendation ?? null) === truth) continue;
    const reason =
      truth === null
        ? 'there is no pick or no recommendation'
        : `the pick is ${truth ? '' : 'not '}the recommended option`;
    yield error(
      'choices-are-derived',
      atOrAbsent(choice, 'followedRecommendation'),
      `"followedRecommendation" must be ${truth}: ${reason}.`,
    );
  }
}
