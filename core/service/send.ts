// Writing feedback, whichever way the answers came.

import { sameJson } from '../base/collections.ts';
import { Failure } from '../base/failure.ts';
import { feedbackFileFor } from '../base/file-names.ts';
import type { Host } from '../base/host.ts';
import { readText } from '../base/host.ts';
import { isError } from '../base/problem.ts';
import { hashOf } from '../base/text/hash.ts';
import { count } from '../base/text/words.ts';
import type { ReviewDocument } from '../document/document.ts';
import { readDocument } from '../document/read.ts';
import type { Workspace } from '../document/workspace.ts';
import { checkFeedback } from '../features/check/documents.ts';
import type { Composed } from '../features/form/compose.ts';
import { composeFeedback, requireAnswerable } from '../features/form/compose.ts';
import { readAnswers } from '../features/page/import.ts';
import type { Draft } from '../meaning/answers/draft.ts';
import { staleAnswers } from '../meaning/answers/draft.ts';
import { answersIn } from '../meaning/answers/from-feedback.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import type { Feedback } from '../schema/types.ts';
import { openReview, requireSaved } from './open.ts';

/** Where feedback may go if the review has some already. */
export type Consent =
  /** Over the feedback, as long as its text has this hash. */
  | { replace: string }
  /** Into this file, which must be new or the review's own feedback. */
  | { file: string }
  | 'copy';

export type Delivery =
  /** With `unchanged`, the file held these answers already, and was left alone. */
  | { kind: 'sent'; file: string; hash: string; unchanged: boolean; tally: string; notes?: string[] }
  /** Nothing was written, since other answers are in the way. Ask the user, and call again with their consent. */
  | { kind: 'exists'; file: string; hash: string; hasErrors: boolean };

/** Answers to an earlier wording are never written. They come back as a draft, to confirm in the form. */
export type ImportResult = Delivery | { kind: 'reworded'; file: string; draft: Draft };

export function send(workspace: Workspace, file: string, draft: Draft, consent?: Consent): Delivery {
  const review = openReview(workspace, file);
  requireAnswerable(workspace, review);
  if (staleAnswers(draft, review.value).length > 0) {
    throw new Failure('content', 'The review has just changed. Look over it, and send again.');
  }
  const composed = composeFeedback(workspace, review, draft.answers, { at: workspace.now(), via: 'page' });
  return deliver(workspace, review, composed, consent);
}

export function importAnswers(workspace: Workspace, file: string, from: string, consent?: Consent): ImportResult {
  const review = openReview(workspace, file);
  const imported = readAnswers(workspace, review, from, readText(workspace.host, from));
  if ('reworded' in imported) return { kind: 'reworded', file: review.file, draft: imported.reworded };
  const delivery = deliver(workspace, review, imported, consent);
  return delivery.kind === 'sent' ? { ...delivery, notes: imported.notes } : delivery;
}

function deliver(
  workspace: Workspace,
  review: ReviewDocument,
  { text, feedback }: Composed,
  consent?: Consent,
): Delivery {
  requireSaved(workspace, review);
  const { host } = workspace;
  const named = typeof consent === 'object' && 'file' in consent ? consent.file : undefined;
  const own = feedbackOn(workspace, review);
  const file =
    named ?? (consent === 'copy' ? freeFile(host, review, '.copy') : (own[0]?.file ?? newFile(host, review)));
  const existing = own.find((other) => other.file === file);
  const tally = tallyOf(feedback);

  if (existing) {
    const hash = hashOf(existing.source.text);
    const hasErrors = checkFeedback(workspace, existing, review).some(isError);
    // Writing the same answers again would only lose when and how they were given.
    if (!hasErrors && isSavedWith(host, file, feedback)) return { kind: 'sent', file, hash, unchanged: true, tally };
    if (!named && !sameJson(consent, { replace: hash })) return { kind: 'exists', file, hash, hasErrors };
  } else if (named && host.stat(named)) {
    throw new Failure('request', `${host.shown(named)} exists, and is not this review's feedback. Name another file.`);
  }
  host.write(file, text);
  return { kind: 'sent', file, hash: hashOf(text), unchanged: false, tally };
}

function tallyOf({ summary, gaps = [] }: Feedback): string {
  return `${summary.answered} of ${count(summary.total, 'item')} answered, ${count(gaps.length, 'gap')}`;
}

/** The usual name, unless a file that is not this review's feedback has it. */
function newFile(host: Host, review: ReviewDocument): string {
  const usual = feedbackFileFor(review.file);
  return host.stat(usual)?.type === 'file' ? freeFile(host, review, '') : usual;
}

function freeFile(host: Host, review: ReviewDocument, suffix: string): string {
  for (let number = 1; ; number++) {
    const name = `${review.value.id}${suffix}${number > 1 ? `-${number}` : ''}.feedback.json`;
    const file = host.path.join(host.path.dirname(review.file), name);
    if (!host.stat(file)) return file;
  }
}

/** Whether the saved file, whatever an editor shows of it, holds these answers. */
function isSavedWith(host: Host, file: string, feedback: Feedback): boolean {
  if (host.stat(file)?.type !== 'file') return false;
  const saved = readDocument(file, readText(host, file), 'feedback');
  return saved.readable && sameJson(answersIn(saved.value), answersIn(feedback));
}
