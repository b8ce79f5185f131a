import { gather } from '../../base/collections.ts';
import type { AnyDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { Review } from '../../schema/types.ts';
import { type ReviewContext, roundBefore } from './context.ts';
import { feedbackScopesOf } from './feedback-scopes.ts';
import { scopesOf } from './review-scopes.ts';
import { type Definition, type Scope, UNKNOWN_SCOPE, type Use, union } from './scope.ts';

const quotes = (review: Review) => gather(review.items, (item) => item.affects).map(({ decision }) => decision);
const answers = (review: Review) => gather(review.items, ({ answers }) => answers && [answers]);
const outcomes = (review: Review) =>
  answers(review).flatMap((list) => list.filter((entry) => typeof entry !== 'string'));

/** The references of a review that lead into other files. */
export const ROUND_USES: Record<string, Use<ReviewContext>> = {
  continues: {
    noun: 'review',
    find: (context) => [[at(context.review, 'continues'), otherReviews(context)]],
  },
  'item.id': {
    noun: 'item of the round before',
    find(context) {
      const before = context.past.rounds.at(-1);
      if (!before) return [];
      const added = before.feedback ? feedbackScopesOf(before.feedback).added : UNKNOWN_SCOPE;
      const scope = union(scopesOf(before.review).items, added);
      return context.review.items.map((item) => [at(item, 'id'), scope]);
    },
  },
  'decision.review': {
    noun: 'review',
    find(context) {
      const decisions = quotes(context.review);
      const scope = decisions.length ? otherReviews(context) : UNKNOWN_SCOPE;
      return decisions.map((decision) => [at(decision, 'review'), scope]);
    },
  },
  'decision.itemId': {
    noun: 'answer',
    unknown: 'earlier-decisions-quoted-truthfully',
    find: ({ review, quotable }) =>
      quotes(review).map((decision) => {
        const feedback = quotable?.(decision.review).filter((document) => document.readable) ?? [];
        const scope = feedback.length
          ? union(...feedback.map((file) => feedbackScopesOf(file).answers))
          : UNKNOWN_SCOPE;
        return [at(decision, 'itemId'), scope, `in the feedback on "${decision.review}"`];
      }),
  },
  'item.answers': {
    noun: 'comment or proposal',
    *find(context) {
      const scope = union(scopeInRoundBefore(context, 'comments'), scopeInRoundBefore(context, 'proposals'));
      for (const list of answers(context.review)) {
        for (const [index, entry] of list.entries()) if (typeof entry === 'string') yield [at(list, index), scope];
      }
    },
  },
  'answer.review': {
    noun: 'review',
    find(context) {
      const before = roundBefore(context);
      const scope = before ? scopesOf(before.review).self : UNKNOWN_SCOPE;
      return outcomes(context.review).map((outcome) => [at(outcome, 'review'), scope]);
    },
  },
  'answer.id': {
    noun: 'proposal',
    unknown: 'proposal-outcomes-true',
    find: (context) =>
      outcomes(context.review).map((outcome) => [
        at(outcome, 'id'),
        scopeInRoundBefore(context, 'proposals'),
        'in the round before',
      ]),
  },
};

export function otherReviews({ workspace, document }: { workspace: Workspace; document: AnyDocument }): Scope {
  const others = workspace.filesAround(document.file).filter(({ file }) => file !== document.file);
  const names = new Map<string, Definition>();
  for (const listing of others) {
    const { kind, id, title } = listing;
    if (kind !== 'review' || !id || names.has(id)) continue;
    // Only the review that is asked about is read.
    const definedAt = () => workspace.readReviews([listing]).map(scopesOf)[0]?.self.names.get(id)?.definedAt;
    names.set(id, Object.defineProperty({ kind, id, title }, 'definedAt', { get: definedAt }));
  }
  return { names, whole: true };
}

function scopeInRoundBefore(context: ReviewContext, kind: 'comments' | 'proposals'): Scope {
  const before = roundBefore(context);
  return before ? feedbackScopesOf(before.feedback)[kind] : UNKNOWN_SCOPE;
}
