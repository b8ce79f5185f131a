import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sameJson } from '../../core/base/collections.ts';
import { feedbackFileFor } from '../../core/base/file-names.ts';
import type { ReviewDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import type { Workspace as Host } from '../../core/document/workspace.ts';
import { answersIn } from '../../core/meaning/answers/from-feedback.ts';
import { feedbackOn } from '../../core/meaning/chains/find.ts';
import type { Feedback } from '../../core/schema/types.ts';
import { statQuietly } from './disk.ts';
import { readText } from './read.ts';

/** The file that has a review's feedback, or should get it. It is never one that holds anything else. */
export function feedbackTarget(host: Host, review: ReviewDocument): string {
  const [found] = feedbackOn(host, review);
  if (found) return found.file;
  const usual = feedbackFileFor(review.file);
  return statQuietly(usual)?.isFile() ? freeFeedbackFile(review) : usual;
}

export function freeFeedbackFile(review: ReviewDocument, suffix = ''): string {
  for (let attempt = 1; ; attempt++) {
    const file = join(
      dirname(review.file),
      `${review.value.id}${suffix}${attempt > 1 ? `-${attempt}` : ''}.feedback.json`,
    );
    if (!existsSync(file)) return file;
  }
}

/** Whether the file on disk, whatever an editor shows of it, already holds these answers. */
export function isSavedWith(file: string, feedback: Feedback): boolean {
  if (!statQuietly(file)?.isFile()) return false;
  const saved = readDocument(file, readText(file), 'feedback');
  return saved.readable && sameJson(answersIn(saved.value), answersIn(feedback));
}
