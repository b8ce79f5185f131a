// Code as lines of coloured runs. Joined, the runs are exactly the code, line ends included.
import { highlighter, isDiff } from './languages.ts';

export interface Run {
  text: string;
  /** The classes that highlight.js gives it, if any. */
  scope?: string;
}

export interface CodeLine {
  runs: Run[];
  /** What the line is in a diff. */
  change?: 'added' | 'removed' | 'hunk' | 'file';
}

type Tree = ReturnType<typeof highlighter.highlight>['children'];

/** Some grammars take quadratic time, so generated or minified code would freeze the page. */
const MOST_COLOURED = { characters: 50_000, inALine: 2000 };

export function codeLines(code: string, language: string | undefined): CodeLine[] {
  const lines = splitLines(code);
  if (isDiff(language)) return lines.map((text, index) => ({ runs: [{ text }], change: changeAt(lines, index) }));

  const isSmall =
    code.length <= MOST_COLOURED.characters && lines.every(({ length }) => length <= MOST_COLOURED.inALine);
  if (!language || !isSmall || !highlighter.registered(language)) return lines.map((text) => ({ runs: [{ text }] }));
  return linesOfRuns(runsOf(highlighter.highlight(language, code).children));
}

function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function runsOf(tree: Tree, scope?: string): Run[] {
  return tree.flatMap((node) => {
    if (node.type === 'text') return [{ text: node.value, scope }];
    return node.type === 'element' ? runsOf(node.children, [node.properties.className].flat().join(' ')) : [];
  });
}

/** A comment or a string may span lines, and is cut at the end of each. */
function linesOfRuns(all: Run[]): CodeLine[] {
  const lines: CodeLine[] = [];
  let runs: Run[] = [];
  for (const { text: whole, scope } of all) {
    for (const text of splitLines(whole)) {
      runs.push({ text, scope });
      if (!text.endsWith('\n')) continue;
      lines.push({ runs });
      runs = [];
    }
  }
  return runs.length > 0 ? [...lines, { runs }] : lines;
}

function changeAt(lines: string[], index: number): CodeLine['change'] {
  const line = lines[index] ?? '';
  // Alone, "--- x" is the removal of an SQL comment. A file's two names come as a pair.
  const namesFiles = (first: number) => lines[first]?.startsWith('--- ') && lines[first + 1]?.startsWith('+++ ');
  if (namesFiles(index) || namesFiles(index - 1) || /^(diff --git |index \w+\.\.\w+)/.test(line)) return 'file';
  if (line.startsWith('@@')) return 'hunk';
  if (line.startsWith('+')) return 'added';
  return line.startsWith('-') ? 'removed' : undefined;
}
