// Writing feedback, whichever way the answers came.

import { sameJson } from '../base/collections.ts';
import { Failure } from '../base/failure.ts';
import { feedbackFileFor } from '../base/file-names.ts';
import type { Host } from '../base/host.ts';
import { isSameFolder, readText } from '../base/host.ts';
import { isError } from '../base/problem.ts';
import { hashOf } from '../base/text/hash.ts';
import { count, countOf } from '../base/text/words.ts';
import type { FeedbackDocument, ReviewDocument } from '../document/document.ts';
import { readDocument } from '../document/read.ts';
import type { Workspace } from '../document/workspace.ts';
import { checkFeedback } from '../features/check/documents.ts';
import type { Composed } from '../features/form/compose.ts';
import { composeFeedback, requireAnswerable } from '../features/form/compose.ts';
import { readAnswers } from '../features/page/import.ts';
import type { Draft } from '../meaning/answers/draft.ts';
import { staleAnswers } from '../meaning/answers/draft.ts';
import { answersIn, basesOf, basisOf, draftFrom } from '../meaning/answers/from-feedback.ts';
import { isAnswered, questionsOf } from '../meaning/answers/questions.ts';
import { recordOf } from '../meaning/answers/recorded-wording.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { pointsOf } from '../meaning/chains/points.ts';
import { answeredRound, wordingFileFor, writeWordingRecord } from '../meaning/chains/wording-record.ts';
import type { Feedback, Review } from '../schema/types.ts';
import { openReview, requireSaved } from './open.ts';

/** Where feedback may go if the review has some already. */
export type Consent =
  /** Over the feedback, as long as its text has this hash. */
  | { replace: string }
  /** Into this file, which must be new or the review's own feedback. */
  | { file: string }
  | 'copy';

export type Delivery =
  /** With `unchanged`, the file held these answers already, and was left alone. A draft keeps `basedOn`. */
  | { kind: 'sent'; file: string; basedOn: string; unchanged: boolean; tally: string; notes?: string[] }
  | FeedbackInTheWay;

/** Nothing was written, since other answers are there. Ask the user, and call again with their consent. */
export interface FeedbackInTheWay {
  kind: 'exists';
  file: string;
  /** Of its text, for the consent. */
  hash: string;
  hasErrors: boolean;
  /** Whether it is what the draft began from, or was last sent to. */
  isEarlierVersion: boolean;
  /** In another folder than the review, it may have been given to another review of the same id. */
  isElsewhere: boolean;
}

/** What the user should know before they consent, a sentence each. */
export function whyInTheWay({ isEarlierVersion, isElsewhere, hasErrors }: Omit<FeedbackInTheWay, 'file'>): string[] {
  return [
    isEarlierVersion
      ? 'It holds the earlier answers to this review, which the form started from.'
      : 'It holds other answers to this review. Replacing it loses them.',
    ...(isElsewhere ? ['It is in another folder, so it may answer another review that had the same id.'] : []),
    ...(hasErrors ? ['It has errors, so it may hold answers that the form could not show.'] : []),
  ];
}

/** Answers to an earlier wording are never written. They come back as a draft, to confirm in the form. */
export type ImportResult = Delivery | { kind: 'reworded'; file: string; draft: Draft };

export function send(workspace: Workspace, file: string, draft: Draft, consent?: Consent): Delivery {
  const review = openReview(workspace, file);
  requireAnswerable(workspace, review);
  if (staleAnswers(draft, review.value).length > 0) {
    throw new Failure('content', 'The review has just changed. Look over it, and send again.');
  }
  const composed = composeFeedback(workspace, review, draft.answers, { at: workspace.now(), via: 'page' });
  return deliver(workspace, review, composed, { consent, basedOn: draft.basedOn });
}

export function importAnswers(workspace: Workspace, file: string, from: string, consent?: Consent): ImportResult {
  const review = openReview(workspace, file);
  const imported = readAnswers(workspace, review, from, readText(workspace.host, from));
  if ('reworded' in imported) return { kind: 'reworded', file: review.file, draft: imported.reworded };
  const delivery = deliver(workspace, review, imported, { consent, from });
  return delivery.kind === 'sent' ? { ...delivery, notes: imported.notes } : delivery;
}

interface Circumstances {
  consent?: Consent;
  /** The feedback that the answers began from. */
  basedOn?: string;
  /** The file that they are imported from. */
  from?: string;
}

function deliver(workspace: Workspace, review: ReviewDocument, composed: Composed, how: Circumstances): Delivery {
  requireSaved(workspace, review);
  const { host } = workspace;
  const named = typeof how.consent === 'object' && 'file' in how.consent ? how.consent.file : undefined;
  // Without the lock, two senders could both find no feedback, and the second would replace the first unasked.
  return host.exclusively(wordingFileFor(host, named ?? review.file, review.value.id), () => {
    workspace.listAgain(host.path.dirname(review.file));
    const isBeside = ({ file }: FeedbackDocument) => isSameFolder(host, file, review.file);
    // A download elsewhere in the workspace is found as the review's feedback, but is no place to keep it.
    const known = feedbackOn(workspace, review).filter((other) => other.file !== how.from || isBeside(other));
    const copy = known.find((other) => isBeside(other) && basisOf(other.value) === how.basedOn);
    const existing = named
      ? known.find(({ file }) => file === named)
      : how.consent === 'copy'
        ? undefined
        : (copy ?? known[0]);
    if (named && !existing && host.stat(named)) {
      throw new Failure(
        'request',
        `${host.shown(named)} exists, and is not this review's feedback. Name another file.`,
      );
    }
    const file = named ?? existing?.file ?? newFile(host, review, known.some(isBeside));
    const saved = existing && savedWith(workspace, review, existing, composed.feedback);
    if (existing && !saved && !named && !sameJson(how.consent, { replace: hashOf(existing.source.text) })) {
      return inTheWay(workspace, review, existing, how.basedOn);
    }

    // Writing the same answers again would only lose when and how they were given.
    const feedback = saved ?? composed.feedback;
    writeWordingRecord(host, file, feedback, recordOf(draftFrom(feedback, review.value)));
    if (!saved) host.write(file, composed.text);
    return {
      kind: 'sent',
      file,
      basedOn: basisOf(feedback),
      unchanged: !!saved,
      tally: tallyOf(review.value, feedback),
    };
  });
}

function inTheWay(
  workspace: Workspace,
  review: ReviewDocument,
  existing: FeedbackDocument,
  basedOn?: string,
): FeedbackInTheWay {
  return {
    kind: 'exists',
    file: existing.file,
    hash: hashOf(existing.source.text),
    hasErrors: checkFeedback(workspace, existing, review).some(isError),
    isEarlierVersion: basesOf(existing).includes(basedOn ?? ''),
    isElsewhere: !isSameFolder(workspace.host, existing.file, review.file),
  };
}

/** The feedback as it is saved, whatever an editor shows of it, if that holds these answers to this wording. */
function savedWith(workspace: Workspace, review: ReviewDocument, { file }: FeedbackDocument, feedback: Feedback) {
  const { host } = workspace;
  if (host.stat(file)?.type !== 'file') return undefined;
  const saved = readDocument(file, readText(host, file), 'feedback');
  if (!saved.readable || !sameJson(answersIn(saved.value), answersIn(feedback))) return undefined;
  const isValid = !checkFeedback(workspace, saved, review).some(isError);
  return isValid && answeredRound(workspace, review, saved).changed.length === 0 ? saved.value : undefined;
}

function tallyOf(review: Review, feedback: Feedback): string {
  const [questions, answers] = [questionsOf(review), answersIn(feedback)];
  const answered = questions.filter((question) => isAnswered(question, answers));
  const open = pointsOf({ review, feedback }).filter(({ isOpen }) => isOpen);
  return `${countOf(answered.length, questions.length, 'question')} answered, ${count(open.length, 'open point')}`;
}

/** The usual name if it is free, or else one from the review's id. */
function newFile(host: Host, review: ReviewDocument, isCopy: boolean): string {
  const usual = feedbackFileFor(review.file);
  if (!isCopy && host.stat(usual)?.type !== 'file') return usual;
  for (let number = 1; ; number++) {
    const name = `${review.value.id}${isCopy ? '.copy' : ''}${number > 1 ? `-${number}` : ''}.feedback.json`;
    const file = host.path.join(host.path.dirname(review.file), name);
    if (!host.stat(file)) return file;
  }
}
