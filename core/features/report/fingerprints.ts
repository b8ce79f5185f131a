// Takes the fingerprints of what an approval rests on. Reports store them, so the way to take them must not change.

import { canonical } from '../../base/collections.ts';
import type { Host } from '../../base/host.ts';
import { readIfFile } from '../../base/project.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { chainOf } from '../../meaning/chains/chain.ts';
import { feedbackOn } from '../../meaning/chains/find.ts';
import { changeOf } from '../../meaning/change.ts';
import type { Fingerprints } from './approval-record.ts';
import type { Lapse } from './lapse.ts';
import { changesBetween } from './lapse.ts';

/** Hashes the value and not the text, so that reformatting changes nothing. `usage` is written afterwards, and was never judged. */
function ofDocument(host: Host, document: AnyDocument | undefined): string {
  return document?.readable ? host.sha256(canonical({ ...document.value, usage: undefined })) : 'unreadable';
}

/** A checkout with other line ends, or a byte order mark, is the same file. */
function ofFile(host: Host, file: string): string | undefined {
  const bytes = readIfFile(host, file);
  const characterPerByte = bytes && new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
  return characterPerByte === undefined
    ? undefined
    : host.sha256(characterPerByte.replace(/^\xEF\xBB\xBF/, '').replaceAll('\r\n', '\n'));
}

/** The fingerprints of every round in the chain of `review`, and of each of `files` that can be read. */
export function fingerprintsOf(
  workspace: Workspace,
  review: ReviewDocument,
  report: string,
  files: readonly string[],
): Fingerprints {
  const { host } = workspace;
  return {
    rounds: chainOf(workspace, review).map((round) => ({
      id: round.value.id,
      review: ofDocument(host, round),
      feedback: ofDocument(host, feedbackOn(workspace, round)[0]),
    })),
    files: files.flatMap((file) => {
      const fingerprint = ofFile(host, file);
      return fingerprint ? { path: routeTo(host, host.path.dirname(report), file), fingerprint } : [];
    }),
  };
}

/** How an approval in `report` has lapsed, if it has. Changed files are named from `root`. */
export function findLapse(
  workspace: Workspace,
  review: ReviewDocument,
  approved: Fingerprints,
  { report, root }: { report: string; root?: string },
): Lapse | undefined {
  const { host } = workspace;
  const fileAt = (path: string) => host.path.resolve(host.path.dirname(report), path);
  const watched = approved.files.map(({ path }) => fileAt(path));
  const now = fingerprintsOf(workspace, review, report, watched);
  // The review of a change carries its plan out, and takes nothing from the plan's approval.
  const ofChange = new Set(chainOf(workspace, review).flatMap(({ value }) => (changeOf(value) ? value.id : [])));
  const isOfPlan = !approved.rounds.some(({ id }) => ofChange.has(id));
  const rounds = isOfPlan ? now.rounds.filter(({ id }) => !ofChange.has(id)) : now.rounds;
  const isRenewed = !approved.rounds.some(({ feedback }) => feedback === now.rounds.at(-1)?.feedback);
  const changes = changesBetween(approved, { ...now, rounds }, (path) =>
    root ? routeTo(host, root, fileAt(path)) : path,
  );
  return changes.length > 0 ? { changes, isRenewed } : undefined;
}

function routeTo({ path }: Host, folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}
