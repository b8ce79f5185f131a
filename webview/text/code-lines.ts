// Code as lines of coloured runs. Joined, the runs are exactly the code, line ends included.
import { diffArrays } from 'diff';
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

const MOST_CHANGED_LINES = 2000;

/** The lines of the later code, with those that only the earlier has between them. */
export function changedLines(before: string, after: string, language: string | undefined): CodeLine[] {
  // The colours of a diff's own lines would be taken for changes to it.
  const linesOf = (code: string) => codeLines(code, isDiff(language) ? undefined : language);
  const [was, now] = [linesOf(before), linesOf(after)];
  const runs = diffArrays(splitLines(before), splitLines(after), { maxEditLength: MOST_CHANGED_LINES }) ?? [
    { removed: true, added: false, count: was.length },
    { removed: false, added: true, count: now.length },
  ];
  return runs.flatMap(({ added, removed, count }): CodeLine[] => {
    const earlier = added ? [] : was.splice(0, count);
    if (removed) return earlier.map((line) => ({ ...line, change: 'removed' }));
    return now.splice(0, count).map((line) => (added ? { ...line, change: 'added' } : line));
  });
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
