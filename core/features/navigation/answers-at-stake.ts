// An answer can rest on an id that it does not mention: a step's wording holds the ids of its screens and its button.

import { Failure, quietly } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import type { DraftStore } from '../../base/host.ts';
import { quote } from '../../base/text/words.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { isUnsent, staleAnswers } from '../../meaning/answers/draft.ts';
import { isStoredDraft, migrateDraft } from '../../meaning/answers/draft-migration.ts';
import { followQuestions } from '../../meaning/answers/follow.ts';
import { answersIn } from '../../meaning/answers/from-feedback.ts';
import { changedAnswers } from '../../meaning/answers/recorded-wording.ts';
import { wordingOf } from '../../meaning/answers/wording.ts';
import { feedbackOn } from '../../meaning/chains/find.ts';
import { recordedWordingOf } from '../../meaning/chains/wording-record.ts';
import type { Review } from '../../schema/types.ts';

/** Fails if an answer that was sent for `review` would not count for `renamed`. */
export function assertSentAnswersHold(workspace: Workspace, review: ReviewDocument, renamed: Review): void {
  for (const feedback of feedbackOn(workspace, review).filter(({ readable }) => readable)) {
    const recorded = recordedWordingOf(workspace.host, feedback, review) ?? {};
    const already = new Set(changedAnswers(review.value, feedback.value, recorded));
    const lost = changedAnswers(renamed, feedback.value, recorded).find((key) => !already.has(key));
    if (!lost) continue;
    const title = wordingOf(review.value, answersIn(feedback.value), lost)?.title ?? lost;
    throw new Failure(
      'request',
      `${nameOf(feedback.file)} answers ${quote(title)}, whose wording holds this id. With a new name, that answer would no longer count.`,
    );
  }
}

/** Fails if an unsent answer to `review` cannot follow its question into `renamed`. */
export function assertDraftHolds(drafts: DraftStore, review: ReviewDocument, renamed: Review): void {
  const stored = quietly(() => drafts.read(review.file));
  if (!isStoredDraft(stored) || !isUnsent(stored)) return;
  const draft = migrateDraft(stored, review.value);
  const staleIn = (version: Review) => staleAnswers(followQuestions(draft, version), version);
  const already = new Set(staleIn(review.value).map(({ was }) => was));
  const lost = staleIn(renamed).find(({ was }) => !already.has(was));
  if (!lost) return;
  throw new Failure(
    'request',
    `An unsent answer to ${quote(lost.was?.title ?? lost.answerKey)} in ${nameOf(review.file)} rests on this id, and would no longer count. Clear it in the preview first.`,
  );
}
