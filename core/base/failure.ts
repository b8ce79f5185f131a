import type { Problem } from './problem.ts';

/** Whose fault it is: the caller's `request`, a `file` that cannot be read or written, or the files' `content`. */
export type FailureKind = 'request' | 'file' | 'content';

export interface FailureDetails {
  /** The errors to fix first. */
  problems?: Problem[];
  /** The file to look at instead. */
  see?: string;
}

/** Why something was not done. Each reason is a sentence for the user. Any other error that `core` throws is a bug. */
export class Failure extends Error {
  readonly reasons: string[];

  constructor(
    readonly kind: FailureKind,
    reasons: string | string[],
    readonly details: FailureDetails = {},
  ) {
    super([reasons].flat().join('\n'));
    this.reasons = [reasons].flat();
  }
}

/** The result of `work`, or its failure. */
export function attempt<T>(work: () => T): T | Failure {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Failure) return thrown;
    throw thrown;
  }
}

/** The result of `work`, or undefined if it fails. */
export function quietly<T>(work: () => T): T | undefined {
  const result = attempt(work);
  return result instanceof Failure ? undefined : result;
}
