// The agent's replies: a list of `id: words` under a last heading "Replies".

import { type Block, isCalledReplies, type Outline } from './outline.ts';

export interface Replies {
  /** The index of the heading's line. The plan ends there. */
  start: number;
  entries: Reply[];
}

export interface Reply {
  /** None for text under the heading that names nothing. */
  ids: string[];
  words: string;
}

const ID = '[`*]{0,3}[A-Za-z0-9][\\w.-]{0,63}[`*]{0,3}';
/** The answers name a part as `beds “Beds”, lines 3-5`, and an agent may copy that. */
const GLOSS = '(?: “[^”\\n]*”| \\([^)\\n]*\\))?(?:, lines \\d+-\\d+)?';
const ENTRY = new RegExp(`^(${ID}(?:, ?${ID}){0,50}?)${GLOSS} ?[:：](?:\\*\\*|\`)?(?!//)\\s*(\\S[\\s\\S]*)$`);

export function repliesIn({ blocks, lines }: Outline): Replies | undefined {
  const index = blocks.findLastIndex(({ kind }) => kind === 'heading');
  const heading = blocks[index];
  if (heading?.kind !== 'heading' || !isCalledReplies(heading)) return undefined;
  const texts = blocks.slice(index + 1).flatMap((block) => textsOf(block, lines));
  const entries = texts.map(replyIn);
  const isReplies = entries.length === 0 || entries.some(({ ids }) => ids.length > 0);
  return isReplies ? { start: heading.start, entries } : undefined;
}

function textsOf({ kind, start, end }: Block, lines: string[]): string[] {
  const text = lines.slice(start, end).join('\n').trimEnd();
  if (kind === 'paragraph') return text.split(new RegExp(`\\n(?=${ID}:\\s)`));
  if (kind !== 'entry') return [text];
  const [marker = ''] = /^\s*(?:[-*+]|\d+[.)])\s*/.exec(text) ?? [];
  return [text.slice(marker.length).replace(new RegExp(`\\n {1,${marker.length}}`, 'g'), '\n')];
}

function replyIn(text: string): Reply {
  const [, names, words = text] = ENTRY.exec(text) ?? [];
  return { ids: names?.toLowerCase().replace(/[`* ]/g, '').split(',') ?? [], words };
}

/** An agent leaves its replies in the file. One that stood in the round before does not answer what was said since. */
export function newReplies(replies: readonly Reply[], before: readonly Reply[]): Reply[] {
  const keyOf = (id: string, words: string) => `${id} ${words.replace(/\s+/g, ' ')}`;
  const known = new Set(before.flatMap(({ ids, words }) => ['', ...ids].map((id) => keyOf(id, words))));
  return replies.flatMap(({ ids, words }) => {
    const fresh = ids.filter((id) => !known.has(keyOf(id, words)));
    const isNew = ids.length > 0 ? fresh.length > 0 : !known.has(keyOf('', words));
    return isNew ? { ids: fresh, words } : [];
  });
}

export function wordsById(replies: readonly Reply[]): Map<string, string> {
  const byId = new Map<string, string>();
  for (const { ids, words } of replies) {
    for (const id of ids) byId.set(id, byId.has(id) ? `${byId.get(id)}\n\n${words}` : words);
  }
  return byId;
}
