// Removal takes away what it leaves empty. Where that was there before, as in a file of `{}`, a record puts it back.

import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from '../../core/index.ts';
import { parseStrictly } from '../../core/toolkit.ts';
import { disk, orFail } from '../files/disk.ts';
import { userFolder } from '../files/own-folders.ts';
import { spliced } from './formats/text.ts';

/** It holds only the difference, since an agent's settings may have secrets. */
interface Difference {
  /** Of the text that removal leaves. */
  sha256: string;
  start: number;
  end: number;
  text: string;
}

const recordOf = (file: string) => join(userFolder('setup'), `${disk.sha256(file)}.json`);

/** `left` is what removal would leave of the file. Undefined stands for no file. */
export function keepOriginal(file: string, original: string | undefined, left: string | undefined): void {
  const record = recordOf(file);
  forgetOriginal(file);
  if (original === undefined || original === left) return;
  orFail('write', record, () => mkdirSync(dirname(record), { recursive: true, mode: 0o700 }));
  disk.write(record, JSON.stringify(differenceOf(left ?? '', original)));
}

/** The file as it was before set-up, if nothing else in it has changed since. Otherwise `left`. */
export function originalOf(file: string, left: string | undefined): string | undefined {
  if (!disk.stat(recordOf(file))) return left;
  const record = parseStrictly(readText(disk, recordOf(file))) as Difference | undefined;
  return record?.sha256 === disk.sha256(left ?? '') ? spliced(left ?? '', record.start, record.end, record.text) : left;
}

export function forgetOriginal(file: string): void {
  disk.remove(recordOf(file));
}

function differenceOf(from: string, to: string): Difference {
  const shorter = Math.min(from.length, to.length);
  let [start, tail] = [0, 0];
  while (start < shorter && from[start] === to[start]) start++;
  while (start + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { sha256: disk.sha256(from), start, end: from.length - tail, text: to.slice(start, to.length - tail) };
}
