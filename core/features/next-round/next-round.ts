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
import { type ChainPoint, progressOf } from '../../meaning/chains/progress.ts';
import type { Round } from '../../meaning/chains/round.ts';
import { answeredRound, roundView } from '../../meaning/chains/wording-record.ts';
import { nextVerdictSet, VERDICT_SETS } from '../../meaning/verdict-sets.ts';
import type { Review } from '../../schema/types.ts';
import { checkedChain, failureFor, nothingWritten } from '../check/checked-chain.ts';
import { type Change, withChanges, withChoice } from './again.ts';
import { briefFor, outcomeOf, withoutSettledSteps, withProposals } from './diagrams.ts';
import { fieldsFor } from './fields.ts';
import { entriesFor } from './items.ts';
import { nextId, nextTitle } from './names.ts';
import { sectionsFor } from './sections.ts';

export type NextRound = { review: Review; after: ReviewDocument } | { settled: ReviewDocument };

/** `document` is the last round's review or feedback. `changes` are those since the chain was approved. */
export function nextRound(workspace: Workspace, document: AnyDocument, changes: readonly Change[] = []): NextRound {
  const { named, rounds, errors } = checkedChain(workspace, document);
  const { review, feedback } = rounds.at(-1) as Round;
  if (review.file !== named.file) {
    const reason = `${fileNames([named])} is continued already. The last round is ${fileNames([review])}.`;
    throw nothingWritten(reason, { see: review.file });
  }
  if (errors.length > 0) throw failureFor(errors);
  if (!feedback) throw nothingWritten(`${fileNames([review])} has no feedback yet: it is waiting for the reviewer.`);
  const answered = answeredRound(workspace, review, feedback);
  const views = [...rounds.slice(0, -1).map((one) => roundView(workspace, one)), answered];
  const { open, dropped } = progressOf(views);
  if (open.length + dropped.length + changes.length === 0) return { settled: review };
  if (rounds.length > LIMITS.earlierRounds) {
    const advice = 'Start a new one, and quote in "affects" what still matters.';
    throw nothingWritten(`A chain has at most ${LIMITS.earlierRounds} earlier rounds. ${advice}`);
  }

  const round = rounds.length + 1;
  const usedIds = new Set(rounds.flatMap((one) => one.review.value.items.map(({ id }) => id)));
  const content = follow(answered, {
    dropped,
    // A change to the rounds themselves is answered by whatever it left open.
    changes: changes.filter(({ file }) => file || open.length === 0),
    isTaken: (id) => usedIds.has(id),
  });
  const { settled, open: asked } = progressOf([...views, { review: content }]);
  const now = workspace.now();
  const head = {
    protocol: content.protocol,
    schemaVersion: content.schemaVersion,
    id: nextId(review.value.id, round, (id) => reviewsWithId(workspace, review.file, id).length > 0),
    continues: review.value.id,
    title: nextTitle(review.value.title, round),
    subtitle: `After round ${round - 1}: ${count(settled.length, 'point')} settled, ${asked.length} still open`,
    ask: askFor(review.value, round),
    createdAt: formatUtc(now - (now % 1000)),
  };
  // `head` is spread twice: first to order the keys, and then to override the earlier round's values.
  const next = { ...head, ...content, ...head };
  return { review: next, after: review };
}

interface ChainFacts {
  /** Choices alone, since any other point that is dropped is an error. */
  dropped: readonly ChainPoint[];
  changes: readonly Change[];
  isTaken: (itemId: string) => boolean;
}

/** The next round, still under the head of this one. */
function follow(answered: AnsweredRound, { dropped, changes, isTaken }: ChainFacts): Review {
  const { review, feedback } = answered;
  const proposals = feedback.proposals ?? [];
  const entries = entriesFor(answered, isTaken);
  const asked = entries.map(({ item }) => item);
  const diagrams = review.diagrams?.map((diagram) =>
    withoutSettledSteps(withProposals(review, diagram, proposals), asked),
  );
  const drawn: Review = { ...review, diagrams, items: asked };
  const answering = entries.map(({ item, remarks }) => {
    const answers = remarks.map((one) => (one.kind === 'proposal' ? outcomeOf(one, proposals, review, drawn) : one.id));
    return answers.length > 0 ? { ...item, answers } : item;
  });
  const carried = dropped.reduce(withChoice, sectionsFor(answered, answering));
  const { sections, items } = withChanges(carried, changes, isTaken);
  // Not every set has an answer that says a change is wrong.
  const verdictSet = carried.items.length > 0 ? nextVerdictSet(review.verdictSet) : VERDICT_SETS.decision;
  const next = { ...review, usage: undefined, brief: briefFor(drawn), verdictSet, sections, items, diagrams };
  for (const { review: earlier } of dropped) {
    const lacking = fieldsFor(next, earlier, items);
    if (lacking.length > 0) next.fields = [...(next.fields ?? []), ...lacking];
  }
  return next;
}

/** The placeholder also reminds the agent to update the prose that was copied from the round before. */
function askFor(review: Review, round: number): string {
  const copied = (['intro', 'brief', 'afterwards'] as const).filter((key) => review[key]);
  const reminder = `. Also bring ${quoteAll(copied, 'and')} up to date: copied from round ${round - 1}`;
  return placeholder(`what you need from the reviewer now${copied.length > 0 ? reminder : ''}`);
}
