import type { Node } from 'jsonc-parser';
import type { FoldingRange } from 'vscode-languageserver/node';
import type { Subject } from './feature.ts';

/** Every object and list of several lines. The closing bracket stays in view. */
export function foldingRanges({ document: { source } }: Subject): FoldingRange[] {
  function* within(node: Node | undefined): Iterable<FoldingRange> {
    if (!node?.children) return;
    const { start, end } = source.rangeOf(node);
    if (end.line - start.line < 2) return;
    if (node.type !== 'property') yield { startLine: start.line, endLine: end.line - 1 };
    for (const child of node.children) yield* within(child);
  }
  return [...within(source.tree)];
}
