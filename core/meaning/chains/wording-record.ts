// The dotfile beside feedback that records the wording of what was answered.

import { isRecord, own } from '../../base/collections.ts';
import { Failure, quietly } from '../../base/failure.ts';
import { isJsonName } from '../../base/file-names.ts';
import type { Host } from '../../base/host.ts';
import { isSameFolder, readText } from '../../base/host.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { parseStrictly } from '../../document/syntax.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { Feedback } from '../../schema/types.ts';
import type { RecordedWordings } from '../answers/recorded-wording.ts';
import { changedAnswers, isRecordedWordings } from '../answers/recorded-wording.ts';
import type { AnsweredRound } from '../answers/statements.ts';
import { wordingLineIn } from '../answers/wording-line.ts';
import type { Round, RoundView } from './round.ts';
import { isAnswerTo } from './round.ts';

const VERSION = 1;

interface WordingRecord {
  version: typeof VERSION;
  /** By the `respondedAt` of each feedback file. So it survives a rename or a reformat, and fits no other feedback. */
  sent: Record<string, RecordedWordings>;
}

export function wordingFileFor({ path }: Host, beside: string, reviewId: string): string {
  return path.join(path.dirname(beside), `.${reviewId}.wording`);
}

function readRecord(host: Host, file: string): WordingRecord['sent'] {
  if (host.stat(file)?.type !== 'file') return {};
  const record = parseStrictly(readText(host, file));
  const isWhole = isRecord(record) && record.version === VERSION && isRecord(record.sent);
  if (isWhole && Object.values(record.sent as object).every(isRecordedWordings))
    return record.sent as WordingRecord['sent'];
  throw new Failure('file', `Cannot read ${host.shown(file)}: it is damaged, or from a newer Verdict.`);
}

/** Undefined for feedback from another tool. It fails if the record is damaged. */
export function recordedWordingOf(
  host: Host,
  feedback: FeedbackDocument,
  review: ReviewDocument,
): RecordedWordings | undefined {
  // Feedback that was moved has left its record beside the review.
  const recorded = [feedback, review]
    .map(({ file }) => wordingRecordedBeside(host, file, feedback.value))
    .find(Boolean);
  return recorded ?? wordingLineIn(feedback.source.text);
}

/** What is recorded, in the folder of `beside`, for feedback of this review and time. */
export function wordingRecordedBeside(host: Host, beside: string, feedback: Feedback): RecordedWordings | undefined {
  return own(readRecord(host, wordingFileFor(host, beside, feedback.review.id)), feedback.respondedAt ?? '');
}

/** Records the wording for feedback that is about to be `file`. Older entries stay, since their feedback may be restored. */
export function writeWordingRecord(
  host: Host,
  file: string,
  { review, respondedAt }: Feedback,
  recorded: RecordedWordings,
): void {
  if (respondedAt === undefined) return;
  const target = wordingFileFor(host, file, review.id);
  const before = quietly(() => readRecord(host, target));
  const record: WordingRecord = { version: VERSION, sent: { ...before, [respondedAt]: recorded } };
  host.write(target, `${JSON.stringify(record, null, 2)}\n`);
}

/** Feedback that was moved to another folder takes its entry along. */
export function carryWordingRecord(workspace: Workspace, from: string, to: string): void {
  const { host } = workspace;
  if (!isJsonName(to) || isSameFolder(host, from, to)) return;
  const moved = quietly(() => workspace.open(to));
  if (moved?.kind !== 'feedback') return;
  const recorded = quietly(() => wordingRecordedBeside(host, from, moved.value));
  if (recorded) writeWordingRecord(host, to, moved.value, recorded);
}

/** A round's answers, with those marked whose question has changed since. A damaged record is an error of its own. */
export function answeredRound({ host }: Workspace, review: ReviewDocument, feedback: FeedbackDocument): AnsweredRound {
  const recorded = isAnswerTo(feedback, review) && quietly(() => recordedWordingOf(host, feedback, review));
  const changed = recorded ? changedAnswers(review.value, feedback.value, recorded) : [];
  return { review: review.value, feedback: feedback.value, changed };
}

export function roundView(workspace: Workspace, { review, feedback }: Round): RoundView {
  return feedback?.readable ? answeredRound(workspace, review, feedback) : { review: review.value };
}
