// The offline page, out and back in.

import { nameOf } from '../../../core/base/file-names.ts';
import { exportPage, pageFileFor } from '../../../core/features/page/export.ts';
import { importAnswers } from '../../../core/features/page/import.ts';
import { reviewOf } from '../../../core/meaning/chains/find.ts';
import { pageAssets } from '../../files/assets.ts';
import { FileError, readText } from '../../files/read.ts';
import { fileOf, uriOf } from '../uris.ts';
import type { Workspace } from '../workspace.ts';
import type { Handler } from './handler.ts';
import { deliver, refused } from './send.ts';

const NO_REVIEW = 'The review is gone, or is not in this folder or workspace.';

/** A feedback file stands for its review. */
export async function reviewAt(workspace: Workspace, uri: string) {
  await workspace.reindex();
  const document = workspace.get(uri);
  return document?.kind === 'feedback' ? reviewOf(workspace.host(), document) : document;
}

export const exportRequest: Handler<'verdict/export'> = async ({ workspace }, { uri }) => {
  const review = await reviewAt(workspace, uri);
  if (!review) return { reasons: [NO_REVIEW] };
  const result = exportPage(workspace.host(), review, pageAssets());
  if ('html' in result) return { html: result.html, suggested: uriOf(pageFileFor(review.file)) };
  if ('refusal' in result) return { reasons: [result.refusal] };
  return {
    reasons: result.errors.map(({ file, range, message }) => `${nameOf(file)}:${range.start.line + 1}: ${message}`),
  };
};

export const importRequest: Handler<'verdict/import'> = async (session, { uri, from, consent }) => {
  const review = await reviewAt(session.workspace, uri);
  if (!review) return refused(NO_REVIEW);
  try {
    const imported = importAnswers(session.workspace.host(), review, fileOf(from), readText(fileOf(from)));
    if (imported.draft) return { kind: 'reworded', uri: session.workspace.uriOf(review.file), draft: imported.draft };
    if ('reasons' in imported) return refused(...imported.reasons);
    return { ...deliver(session, review, imported, consent), notes: imported.notes };
  } catch (failure) {
    if (failure instanceof FileError) return refused(failure.message);
    throw failure;
  }
};
