import { Failure } from './failure.ts';

export interface FileInfo {
  type: 'file' | 'folder' | 'other';
  size: number;
  /** Changes whenever the file does, also when another is renamed over it. */
  version: string;
  /** When it got that version. */
  changedAt: number;
}

/** How paths are written on the host. Node's `path` module is one. */
export interface PathSyntax {
  sep: string;
  dirname(path: string): string;
  join(...parts: string[]): string;
  resolve(folder: string, path: string): string;
  relative(folder: string, path: string): string;
  isAbsolute(path: string): boolean;
}

/** Unsent answers, outside every project. Each draft is a JSON value, kept under the path of its review. */
export interface DraftStore {
  read(review: string): unknown;
  write(review: string, draft: object): void;
  remove(review: string): void;
  /** Takes a draft out of use without destroying it. */
  setAside(review: string): void;
  /** The reviews that have a draft. */
  reviews(): string[];
}

/** All that `core` knows of the world: files, drafts and the clock. What fails throws a `Failure` of the kind `file`. */
export interface Host {
  readonly path: PathSyntax;
  /** A host that shows no form has none. */
  readonly drafts?: DraftStore;
  now(): number;
  sha256(text: string): string;
  /** A path as the user would type it, for messages. */
  shown(path: string): string;
  /** Follows links. Undefined if nothing is there. */
  stat(path: string): FileInfo | undefined;
  /** Where a path leads through all links. Undefined if nothing is there. */
  realPath(path: string): string | undefined;
  /** A link to a folder is no folder here. */
  list(folder: string): { name: string; isFolder: boolean }[];
  read(file: string, part?: { start: number; length: number }): Uint8Array;
  /** A reader, or a crash, sees the old text or the new one, and never part of either. */
  write(file: string, text: string): void;
  /** Fails, and changes nothing, if the file exists. */
  create(file: string, text: string): void;
  /** Does nothing if the file is gone already. */
  remove(file: string): void;
  /** Runs `work` while no other program does so for this file, which need not exist. */
  exclusively<T>(file: string, work: () => T): T;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readText(host: Host, file: string): string {
  const bytes = host.read(file);
  try {
    return utf8.decode(bytes);
  } catch {
    const advice = 'Save it as UTF-8; Windows PowerShell writes UTF-16 unless told otherwise.';
    throw new Failure('file', `Cannot read ${host.shown(file)}: it is not UTF-8. ${advice}`);
  }
}

export function isInside({ relative, isAbsolute, sep }: PathSyntax, folder: string, file: string): boolean {
  const route = relative(folder, file);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export function isSameFolder({ path }: Host, a: string, b: string): boolean {
  return path.dirname(a) === path.dirname(b);
}
