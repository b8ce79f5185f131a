// The code under a ref: its lines, with a few around them.
import { Failure, quietly } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { MIB } from '../../base/limits.ts';
import { resolveInProject } from '../../base/project.ts';
import type { RefLines } from '../../base/text/ref-lines.ts';
import { refLinesOf } from '../../base/text/ref-lines.ts';
import { count, quote, shorten } from '../../base/text/words.ts';
import { refsOf } from '../../meaning/review.ts';
import type { Review } from '../../schema/types.ts';

export interface CodeExcerpt {
  path: string;
  code: string;
  firstLine: number;
  /** The lines that the ref names, as far as the file has them. */
  marked?: RefLines['lines'];
  /** Says what was left out. */
  note?: string;
}

/** What a ref unfolds to: its code, or the reason why there is none. */
export type RefCode = CodeExcerpt | { reason: string };

const CONTEXT_LINES = 4;
/** Of a file that is named without a line. */
const OPENING_LINES = 20;
const MOST_LINES = 200;
const LONGEST_LINE = 500;
const LARGEST_FILE = 2 * MIB;

/** Those refs of the reviews that name a file, each with what it names. */
export function codeRefsOf(reviews: readonly Review[]): Map<string, RefLines> {
  const found = new Map<string, RefLines>();
  for (const ref of reviews.flatMap(refsOf)) {
    const target = refLinesOf(ref);
    if (target) found.set(ref, target);
  }
  return found;
}

/** The lines of a text file in the project. A failure names the file as the ref does, since it may be exported. */
export function readLines(host: Host, root: string, path: string): string[] {
  const name = quote(path, 200);
  const found = resolveInProject(host, root, path);
  if (found === 'outside') throw new Failure('content', `${name} leads out of the project.`);
  const info = found === 'missing' ? undefined : host.stat(found.file);
  if (found === 'missing' || !info) throw new Failure('content', `The project has no file ${name}.`);
  if (info.type !== 'file') throw new Failure('content', `${name} is not a file.`);
  if (info.size > LARGEST_FILE) {
    throw new Failure('content', `${name} is larger than the ${LARGEST_FILE / MIB} MiB that can be shown here.`);
  }
  const bytes = quietly(() => host.read(found.file));
  if (!bytes) throw new Failure('file', `${name} cannot be read. Check its permissions.`);
  if (bytes.includes(0)) throw new Failure('content', `${name} is a binary file, or text that is not UTF-8.`);
  const lines = new TextDecoder().decode(bytes).split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

export function excerptOf(fileLines: readonly string[], { path, lines }: RefLines): CodeExcerpt {
  const total = fileLines.length;
  const name = quote(path, 200);
  if (total === 0) throw new Failure('content', `${name} is empty.`);
  if (lines && lines.from > total) {
    throw new Failure('content', `${name} has only ${count(total, 'line')}, so there is no line ${lines.from}.`);
  }
  const firstLine = lines ? Math.max(1, lines.from - CONTEXT_LINES) : 1;
  const lastLine = Math.min(total, lines ? lines.to + CONTEXT_LINES : OPENING_LINES, firstLine + MOST_LINES - 1);
  const shown = fileLines.slice(firstLine - 1, lastLine).map((line) => shorten(line, LONGEST_LINE));

  let note: string | undefined;
  if (lastLine < Math.min(total, lines?.to ?? total))
    note = `Only lines ${firstLine} to ${lastLine} of ${total} are shown.`;
  else if (lines && lines.to > total) note = `The file ends at line ${total}, before line ${lines.to}.`;
  const marked = lines && { from: lines.from, to: Math.min(lines.to, lastLine) };
  return { path, code: `${shown.join('\n')}\n`, firstLine, marked, note };
}
