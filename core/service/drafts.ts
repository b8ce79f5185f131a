// Unsent answers, in the host's draft store.

import type { Host } from '../base/host.ts';
import type { Workspace } from '../document/workspace.ts';
import { answerKeysIn } from '../meaning/answers/answer-keys.ts';
import type { Draft } from '../meaning/answers/draft.ts';
import type { StoredDraft } from '../meaning/answers/draft-migration.ts';
import { isStoredDraft, migrateDraft } from '../meaning/answers/draft-migration.ts';
import { openReview } from './open.ts';

export function loadDraft(workspace: Workspace, file: string): Draft | undefined {
  const { host } = workspace;
  const review = openReview(workspace, file);
  const stored = storedDraft(host, review.file) ?? draftOfMovedReview(workspace, review.value.id);
  return stored && migrateDraft(stored, review.value);
}

export function keepDraft({ host }: Workspace, file: string, draft: Draft): void {
  host.drafts?.write(file, draft);
}

export function hasUnsentAnswers(host: Host, file: string): boolean {
  const draft = storedDraft(host, file);
  return !!draft?.unsent && answerKeysIn(draft.answers).length > 0;
}

/** A draft that is damaged, or from a newer Verdict, is set aside so that it is not overwritten. */
function storedDraft({ drafts }: Host, file: string): StoredDraft | undefined {
  const stored = drafts?.read(file);
  if (stored === undefined || isStoredDraft(stored)) return stored;
  drafts?.setAside(file);
  return undefined;
}

function draftOfMovedReview(workspace: Workspace, reviewId: string): StoredDraft | undefined {
  const { host } = workspace;
  const gone = (host.drafts?.reviews() ?? []).filter((file) => !workspace.isSaved(file) || !host.stat(file));
  return gone.map((file) => storedDraft(host, file)).find((draft) => draft?.reviewId === reviewId && draft.unsent);
}
