// The end of an agent's log. The whole runs to gigabytes, and a hook runs at every turn.

import { parseEntry } from '../../agents/usage/log.ts';
import { quietly } from '../../core/index.ts';
import { disk } from '../files/disk.ts';
import type { Entry } from './event.ts';

const CHUNK = 1 << 16;
const LINE_END = 0x0a;

/** The newest first. A line that is damaged, or still being written, is left out. */
export function* entriesFromEnd(file: string): Generator<Entry> {
  let rest: Uint8Array[] = [];
  function* lineOf(start: Uint8Array) {
    const entry = parseEntry(Buffer.concat([start, ...rest]).toString());
    rest = [];
    if (entry) yield entry;
  }
  for (let end = disk.stat(file)?.size ?? 0; end > 0; end -= CHUNK) {
    const start = Math.max(0, end - CHUNK);
    let bytes = disk.read(file, { start, length: end - start });
    for (let at = bytes.lastIndexOf(LINE_END); at >= 0; at = bytes.lastIndexOf(LINE_END)) {
      yield* lineOf(bytes.subarray(at + 1));
      bytes = bytes.subarray(0, at);
    }
    rest.unshift(bytes);
  }
  yield* lineOf(new Uint8Array());
}

/** Whether something holds of a log. It is looked into again only when it has grown, and once true stays true. */
export function watchLog(file: string, holds: (entries: Iterable<Entry>) => boolean): () => boolean {
  let version: string | undefined;
  let hasHeld = false;
  return () => {
    const now = disk.stat(file)?.version;
    if (!hasHeld && now !== version) hasHeld = !!quietly(() => holds(entriesFromEnd(file)));
    version = now;
    return hasHeld;
  };
}
