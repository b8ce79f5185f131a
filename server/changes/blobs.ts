// The contents of many files, from one process.

import { Failure } from '../../core/index.ts';
import { asLines, linesOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

/** By id. One that the repository lacks is absent. */
export function sizesOf(scratch: Scratch, oids: readonly string[]): Map<string, number> {
  if (oids.length === 0) return new Map();
  const lines = linesOf(scratch.git(['cat-file', '--batch-check', '--buffer'], { input: asLines(oids) }));
  return new Map(
    lines.map((line) => line.split(' ')).flatMap(([oid = '', , size]) => (size ? [[oid, Number(size)]] : [])),
  );
}

export function contentsOf(scratch: Scratch, oids: readonly string[]): Map<string, Buffer> {
  const contents = new Map<string, Buffer>();
  if (oids.length === 0) return contents;
  const output = scratch.git(['cat-file', '--batch', '--buffer'], { input: asLines([...new Set(oids)]) });
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const [oid = '', , size] = output.toString('latin1', at, start - 1).split(' ');
    if (size === undefined) throw new Failure('file', `The repository lacks the object ${oid}.`);
    contents.set(oid, output.subarray(start, start + Number(size)));
    at = start + Number(size) + 1;
  }
  return contents;
}

/** As git tells it. */
export const isBinary = (content: Buffer) => content.subarray(0, 8000).includes(0);
