export const PROTOCOLS = {
  review: 'letmeshowyousomething/review',
  feedback: 'letmeshowyousomething/feedback',
} as const;

export type FileKind = keyof typeof PROTOCOLS;

export const UNSET = 'unset';
export const APPROVAL_VERDICTS: readonly string[] = ['approve', 'decline', UNSET];
export const USER_FLOW = 'user-flow';
export const PLACEHOLDER = '[[fill in:';
export const ID_PATTERN = /^[a-z0-9][a-z0-9._-]{0,63}$/;

/** The kind that a file's name announces. A plain `review.json` may still be something else. */
export function kindOfName(file: string): FileKind | undefined {
  return /(?:^|[./\\])(review|feedback)\.json$/.exec(file)?.[1] as FileKind | undefined;
}

export function kindOfProtocol(protocol: unknown): FileKind | undefined {
  if (protocol === PROTOCOLS.review) return 'review';
  return protocol === PROTOCOLS.feedback ? 'feedback' : undefined;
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
