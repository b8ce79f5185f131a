// The items that stand for one part of a plan.

import { LIMITS } from '../../base/limits.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { shorten } from '../../base/text/words.ts';
import type { StatementOf } from '../../meaning/answers/statements.ts';
import { pieceId, REMOVED, type Reason } from '../../meaning/plan.ts';
import { withoutNumbering } from '../../meaning/plan-headings.ts';
import type { Affects, Item } from '../../schema/types.ts';
import type { Part } from './parts.ts';
import { piecesOf } from './pieces.ts';

export interface AskedPart {
  id: string;
  part: Part;
  isRemoved?: boolean;
  /** Absent for a part that is agreed and unchanged. */
  reason?: Reason;
  /** The answers to it that must be carried. */
  open: StatementOf<'item'>[];
}

const LONGEST = { body: 4000, definitions: 1500, summary: 300 };
const CONTINUED = ' (continued)';

/** `path` is the file that the part's lines are in, and `before` the id of the round before. */
export function itemsOf({ id, part, isRemoved, open }: AskedPart, path: string, before = ''): Item[] {
  const { summary, markdown } = wordsOf(part, !!isRemoved);
  const definitions = part.definitions.length <= LONGEST.definitions ? part.definitions : '';
  // Masking a secret that a cut has made may lengthen a piece a little.
  const room = LONGEST.body - definitions.length - 16;
  const items = piecesOf(markdown, room, part.structure).map((piece, index): Item => {
    const used = definitions
      .split('\n')
      .filter((line) => line && piece.includes(line.slice(0, line.indexOf(']:') + 1)));
    return {
      id: pieceId(id, index),
      title: index === 0 ? part.title : shorten(part.title, LIMITS.title - CONTINUED.length) + CONTINUED,
      summary: index === 0 ? summary : undefined,
      body: sanitize([piece, used.join('\n')].filter(Boolean).join('\n\n')) || undefined,
      ref: isRemoved ? undefined : `${path}:${part.lines.from}-${part.lines.to}`,
    };
  });

  const ids = new Set(items.map((item) => item.id));
  const affects = open
    .filter((answer) => !ids.has(answer.id))
    .map(({ said: { itemId, title, verdict } }): Affects => {
      const why = 'The part is shorter now, and this item takes over.';
      return { decision: { review: before, itemId, title, verdict }, effect: 'extends', why };
    });
  return items.map((item, index) => (index === 0 && affects.length > 0 ? { ...item, affects } : item));
}

/** Whether the part has the words of these items, for when the text that they were made from is lost. */
export function readsAs(part: Part, items: readonly Item[]): boolean {
  const wordsIn = (some: readonly Item[]) =>
    JSON.stringify(some.map(({ title, summary, body }) => [withoutNumbering(title), summary, body]));
  return wordsIn(items) === wordsIn(itemsOf({ id: '', part, open: [] }, ''));
}

/** A heading that a title or a summary cannot hold whole goes into the body. */
function wordsOf({ captions, heading, title, body }: Part, isRemoved: boolean): { summary?: string; markdown: string } {
  const under = captions.length > 0 ? `Under: ${captions.map(({ words }) => words).join(' › ')}` : '';
  const fits = under.length <= LONGEST.summary && !captions.some(({ hasLink }) => hasLink);
  const isHeadingSpilled = heading && (!fits || heading.hasLink || heading.words !== title);
  const spilled = [...(fits ? [] : captions), ...(isHeadingSpilled ? [heading] : [])];
  return {
    summary: isRemoved ? REMOVED : (fits && under) || undefined,
    markdown: [...spilled.map(({ markdown }) => markdown), body].join('\n\n'),
  };
}
