import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE = 100;

/** Resolves when the condition holds, or after this many milliseconds. */
export async function waitUntil(holds: () => boolean, patience = Number.POSITIVE_INFINITY): Promise<void> {
  const end = performance.now() + patience;
  while (!holds() && performance.now() < end) await sleep(PAUSE);
}
