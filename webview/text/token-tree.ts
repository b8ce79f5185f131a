import type { Token } from 'markdown-it';

export type Change = 'added' | 'removed';

/** A token with all that stands between it and its closing token. */
export interface Branch {
  token: Token;
  children: Branch[];
  /** In the tree of two versions: what became of it. */
  change?: Change | 'edited';
  /** The earlier text of a fence that was edited. */
  was?: string;
  /** Whether the box of this task was ticked or cleared. */
  isToggled?: boolean;
  /** An entry's number in its list, where entries before it are left out. */
  number?: number;
}

export function treeOf(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open: Branch[] = [];
  for (const token of tokens) {
    const siblings = open.at(-1)?.children ?? top;
    if (token.children) siblings.push(...treeOf(token.children));
    else if (token.nesting === -1) open.pop();
    else {
      const branch = { token, children: [] };
      siblings.push(branch);
      if (token.nesting === 1) open.push(branch);
    }
  }
  return top;
}

export function wordsIn(branches: Branch[]): string {
  return branches.map(({ token, children }) => token.content + wordsIn(children)).join('');
}

/**
 * How deep each heading lies among the others, from 1. An author may start at `###`, or skip a level.
 * `levelsAbove` are those of the headings that the text stands under.
 */
export function headingDepths(tokens: Token[], levelsAbove: readonly number[] = []): Map<Token, number> {
  const depths = new Map<Token, number>();
  let above = levelsAbove.map((level) => `h${level}`);
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'heading_open' || !tokens[index + 1]?.content) continue;
    above = [...above.filter((tag) => tag < token.tag), token.tag];
    depths.set(token, above.length);
  }
  return depths;
}
