import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ReviewDocument } from '../../core/document/document.ts';
import type { Host } from '../../core/host.ts';
import { feedbackFileFor } from '../../core/protocol.ts';
import { feedbackOn } from '../../core/rounds/find.ts';
import { statQuietly } from './disk.ts';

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
