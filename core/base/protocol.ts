export const PROTOCOLS = {
  review: 'letmeshowyousomething/review',
  feedback: 'letmeshowyousomething/feedback',
} as const;

export type FileKind = keyof typeof PROTOCOLS;

export const UNSET = 'unset';
export const APPROVAL_VERDICTS: readonly string[] = ['approve', 'decline', UNSET];
/** The id of a last item that asks whether the work may go ahead. */
export const GO_AHEAD = 'go-ahead';
export const USER_FLOW = 'user-flow';
export const PLACEHOLDER = '[[fill in:';
export const ID_PATTERN = /^[a-z0-9][a-z0-9._-]{0,63}$/;
export const TRIMMED = /^\S(?:[\s\S]*\S)?$/;
export const TRIMMED_IN_WORDS = 'text with no space at its start or end';

export function kindOfProtocol(protocol: unknown): FileKind | undefined {
  if (protocol === PROTOCOLS.review) return 'review';
  return protocol === PROTOCOLS.feedback ? 'feedback' : undefined;
}
