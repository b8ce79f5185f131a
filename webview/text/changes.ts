// Two versions of a text as one tree, with what was taken out and put in marked. It draws as the text does.
import { diffArrays } from 'diff';
import type { Token } from 'markdown-it';
import { memoize } from '../../core/base/collections.ts';
import { type Branch, wordsIn } from './token-tree.ts';

/** Past this many changed words, a difference is slow to compute and no easier to read than both texts. */
const MOST_EDITS = 400;
const LEAST_SHARED = 0.35;
/** How far ahead a removed block looks for the one that it became. */
const LOOK_AHEAD = 8;
const HOLDS_WORDS = /^(?:paragraph|heading|td|th)_open$/;
const HOLDS_ENTRIES = /^(?:bullet_list|ordered_list|tbody)_open$/;
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}_]+|\s+|./gu;

const kindOf = ({ type, attrs, info }: Token) => {
  const telling = attrs?.filter(([name]) => name !== 'start') ?? [];
  return `${type} ${type === 'fence' ? info : ''} ${telling.join()}`;
};

const signatureOf: (branch: Branch) => string = memoize(({ token, children }) =>
  token.type === 'softbreak'
    ? ' '
    : `${token.type === 'text' ? '' : kindOf(token)}${token.content}${children.map(signatureOf).join('')}`,
);

const marked =
  (change: Branch['change']) =>
  (branch: Branch): Branch => ({ ...branch, change });

export function changedTree(before: Branch[], after: Branch[]): Branch[] {
  const comparator = (was: Branch, now: Branch) => signatureOf(was) === signatureOf(now);
  const tree: Branch[] = [];
  let removed: Branch[] = [];
  let added: Branch[] = [];
  for (const run of diffArrays(before, after, { comparator })) {
    if (run.removed) removed = run.value;
    else if (run.added) added = run.value;
    else {
      tree.push(...paired(removed, added), ...run.value);
      [removed, added] = [[], []];
    }
  }
  return [...tree, ...paired(removed, added)];
}

/** Without the blocks, entries and rows that are as they were. */
export function onlyChanged(tree: Branch[]): Branch[] {
  return tree.filter(({ change }) => change).map(withChangedEntries);
}

function withChangedEntries(branch: Branch): Branch {
  const { token, change, children } = branch;
  if (change !== 'edited') return branch;
  if (!HOLDS_ENTRIES.test(token.type)) return { ...branch, children: children.map(withChangedEntries) };
  let next = Number(token.attrGet('start') ?? 1);
  const numbered = children.map((entry) => ({ ...entry, number: entry.change === 'removed' ? undefined : next++ }));
  const entries = onlyChanged(token.type === 'ordered_list_open' ? numbered : children);
  return { ...branch, children: entries };
}

function paired(removed: Branch[], added: Branch[]): Branch[] {
  const tree: Branch[] = [];
  let next = 0;
  for (const was of removed) {
    const isOnly = removed.length === 1 && added.length === 1;
    const offset = added.slice(next, next + LOOK_AHEAD).findIndex((now) => isVersionOf(was, now, isOnly));
    if (offset < 0) tree.push(marked('removed')(was));
    else {
      tree.push(...added.slice(next, next + offset).map(marked('added')), edited(was, added[next + offset] as Branch));
      next += offset + 1;
    }
  }
  return [...tree, ...added.slice(next).map(marked('added'))];
}

const vocabularyOf = memoize(
  (branch: Branch) =>
    new Set(
      wordsIn([branch])
        .match(WORD)
        ?.filter((word) => /[\p{L}\p{N}]/u.test(word)),
    ),
);

function isVersionOf(was: Branch, now: Branch, isOnly: boolean): boolean {
  if (was.token.type !== now.token.type) return false;
  // Another kind of alert, or another language, could not be marked within the block.
  if (/^(?:blockquote_open|fence)$/.test(now.token.type) && kindOf(was.token) !== kindOf(now.token)) return false;
  if (/^(?:heading|thead|tbody|td|th)_open$/.test(now.token.type) || isOnly) return true;
  const [these, those] = [vocabularyOf(was), vocabularyOf(now)];
  const shared = [...these].filter((word) => those.has(word)).length;
  return shared >= LEAST_SHARED * Math.min(these.size, those.size);
}

const isDone = (token: Token) => token.attrGet('task') === 'done';

function edited(was: Branch, now: Branch): Branch {
  const { token } = now;
  if (token.nesting === 0) return { ...now, change: 'edited', was: was.token.content };
  if (HOLDS_WORDS.test(token.type)) {
    const isToggled = isDone(was.token) !== isDone(token);
    return { token, change: 'edited', isToggled, children: changedWords(was.children, now.children) };
  }
  if (token.type !== 'tr_open') return { token, change: 'edited', children: changedTree(was.children, now.children) };
  // Cells go by their column, so that none moves under another heading.
  const cells = now.children.map((cell, index) => edited(was.children[index] ?? { ...cell, children: [] }, cell));
  return { token, change: 'edited', children: [...cells, ...was.children.slice(cells.length).map(marked('removed'))] };
}

/** A word, and the emphasis and links around it. */
interface Leaf {
  token: Token;
  around: Token[];
  change?: Branch['change'];
}

function leavesOf(branches: Branch[], around: Token[] = []): Leaf[] {
  return branches.flatMap(({ token, children }): Leaf[] => {
    if (token.nesting === 1) return leavesOf(children, [...around, token]);
    if (token.type !== 'text' && token.type !== 'softbreak') return [{ token, around }];
    const words = token.type === 'text' ? (token.content.match(WORD) ?? []) : [' '];
    return words.map((content) => ({ token: { ...token, type: 'text', content } as Token, around }));
  });
}

function changedWords(before: Branch[], after: Branch[]): Branch[] {
  const keyOf = memoize(({ token, around }: Leaf) => [token.type, token.content, ...around.map(kindOf)].join('\n'));
  const [was, now] = [leavesOf(before), leavesOf(after)];
  const comparator = (one: Leaf, other: Leaf) => keyOf(one) === keyOf(other);
  const runs = diffArrays(was, now, { comparator, maxEditLength: MOST_EDITS }) ?? [];
  const leaves: Leaf[] = [];
  let pending = runs.length > 0 ? { removed: [] as Leaf[], added: [] as Leaf[] } : { removed: was, added: now };
  function flush() {
    for (const change of ['removed', 'added'] as const)
      leaves.push(...pending[change].map((leaf) => ({ ...leaf, change })));
    pending = { removed: [], added: [] };
  }
  for (const [index, { added, removed, value }] of runs.entries()) {
    // A space or one small word between two changes would only break up the phrase that was replaced.
    const isBridge =
      index > 0 &&
      index < runs.length - 1 &&
      value
        .map(({ token }) => token.content)
        .join('')
        .trim().length <= 3;
    if (!added && !removed && !isBridge) {
      flush();
      leaves.push(...value);
      continue;
    }
    if (!added) pending.removed.push(...value);
    if (!removed) pending.added.push(...value);
  }
  flush();
  return branchesOf(leaves);
}

function branchesOf(leaves: Leaf[]): Branch[] {
  const top: Branch[] = [];
  for (const { token, around, change } of leaves) {
    let siblings = top;
    for (const opener of around) {
      if (siblings.at(-1)?.token !== opener) siblings.push({ token: opener, children: [] });
      siblings = (siblings.at(-1) as Branch).children;
    }
    const last = siblings.at(-1);
    const isJoined = last?.token.type === 'text' && token.type === 'text' && last.change === change;
    if (isJoined) last.token = { ...token, content: last.token.content + token.content } as Token;
    else siblings.push({ token, children: [], change });
  }
  return top;
}
