// Which files a text names. It goes by how paths are written, and understands nothing of what is said about them.

import { groupBy } from '../../base/collections.ts';
import type { ChangedFile } from '../../meaning/change.ts';

/** The lower, the surer. */
const [BY_NAME, BY_FOLDER] = [0, 1];

const CODE_SPAN = /`([^`\n]{1,300})`/g;
const WORD = /[\p{L}\p{M}\p{N}_.@~+*/\\-]+/gu;
/** Emphasis, and the end of a sentence. */
const AROUND_A_WORD = /^\*{1,2}(?![*/.])|(?<![/*])\*{0,2}\.{0,3}$/g;
const FENCE = /^[ \t>]*(`{3,}|~{3,})[^\n]*\n[\s\S]*?(?:^[ \t>]*\1|(?![\s\S]))/gm;
const ADDRESS = /\b[a-z]{2,10}:\/\/\S+/g;
const ENDING = /[^/.]\.[a-z][a-z0-9]{0,9}$/;

export const withoutFences = (markdown: string) => markdown.replace(FENCE, '');

function namesIn(markdown: string): string[] {
  const text = markdown.replace(ADDRESS, ' ');
  const spans = [...text.matchAll(CODE_SPAN)].map(([, code = '']) => code.replace(/(?::|#L)\d[\d,:L-]*$/, ''));
  const words = (text.match(WORD) ?? []).map((word) => word.replace(AROUND_A_WORD, ''));
  const names = [...spans, ...words].map((name) => name.replaceAll('\\', '/').replace(/^(?:\.\.?\/)+/, ''));
  // A bare word is a name only as code: "build" in a sentence is no file.
  return [...new Set(names.filter((name, index) => name && (index < spans.length || /[./]/.test(name))))];
}

export interface Naming {
  /** The path of each changed file that is named, and how surely. */
  files: Map<string, number>;
  /** What looks like a file, outside blocks of code, and is none of the change's. */
  others: string[];
}

export class PathIndex {
  private readonly byName: Map<string, { name: string; path: string }[]>;

  constructor(
    private readonly files: readonly ChangedFile[],
    /** Whether the project has a file at this path. */
    private readonly exists: (path: string) => boolean,
  ) {
    const entries = files.flatMap(({ path, formerPath }) =>
      [path, formerPath ?? []].flat().map((name) => ({ name, path })),
    );
    this.byName = groupBy(entries, ({ name }) => lastStepOf(name));
  }

  namedIn(markdown: string): Naming {
    const files = new Map<string, number>();
    const unmatched = new Set<string>();
    for (const name of namesIn(markdown)) {
      const [rank, paths] = this.match(name);
      if (paths.length === 0) unmatched.add(name);
      for (const path of paths) files.set(path, Math.min(rank, files.get(path) ?? rank));
    }
    // A path from the top of the disk or from home is seldom the project's, as /tmp/out.txt is not.
    const isFile = (name: string) =>
      !/[*\s{}<>$]/.test(name) && (/^(?![/~]).*\//.test(name) ? ENDING.test(name) : this.exists(name));
    return {
      files,
      others: namesIn(withoutFences(markdown)).filter((name) => unmatched.has(name) && isFile(name)),
    };
  }

  private match(name: string): [rank: number, paths: string[]] {
    const namesakes = this.byName.get(lastStepOf(name)) ?? [];
    const pathsOf = (holds: (other: string) => boolean) =>
      namesakes.filter((one) => holds(one.name)).map(({ path }) => path);
    const isAbsolute = name.startsWith('/');
    const exact = pathsOf(
      (other) => other === name || (isAbsolute && other.includes('/') && name.endsWith(`/${other}`)),
    );
    if (exact.length > 0) return [BY_NAME, exact];
    const byEnd = new Set(pathsOf((other) => other.endsWith(`/${name}`)));
    // A name that the project has as it is written means that file, and one that fits several files means none.
    if (byEnd.size > 0) return [BY_NAME, byEnd.size === 1 && !this.exists(name) ? [...byEnd] : []];
    if (!/[^/*]\//.test(name)) return [BY_FOLDER, []];
    const holds = matcherFor(name);
    return [BY_FOLDER, this.files.flatMap(({ path }) => (holds(path) ? path : []))];
  }
}

const lastStepOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** For a folder, or a pattern with stars: what stands before the first must begin the path, and what follows the last end it. */
function matcherFor(name: string): (path: string) => boolean {
  const [start = '', ...rest] = name.split('*');
  const end = rest.at(-1);
  if (end === undefined) return (path) => path.startsWith(start.endsWith('/') ? start : `${start}/`);
  return (path) => path.startsWith(start) && path.endsWith(end);
}

/** Each file goes to the text that names it most surely, and of those to the one that names the fewest. */
export function ownersAmong<T>(namings: ReadonlyMap<T, Naming>): Map<string, T> {
  const best = new Map<string, { owner: T; rank: number; size: number }>();
  for (const [owner, { files }] of namings) {
    for (const [path, rank] of files) {
      const other = best.get(path);
      const isBetter = !other || rank < other.rank || (rank === other.rank && files.size < other.size);
      if (isBetter) best.set(path, { owner, rank, size: files.size });
    }
  }
  return new Map([...best].map(([path, { owner }]) => [path, owner]));
}
