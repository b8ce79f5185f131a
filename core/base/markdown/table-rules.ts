// Rules for the parser that mend tables as agents write them.
import type { StateCore, Token } from 'markdown-it';

/** Markdown drops the cells that a row has too many, mostly for a "|" in code. No word of a review may go unseen. */
export function keepExtraCells({ tokens, src }: StateCore): void {
  const lines = src.split('\n');
  let row = { line: '', cells: [] as Token[] };
  for (const token of tokens) {
    if (token.type === 'tr_open') row = { line: lines[token.map?.[0] ?? -1] ?? '', cells: [] };
    else if (token.type === 'inline') row.cells.push(token);
    else if (token.type === 'tr_close') refill(row.cells, row.line);
  }
}

function refill(cells: Token[], line: string): void {
  // What stands before the row is the mark of a list or a quote.
  const row = line.replace(/^(?:[\s>]|[-*+]\s|\d+[.)]\s)*\|?|(?<!\\)\|\s*$/g, '');
  if (row.split(/(?<!\\)\|/).length <= cells.length) return;
  const texts = row.replace(/`[^`]*`/g, (code) => code.replace(/(?<!\\)\|/g, '\\|')).split(/(?<!\\)\|/);
  for (const [index, cell] of cells.entries()) {
    const isLast = index === cells.length - 1;
    const text = texts.slice(index, isLast ? undefined : index + 1).join('|');
    cell.content = text.replaceAll('\\|', '|').trim();
  }
}

/** A cell cannot hold a line end, so there `<br>` is one. */
export function breakCells(state: StateCore): void {
  function broken(token: Token): Token[] {
    if (token.type !== 'text') return [token];
    return token.content.split(/<br ?\/?>/i).flatMap((content, index) => {
      const words = Object.assign(new state.Token('text', '', 0), { content });
      return index === 0 ? [words] : [new state.Token('hardbreak', 'br', 0), words];
    });
  }
  for (const [index, token] of state.tokens.entries()) {
    const isInCell = /^t[hd]_open$/.test(state.tokens[index - 1]?.type ?? '');
    if (isInCell && token.children) token.children = token.children.flatMap(broken);
  }
}
