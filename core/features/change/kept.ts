// The change that a round was made from, which is kept beside it.

import { attempt, Failure } from '../../base/failure.ts';
import { type Host, readText } from '../../base/host.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { type ChangedFile, changeOf, type KeptChange, type Version } from '../../meaning/change.ts';
import { checksumOf } from '../../meaning/plan.ts';
import { masked } from '../plan/source.ts';

/** It is JSON, under an ending that keeps it from being looked into for a review. */
export const keptNameOf = (patchName: string) => patchName.replace(/\.patch$/, '.files');

/** Undefined for a review that is no change's. `fault` says why it is shown as any other review is. */
export function keptChange(
  host: Host,
  { file, value, readable }: ReviewDocument,
): KeptChange | { fault: string } | undefined {
  const source = readable ? changeOf(value)?.source : undefined;
  if (!source) return undefined;
  const name = keptNameOf(source.name);
  const kept = attempt((): KeptChange => {
    const path = host.path.join(host.path.dirname(file), name);
    if (checksumOf(value, host.sha256) !== source.checksum) {
      throw new Failure('content', `This review was edited, so it no longer says what ${source.name} says.`);
    }
    if (!host.stat(path))
      throw new Failure('file', `${name}, which holds the changed files, is not beside this review.`);
    const text = readText(host, path).trimEnd();
    if (host.sha256(text) === source.files) return JSON.parse(text);
    throw new Failure('content', `${name} no longer holds the files that this review was made from.`);
  });
  return kept instanceof Failure ? { fault: kept.message } : kept;
}

/** Text grows when it is written as JSON, and with the versions of the last look. */
export function requireReadableSize(kept: string): void {
  const isSurelySmall = kept.length * 3 <= LIMITS.fileBytes;
  if (isSurelySmall || new TextEncoder().encode(kept).length <= LIMITS.fileBytes) return;
  throw new Failure(
    'request',
    `The files of this change take more than ${LIMITS.fileBytes / MIB} MiB. Review a part of it.`,
  );
}

/** With each line where it was, and a warning for each file that had a secret. */
export function withoutSecrets(files: readonly ChangedFile[]): { files: ChangedFile[]; warnings: string[] } {
  const warnings = new Set<string>();
  function hidden(path: string, version: Version | undefined): Version | undefined {
    if (version?.text === undefined) return version;
    const text = masked(version.text);
    if (text !== version.text)
      warnings.add(`${path} holds what looks like a secret. The review shows “(hidden)” in its place.`);
    return { ...version, text };
  }
  const clean = files.map((file) => ({
    ...file,
    before: hidden(file.path, file.before),
    after: hidden(file.path, file.after),
  }));
  return { files: clean, warnings: [...warnings] };
}
