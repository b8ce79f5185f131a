// The usual names of the protocol's files. Their case does not count.
import type { FileKind } from './protocol.ts';

export function isJsonName(file: string): boolean {
  return /\.json$/i.test(file);
}

/** The kind that a file's name announces. A plain `review.json` may still be something else. */
export function kindOfName(file: string): FileKind | undefined {
  return /(?:^|[./\\])(review|feedback)\.json$/.exec(file.toLowerCase())?.[1] as FileKind | undefined;
}

/** Also true of the names that copies get, such as `plan.feedback (1).json`. */
export function mentionsFeedback(file: string): boolean {
  return /feedback/i.test(nameOf(file));
}

/** Where a review's feedback goes when it has none yet. */
export function feedbackFileFor(reviewFile: string): string {
  if (kindOfName(reviewFile) === 'review') return reviewFile.replace(/review\.json$/i, 'feedback.json');
  return `${reviewFile.replace(/\.json$/i, '')}.feedback.json`;
}

/** The last part of a path or URI, for messages. */
export function nameOf(file: string): string {
  return file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
}
