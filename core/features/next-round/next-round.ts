// The round after an answered one. Once its placeholders are filled, it drops nothing and the chain passes.

import { LIMITS } from '../../base/limits.ts';
import { fileNames } from '../../base/text/file-list.ts';
import { placeholder } from '../../base/text/placeholder.ts';
import { formatUtc } from '../../base/text/time.ts';
import { count, quoteAll } from '../../base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import { reviewsWithId } from '../../meaning/chains/find.ts';
import { openPoints } from '../../meaning/chains/open-points.ts';
import type { Round } from '../../meaning/chains/round.ts';
import { answeredRound } from '../../meaning/chains/wording-record.ts';
import type { Review } from '../../schema/types.ts';
import { checkedChain, failureFor, nothingWritten } from '../check/checked-chain.ts';
import { briefFor, outcomeOf, withoutSettledSteps, withProposals } from './diagrams.ts';
import { entriesFor, sectionsFor } from './items.ts';
import { nextId, nextTitle } from './names.ts';

export type NextRound = { review: Review; after: ReviewDocument } | { settled: ReviewDocument };

/** `document` is the last round's review or feedback. */
export function nextRound(workspace: Workspace, document: AnyDocument): NextRound {
  const { named, rounds, errors } = checkedChain(workspace, document);
  const { review, feedback } = rounds.at(-1) as Round;
  if (review.file !== named.file) {
    const reason = `${fileNames([named])} is continued already. The last round is ${fileNames([review])}.`;
    throw nothingWritten(reason, { see: review.file });
  }
  if (errors.length > 0) throw failureFor(errors);
  if (!feedback) throw nothingWritten(`${fileNames([review])} has no feedback yet: it is waiting for the reviewer.`);
  const answered = answeredRound(workspace, review, feedback);
  if (openPoints(answered).length === 0) return { settled: review };
  if (rounds.length > LIMITS.earlierRounds) {
    const advice = 'Start a new one, and quote in "affects" what still matters.';
    throw nothingWritten(`A chain has at most ${LIMITS.earlierRounds} earlier rounds. ${advice}`);
  }

  const round = rounds.length + 1;
  const usedIds = new Set(rounds.flatMap((one) => one.review.value.items.map(({ id }) => id)));
  const next = follow(answered, {
    id: nextId(review.value.id, round, (id) => reviewsWithId(workspace, review.file, id).length > 0),
    round,
    now: workspace.now(),
    usedIds,
  });
  return { review: next, after: review };
}

interface RoundFacts {
  id: string;
  round: number;
  now: number;
  usedIds: ReadonlySet<string>;
}

function follow(answered: AnsweredRound, { id, round, now, usedIds }: RoundFacts): Review {
  const { review, feedback } = answered;
  const proposals = feedback.proposals ?? [];
  const entries = entriesFor(answered, (name) => usedIds.has(name));
  const carried = entries.map(({ item }) => item);
  const diagrams = review.diagrams?.map((diagram) =>
    withoutSettledSteps(withProposals(review, diagram, proposals), carried),
  );
  const drawn: Review = { ...review, diagrams, items: carried };
  const answering = entries.map(({ item, remarks }) => {
    const answers = remarks.map((one) => (one.kind === 'proposal' ? outcomeOf(one, proposals, review, drawn) : one.id));
    return answers.length > 0 ? { ...item, answers } : item;
  });
  const { sections, items } = sectionsFor(answered, answering);
  const settled = review.items.filter((earlier) => !items.some((item) => item.id === earlier.id));

  const head = {
    protocol: review.protocol,
    schemaVersion: review.schemaVersion,
    id,
    continues: review.id,
    title: nextTitle(review.title, round),
    subtitle: `After round ${round - 1}: ${count(settled.length, 'point')} settled, ${items.length} still open`,
    ask: askFor(review, round),
    createdAt: formatUtc(now - (now % 1000)),
  };
  // `head` is spread twice: first to order the keys, and then to override the earlier round's values.
  return { ...head, ...review, ...head, usage: undefined, brief: briefFor(drawn), sections, items, diagrams };
}

/** The placeholder also reminds the agent to update the prose that was copied from the round before. */
function askFor(review: Review, round: number): string {
  const copied = (['intro', 'brief', 'afterwards'] as const).filter((key) => review[key]);
  const reminder = `. Also bring ${quoteAll(copied, 'and')} up to date: copied from round ${round - 1}`;
  return placeholder(`what you need from the reviewer now${copied.length > 0 ? reminder : ''}`);
}
