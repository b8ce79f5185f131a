// An agent cuts the middle out of a hook's long message. What would be cut goes to files, each short enough to read whole.

import { join } from 'node:path';
import { VERDICT_FOLDER } from '../../core/index.ts';
import { disk } from '../files/disk.ts';
import { makeVerdictFolder } from '../files/own-folders.ts';

const FOLDER = `${VERDICT_FOLDER}/messages`;
const BYTES_IN_A_FILE = 30_000;
/** They say whose message it is, and whether to go ahead. */
const OPENING_LINES = 2;

/** The lines as one text of at most `room` bytes, or else the way to them. */
export function fitted(lines: string[], room: number, root: string): string {
  const text = lines.join('\n');
  if (Buffer.byteLength(text) <= room) return text;
  const name = join(makeVerdictFolder(root, FOLDER), disk.sha256(text).slice(0, 8));
  const files = pagesOf(lines).map((page, index) => {
    const file = `${name}-${index + 1}.txt`;
    disk.write(file, page);
    return `- ${file}`;
  });
  const notice =
    'The rest is too long for this message. Before anything else, read each of these files whole, in order:';
  return [...lines.slice(0, OPENING_LINES), notice, ...files].join('\n');
}

function pagesOf(lines: string[]): string[] {
  const pages = [{ text: '', bytes: 0 }];
  for (const line of lines) {
    const bytes = Buffer.byteLength(line) + 1;
    const last = pages.at(-1);
    if (last && last.bytes + bytes <= BYTES_IN_A_FILE) {
      last.text += `${line}\n`;
      last.bytes += bytes;
    } else pages.push({ text: `${line}\n`, bytes });
  }
  return pages.map(({ text }) => text);
}
