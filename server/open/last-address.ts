// Where a review was last served. Served there again, it is found by a tab that is still open.

import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quietly, readText } from '../../core/index.ts';
import { isRecord, parseStrictly } from '../../core/toolkit.ts';
import { disk, orFail } from '../files/disk.ts';
import { userFolder } from '../files/own-folders.ts';

export interface Address {
  port: number;
  token: string;
}

const fileFor = (review: string) => join(userFolder('pages'), `${disk.sha256(review).slice(0, 32)}.json`);

export function lastAddress(review: string): Address | undefined {
  const value = parseStrictly(quietly(() => readText(disk, fileFor(review))) ?? '');
  const { port, token } = isRecord(value) ? value : ({} as Record<string, unknown>);
  return typeof port === 'number' && typeof token === 'string' && /^[\w-]{32,}$/.test(token)
    ? { port, token }
    : undefined;
}

/** Where this cannot be stored, the next run has a new address. */
export function rememberAddress(review: string, address: Address): void {
  const file = fileFor(review);
  quietly(() => {
    orFail('write', file, () => mkdirSync(dirname(file), { recursive: true, mode: 0o700 }));
    disk.write(file, JSON.stringify(address));
  });
}

export function forgetAddress(review: string): void {
  const file = fileFor(review);
  quietly(() => orFail('write', file, () => rmSync(file, { force: true })));
}
