// The steps of an agreed plan, as a change is held against them.

import { GO_AHEAD } from '../../base/protocol.ts';
import { escapeText } from '../../base/text/markdown.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { type AnsweredRound, ofKind, statementsIn } from '../../meaning/answers/statements.ts';
import { AGREE, DROP, partIdOf } from '../../meaning/plan.ts';
import { isRemoved, type KeptPart, type KeptPlan } from '../plan/kept.ts';
import { markdownOf } from '../plan/parts.ts';

export interface Step {
  id: string;
  title: string;
  markdown: string;
  /** `out` is a step that the reviewer dropped, or that the agent took out of the plan. */
  standing: 'in' | 'out';
  wasDropped: boolean;
  /** What the reviewer wrote while agreeing with it. No later round would carry that by itself. */
  note?: string;
}

export interface PlanRound {
  round: AnsweredRound;
  kept: KeptPlan;
}

const OVERALL = { id: 'overall-comment.plan', title: 'Your comment with the go-ahead' };

/** `rounds` are all of the plan's, oldest first. A step that was dropped is in none of the later ones. */
export function stepsOf(rounds: readonly PlanRound[]): Step[] {
  const dropped = new Map<string, KeptPart>();
  for (const { round, kept } of rounds) {
    const verdicts = new Map(round.feedback.responses.map(({ itemId, verdict }) => [itemId, verdict]));
    for (const part of kept.parts.filter((one) => !isRemoved(one))) {
      const verdict = verdicts.get(part.stored.id);
      if (verdict === DROP) dropped.set(part.stored.id, part);
      else if (verdict === AGREE) dropped.delete(part.stored.id);
    }
  }

  const { round, kept } = rounds.at(-1) as PlanRound;
  const settled = ofKind(statementsIn(round), 'item').filter(
    ({ standing, words }) => standing === 'settled' && words[0],
  );
  const noteOn = (id: string) => {
    const words = settled.filter((one) => partIdOf(one.id) === id).flatMap((one) => one.words);
    return words.length > 0 ? sanitize(words.join('\n\n')) : undefined;
  };
  const parts = new Map([...kept.parts.map((part) => [part.stored.id, part] as const), ...dropped]);
  const steps = [...parts].map(([id, part]): Step => {
    const markdown = markdownOf({ ...part, captions: [], heading: undefined });
    const standing = dropped.has(id) || isRemoved(part) ? 'out' : 'in';
    return { id, title: part.title, markdown, standing, wasDropped: dropped.has(id), note: noteOn(id) };
  });
  const lastWords = [...kept.plan.remarks, kept.plan.decision].flatMap(({ id, title }): Step | [] => {
    const note = noteOn(id);
    const named = id === GO_AHEAD ? OVERALL : { id: `note.${id}`, title };
    return note ? { ...named, markdown: '', standing: 'out', wasDropped: false, note } : [];
  });
  return [...lastWords, ...steps];
}

/** The step's words, after any that the reviewer added. */
export function wordsOf({ markdown, note }: Step): string {
  const said = note && `You wrote:\n\n${escapeText(note).replace(/^/gm, '> ')}`;
  return [said, markdown].filter(Boolean).join('\n\n');
}
