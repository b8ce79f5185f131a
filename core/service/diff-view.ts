// The files of a change for an editor's own diff view, and the comments that are written there.

import { Failure } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import type { Workspace } from '../document/workspace.ts';
import { withLinesFollowed } from '../features/form/line-comments.ts';
import { StoredDraftMirror } from '../features/form/stored-draft-mirror.ts';
import { type ThreadEdit, withThreadEdit } from '../features/form/thread-edits.ts';
import { type LineThread, threadsOn } from '../features/view/line-threads.ts';
import { currentDraft } from '../meaning/answers/draft.ts';
import { followQuestions } from '../meaning/answers/follow.ts';
import { type ChangedFile, linesOf, type Version } from '../meaning/change.ts';
import { keepDraft, loadDraft } from './drafts.ts';
import { openView } from './view.ts';

export interface DiffSide {
  /** It differs whenever the text does. */
  version: string;
  /** Empty on the side that has no such file. */
  text: string;
  lines: number;
}

export interface DiffFile {
  path: string;
  formerPath?: string;
  /** Absent for a file that is binary or huge. */
  sides?: { old: DiffSide; new: DiffSide };
  threads: LineThread[];
}

export interface DiffView {
  /** Its place in the chain, from 1. */
  round: number;
  /** The last round of its chain, if that is another. Only the last takes comments. */
  later?: string;
  /** Every file of the change, in the order to read them. */
  listing: Pick<ChangedFile, 'path' | 'added' | 'removed'>[];
  files: DiffFile[];
}

/** Those of `paths` that the change has. A file that was renamed is found by its former path too. */
export function diffView(workspace: Workspace, file: string, paths: readonly string[]): DiffView {
  const setting = openChange(workspace, file);
  const { kept, earlier, later } = setting;
  const asked = kept.files.filter(({ path, formerPath = path }) => paths.includes(path) || paths.includes(formerPath));
  const files = asked.map((changed) => {
    const { path, formerPath, before, after } = changed;
    const [old, now] = [before, after].map(sideOf);
    return { path, formerPath, sides: old && now && { old, new: now }, threads: threadsOn(path, setting) };
  });
  const listing = kept.files.map(({ path, added, removed }) => ({ path, added, removed }));
  return { round: earlier.length + 1, later, listing, files };
}

function sideOf(version: Version | undefined): DiffSide | undefined {
  const { oid, text } = version ?? { oid: 'none', text: '' };
  return text === undefined ? undefined : { version: oid, text, lines: linesOf(text).length };
}

/** Stores the same change to the draft that the page would. */
export function editThread(workspace: Workspace, file: string, edit: ThreadEdit): void {
  const { opened, review, kept, later, stored, shown, draft } = openChange(workspace, file);
  if (later) {
    throw new Failure('request', 'A later round follows this one, so the agent would not read this. Comment there.');
  }
  const mirror = new StoredDraftMirror((change) => keepDraft(workspace, opened, [change]));
  mirror.draft = stored;
  mirror.edit(shown, withThreadEdit(draft, review, kept, edit));
}

function openChange(workspace: Workspace, file: string) {
  const { file: opened, latest, view } = openView(workspace, file);
  const { review, change: kept, earlier, feedback } = view;
  if (!review || !kept) throw new Failure('content', `${nameOf(file)} is no readable review of a change.`);
  if ('fault' in kept) throw new Failure('content', kept.fault);
  const stored = loadDraft(workspace, opened).draft;
  const shown = currentDraft(review.id, stored, feedback);
  const later = latest === opened ? undefined : latest;
  const draft = followQuestions(withLinesFollowed(shown, review, kept), review);
  return { opened, later, review, kept, earlier, stored, shown, draft };
}
