// How long one call may wait, in seconds. Past its own limit a client reports an error, whatever progress it is sent.

/** Clients commonly give up after 60 seconds. */
export const USUAL_WAIT = 50;

/** By the name that the client gives. Claude Code allows hours, and half an hour without progress. */
const LONGER_WAITS = new Map([['claude-code', 1500]]);

export function longestWaitFor(client: string | undefined): number {
  return LONGER_WAITS.get(client ?? '') ?? USUAL_WAIT;
}
