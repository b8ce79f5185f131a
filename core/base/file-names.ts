// The usual names of the protocol's files.
import type { FileKind } from './protocol.ts';

/** The kind that a file's name announces. A plain `review.json` may still be something else. */
export function kindOfName(file: string): FileKind | undefined {
  return /(?:^|[./\\])(review|feedback)\.json$/.exec(file)?.[1] as FileKind | undefined;
}

/** Where a review's feedback goes when it has none yet. */
export function feedbackFileFor(reviewFile: string): string {
  if (/(?:^|[./\\])review\.json$/.test(reviewFile)) {
    return reviewFile.replace(/review\.json$/, 'feedback.json');
  }
  return `${reviewFile.replace(/\.json$/, '')}.feedback.json`;
}

/** The last part of a path or URI, for messages. */
export function nameOf(file: string): string {
  return file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
}
