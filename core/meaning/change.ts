// A change to the code, and the review that Verdict made from it.

import { memoize } from '../base/collections.ts';
import type { Review } from '../schema/types.ts';
import { madeFrom, type Plan } from './plan.ts';

/** A file as one side of a change has it. */
export interface Version {
  /** Git's id of its content, or of a submodule's commit. */
  oid: string;
  /** As git writes it: 100644, 100755, 120000 for a link, or 160000 for a submodule. */
  mode: string;
  bytes: number;
  /** Whole, with its own line ends. A link's is its target. Absent where the file is binary or huge. */
  text?: string;
  /** Whether the text is not UTF-8, and was read with a letter for each byte. */
  isLatin1?: true;
  /** A `data:` address, for a picture that is small enough. */
  picture?: string;
}

/** So many lines of the old text, from this index, became so many of the new. Indexes count from 0. */
export type Edit = [oldStart: number, oldCount: number, newStart: number, newCount: number];

export type LineSide = 'old' | 'new';

export interface ChangedFile {
  /** From the top of the project, with forward slashes. */
  path: string;
  /** Where it was renamed from. */
  formerPath?: string;
  /** An added file has no `before`, and a deleted one no `after`. */
  before?: Version;
  after?: Version;
  /** In lines, as `git diff --numstat` counts them. Both are 0 for a binary file. */
  added: number;
  removed: number;
  /** In order. None without both texts. */
  edits: Edit[];
  isBinary?: boolean;
  /** Why it starts folded. */
  folded?: 'lock' | 'generated' | 'huge';
}

/** A file that the old side has in place of its commit's. Without a version, it has none there. */
export interface Overlaid {
  path: string;
  version?: Pick<Version, 'oid' | 'mode'>;
}

/** The old side of a change. */
export interface Base {
  /** The id of a commit, or of the empty tree. */
  base: string;
  /** What was there before the change began, and is not in that commit. */
  overlay?: Overlaid[];
}

export interface Compared extends Base {
  /** The new side: one of these two, or else the id of a commit. */
  target: 'working tree' | 'index' | (string & {});
  /** For people, as "Everything since HEAD (3f2a1c9)". */
  label: string;
  /** The review's own files and folders, from the top of the project. */
  leftOut?: string[];
}

export interface Change {
  compared: Compared;
  files: ChangedFile[];
}

export interface ReviewedFile extends ChangedFile {
  /** The title of the agreed step that names it. */
  step?: string;
  /** Where it has changed again since the reviewer judged it: the new side as they saw it, and the way from there. */
  lastLook?: { version?: Version; edits: Edit[] };
}

/** What is judged as one. It has the item of its id, unless it is agreed and unchanged. */
export interface ChangePart {
  id: string;
  /** A `file` has one path. `notes` are a section of the agent's, with any number. A `step` is the plan's, with none. */
  kind: 'file' | 'notes' | 'step';
  title: string;
  groupId: string;
  paths: string[];
  markdown?: string;
  /** Why a step is asked about, that the notes leave a file out, or that the part is gone from the change. */
  summary?: string;
  isGone?: boolean;
  /** For a part that is gone: those of its files that other parts have now. */
  formerPaths?: string[];
}

/** A heading of the page, and a section of the review. */
export interface ChangeGroup {
  id: string;
  title: string;
  /** For a step of the plan: its words, and those of the files it names that were not touched. */
  step?: { markdown: string; untouched: string[] };
}

/** All that a round of a change shows, without its secrets. It is kept beside the round. */
export interface KeptChange {
  version: 1;
  compared: Compared;
  /** The id of the plan's round that it is held against. */
  plan?: string;
  /** Each in the order to read them. */
  groups: ChangeGroup[];
  parts: ChangePart[];
  files: ReviewedFile[];
  /** The hash of the agent's notes, if it gave any. */
  notes?: string;
  /** All that the notes reply, and those new replies that no item has. */
  replies: { ids: string[]; words: string }[];
  otherReplies: { ids: string[]; words: string }[];
}

export const NOT_IN_PLAN = 'not-in-plan';
/** The summary of an item whose files have left the change. */
export const IS_GONE = 'This is no longer a part of the change. Agree if it may go.';

/** Undefined for a review that is no change's. Its parts are those that are asked, and then the settled ones. */
export const changeOf = memoize((review: Review): Plan | undefined => {
  const made = madeFrom(review);
  return made?.kind === 'change' ? made : undefined;
});

/** Without their line feeds. A carriage return stays, since adding one is a change. */
export function linesOf(text: string | undefined): string[] {
  return text ? text.replace(/\n$/, '').split('\n') : [];
}

const MODES: Record<string, string> = {
  100644: 'a plain file',
  100755: 'executable',
  120000: 'a link',
  160000: 'a submodule',
};

/** What the lines of a file do not show, as short phrases. */
export function factsOf(file: ChangedFile): string[] {
  const { before, after, formerPath, isBinary, folded } = file;
  const kindOf = ({ mode }: Version) => MODES[mode] ?? `of mode ${mode}`;
  const latest = (after ?? before) as Version;
  const hasNewMode = before && after && before.mode !== after.mode;
  const isUnusual = (!before || !after || !latest.mode.startsWith('100')) && latest.mode !== '100644';
  const facts = [
    !before && 'added',
    !after && 'deleted',
    formerPath !== undefined && `renamed from ${formerPath}`,
    hasNewMode ? `was ${kindOf(before)}, is now ${kindOf(after)}` : isUnusual && kindOf(latest),
    isBinary && 'binary',
    after?.isLatin1 && !before?.isLatin1 && 'not UTF-8',
    before?.isLatin1 && after && !after.isLatin1 && 'is now UTF-8',
    latest.bytes === 0 && latest.mode.startsWith('100') && 'empty',
    folded && { lock: 'a lock file', generated: 'generated', huge: 'too large to show' }[folded],
  ];
  return facts.filter((fact): fact is string => !!fact);
}
