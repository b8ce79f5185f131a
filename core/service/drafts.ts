// Unsent answers, in the host's draft store. A draft belongs to the path of its review.

import { memoize, own, sameJson } from '../base/collections.ts';
import type { Host } from '../base/host.ts';
import { isInside, isSameFolder } from '../base/host.ts';
import { fileNames } from '../base/text/file-list.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { nothingWritten } from '../features/check/checked-chain.ts';
import { pathInProject } from '../features/view/project-path.ts';
import type { Draft } from '../meaning/answers/draft.ts';
import { isUnsent } from '../meaning/answers/draft.ts';
import type { DraftChange } from '../meaning/answers/draft-change.ts';
import { applyChange } from '../meaning/answers/draft-change.ts';
import type { StoredDraft } from '../meaning/answers/draft-migration.ts';
import { isStoredDraft, migrateDraft } from '../meaning/answers/draft-migration.ts';
import type { StoredAnswers } from '../meaning/answers/draft-offer.ts';
import { offerOf } from '../meaning/answers/draft-offer.ts';
import { answersIn } from '../meaning/answers/from-feedback.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { openReview } from './open.ts';

/** A draft, with the path that it is stored under. */
interface Found {
  file: string;
  draft: StoredDraft;
}

export function loadDraft(workspace: Workspace, file: string): StoredAnswers {
  const review = openReview(workspace, file);
  const draft = claimDraft(workspace, review);
  const offers = offersFor(workspace, review).map(({ offer }) => offer);
  return { draft, offers: offers.filter(({ id }) => own(draft?.offersSeen, id) === undefined) };
}

export function keepDraft(workspace: Workspace, file: string, changes: readonly DraftChange[]): void {
  const { drafts } = workspace.host;
  const stored = storedDraft(workspace.host, file);
  const before = stored?.version === 1 ? migrateDraft(stored, openReview(workspace, file).value) : stored;
  const after = changes.reduce(applyChange, before);
  if (after) drafts?.write(file, after);

  // A draft that was taken over must not come back if the review returns to its old place.
  const taken = changes
    .flatMap(({ entries }) => entries)
    .filter(({ part, value }) => part === 'offersSeen' && value === true);
  const offers = taken.length > 0 ? offersFor(workspace, openReview(workspace, file)) : [];
  for (const { file, offer } of offers) if (taken.some(({ id }) => id === offer.id)) drafts?.setAside(file);
}

/** For a file or folder that is known to have been moved. */
export function moveDrafts(host: Host, from: string, to: string): void {
  for (const file of host.drafts?.reviews().filter((review) => isInside(host.path, from, review)) ?? []) {
    const draft = storedDraft(host, file);
    if (draft) move(host, { file, draft }, host.path.join(to, host.path.relative(from, file)));
  }
}

export function hasUnsentAnswers(workspace: Workspace, review: ReviewDocument): boolean {
  const draft = findDraft(workspace, review)?.draft;
  if (!draft || !isUnsent(draft)) return false;
  // An answer that was changed and changed back has been sent all the same.
  return !feedbackOn(workspace, review).some(({ value }) => sameJson(answersIn(value), draft.answers));
}

/** Nothing is concluded from feedback while the form holds other answers. */
export function requireSent(workspace: Workspace, rounds: readonly ReviewDocument[]): void {
  const unsent = rounds.find((review) => hasUnsentAnswers(workspace, review));
  if (!unsent) return;
  const reason = `The form for ${fileNames([unsent])} has answers that are not sent. Send or discard them in its preview.`;
  throw nothingWritten(reason, { see: unsent.file });
}

/** The review's draft, which is stored under its present path from now on. */
function claimDraft(workspace: Workspace, review: ReviewDocument): Draft | undefined {
  const found = findDraft(workspace, review);
  if (found && found.file !== review.file) move(workspace.host, found, review.file);
  return found && migrateDraft(found.draft, review.value);
}

/** Its own unsent draft; or else the one left by a review of its id in the same folder, which was surely renamed. */
function findDraft(workspace: Workspace, review: ReviewDocument): Found | undefined {
  const { host } = workspace;
  const draft = storedDraft(host, review.file);
  const [renamed, another] = orphansOf(workspace, review).filter(({ file }) => isSameFolder(host, file, review.file));
  if (renamed && !another && !(draft && isUnsent(draft))) return renamed;
  return draft && { file: review.file, draft };
}

/** In another folder, a draft may just as well be that of another review with this id, so the reviewer is asked. */
function offersFor(workspace: Workspace, review: ReviewDocument) {
  return orphansOf(workspace, review).map(({ file, draft }) => ({
    file,
    offer: offerOf(pathInProject(workspace, file, review.file), migrateDraft(draft, review.value)),
  }));
}

const goneReviews = memoize((workspace: Workspace) => {
  const { host } = workspace;
  return host.drafts?.reviews().filter((file) => !workspace.isSaved(file) || !host.stat(file)) ?? [];
});

/** The unsent drafts for the id of `review` whose own review is gone. */
function orphansOf(workspace: Workspace, review: ReviewDocument): Found[] {
  return goneReviews(workspace).flatMap((file) => {
    const draft = file === review.file ? undefined : storedDraft(workspace.host, file);
    return draft?.reviewId === review.value.id && isUnsent(draft) ? { file, draft } : [];
  });
}

function move(host: Host, { file, draft }: Found, to: string): void {
  if (file === to) return;
  if (storedDraft(host, to)?.unsent) host.drafts?.setAside(to);
  host.drafts?.write(to, draft);
  host.drafts?.remove(file);
}

/** A draft that is damaged, or from a newer Verdict, is set aside so that it is not overwritten. */
function storedDraft({ drafts }: Host, file: string): StoredDraft | undefined {
  const stored = drafts?.read(file);
  if (stored === undefined || isStoredDraft(stored)) return stored;
  drafts?.setAside(file);
  return undefined;
}
