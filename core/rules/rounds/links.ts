// Checks the links between files: "continues", and the review that feedback answers.

import { LIMITS } from '../../base/limits.ts';
import { fileNames } from '../../base/text/file-list.ts';
import { didYouMean, nearest } from '../../base/text/nearest.ts';
import { quote, quoteAll } from '../../base/text/words.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import type { Workspace } from '../../document/workspace.ts';
import { type Break, chainOf } from '../../meaning/chains/chain.ts';
import { feedbackWithId, reviewsWithId, twinsOf } from '../../meaning/chains/find.ts';
import type { Past } from '../../meaning/chains/round.ts';
import { error, type Finding, related, warning } from '../findings.ts';
import { areInOneSeries } from '../misspelt-ids.ts';
import type { RuleFix } from '../rule-fix.ts';

const CONTINUES = 'each-round-continues-the-one-before';

const linksTo = (reviews: readonly ReviewDocument[], message: string) => ({
  related: reviews.map((review) => related(review, at(review.value, 'id'), message)),
});

export function tooManyRounds({ value }: ReviewDocument): Finding {
  const message = `A chain has at most ${LIMITS.earlierRounds} earlier rounds. Start a new one, and quote in "affects" what still matters.`;
  return error('within-the-limits', at(value, 'continues'), message);
}

export function* checkRoundLinks(
  workspace: Workspace,
  review: ReviewDocument,
  past: Past & { broke?: Break },
): Iterable<Finding> {
  const twins = twinsOf(workspace, review);
  if (twins.length > 0) {
    const message = `Two reviews have the id ${quote(review.value.id)}: this one and ${fileNames(twins)}. Their feedback cannot be told apart, so give each its own id.`;
    yield error('each-round-has-its-own-id', at(review.value, 'id'), message, linksTo(twins, 'The other review.'));
  }

  const place = at(review.value, 'continues');
  const { broke } = past;
  const before = past.rounds.at(-1);
  if (broke && (broke.at === review || (broke.kind === 'loop' && broke.members.includes(review)))) {
    yield brokenLink(workspace, review, broke);
  } else if (before && !(before.review.readable && (before.feedback?.readable ?? true))) {
    const unreadable = before.review.readable ? (before.feedback as FeedbackDocument) : before.review;
    const message = `${fileNames([unreadable])} cannot be read, so nobody can say whether this round drops an answer. Mend that file.`;
    yield warning('rounds-not-verified', place, message, {
      related: unreadable.problems.slice(0, 1).map(({ file, range, message }) => ({ file, range, message })),
    });
  } else if (before && !before.feedback) {
    const message = `The round before, ${fileNames([before.review])}, has no feedback, so nobody can say what this round must carry. Answer it, or bring its feedback file back.`;
    yield error(CONTINUES, place, message, linksTo([before.review], 'The round before.'));
  }
}

function brokenLink(workspace: Workspace, review: ReviewDocument, broke: Break): Finding {
  const place = at(review.value, 'continues');
  const wanted = review.value.continues ?? '';
  switch (broke.kind) {
    case 'missing': {
      // To continue itself or a later round would make a loop.
      const own = new Set(chainOf(workspace, review).map(({ file }) => file));
      const nearIds = workspace
        .filesAround(review.file)
        .flatMap(({ kind, file, id }) => (kind === 'review' && !own.has(file) && nearest(wanted, [id])) || []);
      const near = nearest(wanted, nearIds);
      const [misspelt] = nearIds.flatMap((id) => misspeltRound(workspace, review, id) ?? []);
      if (misspelt) {
        const message = `The round ${quote(wanted)} has feedback, but no review. ${fileNames([misspelt])} has the id ${quote(misspelt.value.id)}: restore it there.`;
        const fix: RuleFix = { kind: 'restore-id', document: misspelt, place: at(misspelt.value, 'id'), name: wanted };
        return error(CONTINUES, place, message, { ...linksTo([misspelt], 'The id as it is now.'), fix });
      }
      const advice = didYouMean(near) ?? 'Put its file beside this one, or correct "continues".';
      const message = `The round ${quote(wanted)} is missing: no review with that id was found. ${advice}`;
      return error(CONTINUES, place, message, { fix: { kind: 'near-name', place, name: near } });
    }
    case 'loop': {
      const ids = broke.members.map((member) => member.value.id).sort();
      const fault =
        ids.length > 1
          ? `The rounds ${quoteAll(ids, 'and')} continue each other in a loop.`
          : 'This round continues itself, in a loop.';
      return error(CONTINUES, place, `${fault} Each needs its own id, and the first one no "continues".`);
    }
    case 'ambiguous': {
      const message = `Two reviews have the id ${quote(wanted)}: ${fileNames(broke.candidates)}. Nobody can say which one this continues, so give each its own id.`;
      return error('each-round-has-its-own-id', place, message, linksTo(broke.candidates, 'A review with this id.'));
    }
    case 'too-long':
      return tooManyRounds(review);
  }
}

/** The review called `id`, if it is unanswered and has the title of the missing round that feedback answers. */
function misspeltRound(workspace: Workspace, later: ReviewDocument, id: string): ReviewDocument | undefined {
  const [feedback] = feedbackWithId(workspace, later.file, later.value.continues ?? '');
  const [review, twin] = reviewsWithId(workspace, later.file, id);
  if (!feedback || !review || twin || feedbackWithId(workspace, later.file, id).length > 0) return undefined;
  const isMeant = feedback.value.review.title === review.value.title && !areInOneSeries(id, feedback.value.review.id);
  return isMeant && review.value.continues !== later.value.continues ? review : undefined;
}

export function* checkFeedbackLinks(feedback: FeedbackDocument, reviews: readonly ReviewDocument[]): Iterable<Finding> {
  if (reviews.length < 2) return;
  const message = `Two reviews have this id: ${fileNames(reviews)}. Nobody can say which one was answered, so give each its own id.`;
  yield error(
    'each-round-has-its-own-id',
    at(feedback.value.review, 'id'),
    message,
    linksTo(reviews, 'A review with this id.'),
  );
}
