import { mkdirSync, rmdirSync, statSync } from 'node:fs';
import { sleep } from './whole-write.ts';

const PAUSE = 20;
/** A holder writes a file or two. A lock that is this old was left by a program that died. */
const ABANDONED_AFTER = 10_000;

/** Waits for the lock on a file, takes it, and returns the way to release it. Making a folder is atomic everywhere. */
export function lock(file: string): () => void {
  const folder = `${file}.lock`;
  while (!succeedsUnless('EEXIST', () => mkdirSync(folder))) {
    const madeAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - madeAt) > ABANDONED_AFTER) succeedsUnless('ENOENT', () => rmdirSync(folder));
    else sleep(PAUSE);
  }
  return () => succeedsUnless('ENOENT', () => rmdirSync(folder));
}

function succeedsUnless(code: string, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === code) return false;
    throw cause;
  }
}
