import { gather } from '../../base/collections.ts';
import { quote } from '../../base/text/words.ts';
import type { FeedbackDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import { isSound } from '../../document/refusals.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import { feedbackScopesOf } from '../../meaning/symbols/feedback-scopes.ts';
import { holderOf } from '../../meaning/symbols/scope.ts';
import type { AddedItem, Affects, Response } from '../../schema/types.ts';
import { error, type Finding, related, warning } from '../findings.ts';

export function* checkQuotes({ review, quotable }: ReviewContext) {
  if (!quotable) return;
  for (const { decision } of gather(review.items, (item) => item.affects)) {
    const files = quotable(decision.review).filter((feedback) => feedback.readable);
    if (files.length === 0) {
      const message = `No readable feedback on ${quote(decision.review)} was found, so this quote could not be checked. Add that file.`;
      yield warning('decision-not-verified', at(decision, 'review'), message);
    }
    // Conflicting feedback files are reported elsewhere, so the quote need match only one of them.
    const faults = files.map((feedback) => [...checkQuote(decision, feedback)]);
    if (faults.every((found) => found.length > 0)) yield* faults[0] ?? [];
  }
}

function* checkQuote(decision: Affects['decision'], feedback: FeedbackDocument): Iterable<Finding> {
  const answer = holderOf<Response | AddedItem>(feedbackScopesOf(feedback).answers, decision.itemId);
  for (const key of ['title', 'verdict'] as const) {
    if (!answer || decision[key] === answer[key] || !isSound(answer, key)) continue;
    const message = `This misquotes the earlier answer, whose ${key} is ${quote(answer[key], 300)}. Quote it exactly.`;
    const place = at(decision, key);
    yield error('earlier-decisions-quoted-truthfully', place, message, {
      related: [related(feedback, at(answer, key), 'The earlier answer.')],
      fix: { kind: 'value', place, value: answer[key], title: `Quote the ${key} as it was: ${quote(answer[key], 60)}` },
    });
  }
}
