// What a next round asks beside the last round's open points: a choice that was left out, and what has changed
// since the chain was approved.

import { byId } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import { freeName } from '../../base/text/free-name.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { lengthOf, shorten } from '../../base/text/words.ts';
import type { ChainPoint } from '../../meaning/chains/progress.ts';
import type { Item, Section } from '../../schema/types.ts';
import { prompt } from './prompt.ts';
import { type Contents, housed } from './sections.ts';

const LONGEST = { description: 600, summary: 300, ref: 300 };
const CHANGES = { id: 'changes', label: 'Changed since the approval' };

/** Something that is no longer as it was approved. */
export interface Change {
  /** Words that "since the approval" can follow. */
  text: string;
  /** The file that a ref names, and whether it is still there. */
  file?: { path: string; exists: boolean };
}

/** The options get no `reply`, which can only answer the round before. Their steps still play from their own round. */
export function withChoice(
  { sections = [], items }: Contents,
  { choice, items: options, round }: ChainPoint,
): Contents {
  const earlier = choice as Section;
  const id = freeName(earlier.id, (name) => sections.some((section) => section.id === name));
  const lead = `The reviewer picked none of these in round ${round}, and round ${round + 1} left them out`;
  const wanted =
    'what to pick by. If no pick is needed, keep one option, outside this section, and say so in its title.';
  const asked = options.map(({ reply: _reply, answers: _answers, step: _step, ...option }): Item => {
    return { ...option, sectionId: id, fields: option.fields && { ...option.fields } };
  });
  return {
    sections: [...sections, { ...earlier, id, description: prompt(wanted, [{ lead }], LONGEST.description) }],
    items: [...items, ...asked],
  };
}

/** `isTaken` knows the item ids of every round so far. */
export function withChanges(
  contents: Contents,
  changes: readonly Change[],
  isTaken: (id: string) => boolean,
): Contents {
  const items = [...contents.items];
  const earlier = byId(contents.items);
  let id = 'change';
  for (const { text, file } of changes) {
    id = freeName(id, (name) => isTaken(name) || earlier.has(name) || name === items.at(-1)?.id);
    items.push({
      id,
      title: shorten(`The approval still holds, though ${sanitize(text)}`, LIMITS.title),
      summary: prompt('what changed since the approval, and why.', [], LONGEST.summary),
      ref: file?.exists && lengthOf(file.path) <= LONGEST.ref ? sanitize(file.path) : undefined,
    });
  }
  const isNew = (item: Item) => !earlier.has(item.id);
  return contents.sections ? housed({ ...contents, items }, CHANGES, isNew) : { items };
}
