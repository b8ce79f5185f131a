// Unsent answers, in the host's draft store. A draft belongs to the path of its review.

import { groupBy, memoize, own, sameJson } from '../base/collections.ts';
import { quietly } from '../base/failure.ts';
import type { Host } from '../base/host.ts';
import { isInside, isSameFolder } from '../base/host.ts';
import { fileNames } from '../base/text/file-list.ts';
import { quote } from '../base/text/words.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Listing } from '../document/listing.ts';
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
import { answersIn, basesOf } from '../meaning/answers/from-feedback.ts';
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
  return { draft, offers: openOffers(workspace, review, draft).map(({ offer }) => offer) };
}

export function keepDraft(workspace: Workspace, file: string, changes: readonly DraftChange[]): void {
  const { drafts } = workspace.host;
  const stored = storedDraft(workspace.host, file);
  const before = stored?.version === 1 ? migrateDraft(stored, openReview(workspace, file).value) : stored;
  const beforeLast = changes.slice(0, -1).reduce(applyChange, before);
  const after = changes.slice(-1).reduce(applyChange, beforeLast);
  if (!after) return;
  drafts?.write(file, after);

  // A draft that was taken over must not come back if the review returns to its old place. It stays for one more
  // change, which may be Undo.
  const isTaken = (id: string) => own(after.offersSeen, id) && own(beforeLast?.offersSeen, id);
  if (!Object.keys(after.offersSeen).some(isTaken)) return;
  const review = quietly(() => openReview(workspace, file));
  for (const { file, offer } of review ? offersFor(workspace, review) : []) {
    if (isTaken(offer.id)) drafts?.setAside(file);
  }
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
  return !!draft && differsFromSent(workspace, review, draft);
}

/** Without reading the review: false where `hasUnsentAnswers` surely is. */
export function mayHaveUnsentAnswers(workspace: Workspace, review: Listing): boolean {
  const draft = storedDraft(workspace.host, review.file);
  return (!!draft && isUnsent(draft)) || goneWithId(workspace, review.id).length > 0;
}

/** An answer that was changed and changed back has been sent all the same. */
function differsFromSent(workspace: Workspace, review: ReviewDocument, draft: StoredDraft): boolean {
  return (
    isUnsent(draft) && !feedbackOn(workspace, review).some(({ value }) => sameJson(answersIn(value), draft.answers))
  );
}

/** Nothing is concluded from feedback while the form holds other answers, or has some on offer. */
export function requireSent(workspace: Workspace, rounds: readonly ReviewDocument[]): void {
  for (const review of rounds) {
    const name = fileNames([review]);
    if (hasUnsentAnswers(workspace, review)) {
      const reason = `The form for ${name} has answers that are not sent. Send or discard them in its preview.`;
      throw nothingWritten(reason, { see: review.file });
    }
    const offers = openOffers(workspace, review, findDraft(workspace, review)?.draft).map(({ offer }) => offer);
    const offer = offers.find(({ draft }) => differsFromSent(workspace, review, draft));
    if (offer) {
      const reason = `Answers to ${quote(offer.from, 300)}, which had the id of ${name}, are not sent. Say in its preview whether they belong to it.`;
      throw nothingWritten(reason, { see: review.file });
    }
  }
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
  if (renamed && !another && (!draft || givesWayTo(workspace, review, draft, renamed))) return renamed;
  return draft && { file: review.file, draft };
}

/** A draft with nothing unsent gives way to a later one, unless the reviewer has been asked about that. */
function givesWayTo(workspace: Workspace, review: ReviewDocument, draft: StoredDraft, renamed: Found): boolean {
  if (isUnsent(draft) || !openOffers(workspace, review, draft).some(({ file }) => file === renamed.file)) return false;
  const bases = feedbackOn(workspace, review).flatMap(basesOf);
  return !bases.includes(draft.basedOn ?? '') || bases.includes(renamed.draft.basedOn ?? '');
}

function openOffers(workspace: Workspace, review: ReviewDocument, draft: StoredDraft | undefined) {
  const seen = draft && migrateDraft(draft, review.value).offersSeen;
  return offersFor(workspace, review).filter(({ offer }) => own(seen, offer.id) === undefined);
}

/** In another folder, a draft may just as well be that of another review with this id, so the reviewer is asked. */
function offersFor(workspace: Workspace, review: ReviewDocument) {
  const displaced = unsentDraftsAt(workspace, review, otherReviewsBeside(workspace, review));
  return [...orphansOf(workspace, review), ...displaced].map(({ file, draft }) => ({
    file,
    offer: offerOf(pathInProject(workspace, file, review.file), migrateDraft(draft, review.value)),
  }));
}

const isGone = (workspace: Workspace, file: string) => !workspace.isSaved(file) || !workspace.host.stat(file);

const goneById = memoize((workspace: Workspace) => {
  const gone = workspace.host.drafts?.reviews().filter((file) => isGone(workspace, file)) ?? [];
  return groupBy(gone, (file) => storedDraft(workspace.host, file)?.reviewId);
});

/** The paths that have a draft for this id, and no review any more. */
const goneWithId = (workspace: Workspace, id: string) => goneById(workspace).get(id) ?? [];

/** The unsent drafts for the id of `review` whose own review is gone. */
function orphansOf(workspace: Workspace, review: ReviewDocument): Found[] {
  return unsentDraftsAt(workspace, review, goneWithId(workspace, review.value.id));
}

/** One of these may have taken the file name that `review` had, and with it the place of its draft. */
function otherReviewsBeside(workspace: Workspace, review: ReviewDocument): string[] {
  const { reviews } = workspace.filesInFolder(review.file);
  const others = reviews.filter(({ readable, id }) => readable && id !== review.value.id);
  return others.map(({ file }) => file);
}

function unsentDraftsAt({ host }: Workspace, review: ReviewDocument, files: readonly string[]): Found[] {
  return files.flatMap((file) => {
    const draft = file === review.file ? undefined : storedDraft(host, file);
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
