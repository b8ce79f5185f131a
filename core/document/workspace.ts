import type { AnyDocument } from './document.ts';

/** What is at the path of a `path:line` ref. */
export type RefTarget = { lines: number } | 'missing' | 'outside' | 'unreadable';

/** All that `core` knows of the world: the clock, and files as the caller sees them. */
export interface Workspace {
  now(): number;
  /** Looks up paths in the project that `file` belongs to. Undefined when it has no root. */
  project(file: string): ((path: string) => RefTarget) | undefined;
  /** The reviews and feedback in the same folder as `file`. */
  documentsInFolder(file: string): readonly AnyDocument[];
  /** The reviews and feedback anywhere in the workspace folder of `file`. */
  documentsInWorkspace(file: string): readonly AnyDocument[];
}
