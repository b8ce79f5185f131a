// From the paths that differ to the files as a review shows them.

import { isUtf8 } from 'node:buffer';
import { type ChangedFile, type Edit, Failure, type Version } from '../../core/index.ts';
import { attributesOf } from './attributes.ts';
import { contentsOf, isBinary, sizesOf } from './blobs.ts';
import { blobOf, type Entry, type Side, SUBMODULE } from './entries.ts';
import { foldOf } from './folding.ts';
import { MOST, requireFewBytes, requireFewFiles } from './limits.ts';
import { countsOf, editsOf, type Pair } from './line-diff.ts';
import { readable } from './paths.ts';
import { pictureOf } from './pictures.ts';
import type { Scratch } from './scratch.ts';

const pairOf = ({ before, after }: Entry): Pair => [blobOf(before), blobOf(after)];
const blobsOf = (entry: Entry) => pairOf(entry).filter((oid) => oid !== undefined);

export function filesOf(scratch: Scratch, entries: readonly Entry[]): ChangedFile[] {
  const paths = entries.map(({ path }) => path);
  requireFewFiles(paths);
  const reader = new Reader(scratch, entries);
  const attributes = attributesOf(scratch, paths);
  return entries.map((entry) => {
    const file = reader.fileOf(entry);
    if (file.isBinary || file.folded) return file;
    return { ...file, folded: foldOf(file.path, (file.after ?? file.before)?.text, attributes.get(entry.path)) };
  });
}

class Reader {
  private readonly sizes: Map<string, number>;
  private readonly contents: Map<string, Buffer>;
  /** The files whose lines are shown. */
  private readonly texts: Set<Entry>;
  private readonly edits: Map<Entry, Edit[] | undefined>;
  /** For the files that are too large to show. */
  private readonly counts: Map<Entry, ReturnType<typeof countsOf>[number]>;
  private roomForPictures: number = MOST.allPictureBytes;

  constructor(scratch: Scratch, entries: readonly Entry[]) {
    this.sizes = sizesOf(scratch, entries.flatMap(blobsOf));
    const lacking = entries.find((entry) => blobsOf(entry).some((oid) => !this.sizes.has(oid)));
    if (lacking) {
      const advice = 'In a partial clone, git diff with the same revisions fetches it.';
      throw new Failure('file', `The repository lacks a version of ${readable(lacking.path)}. ${advice}`);
    }
    const isHuge = (entry: Entry) => blobsOf(entry).some((oid) => this.sizeOf(oid) > MOST.textBytes);
    const [huge, small] = [entries.filter(isHuge), entries.filter((entry) => !isHuge(entry))];
    const weighed = (entry: Entry) => ({
      path: entry.path,
      bytes: blobsOf(entry).reduce((sum, oid) => sum + this.sizeOf(oid), 0),
    });
    requireFewBytes(small.map(weighed), MOST.allSmallBytes, 'in files that could be shown');
    this.contents = contentsOf(scratch, small.flatMap(blobsOf));
    const texts = small.filter((entry) => !blobsOf(entry).some((oid) => isBinary(this.contents.get(oid) as Buffer)));
    requireFewBytes(texts.map(weighed), MOST.allTextBytes, 'of text, before and after');
    this.texts = new Set(texts);

    const edited = texts.filter((entry) => new Set(blobsOf(entry)).size === 2);
    const [edits, counts] = [editsOf(scratch, edited.map(pairOf)), countsOf(scratch, huge.map(pairOf))];
    this.edits = new Map(edited.map((entry, index) => [entry, edits[index]]));
    this.counts = new Map(huge.map((entry, index) => [entry, counts[index]]));
  }

  fileOf(entry: Entry): ChangedFile {
    const isText = this.texts.has(entry);
    const [before, after] = [entry.before, entry.after].map((side) => side && this.versionOf(side, isText));
    const file = {
      path: readable(entry.path),
      formerPath: entry.formerPath && readable(entry.formerPath),
      before,
      after,
    };
    if (!isText) {
      const counts = this.counts.get(entry);
      return {
        ...file,
        added: 0,
        removed: 0,
        edits: [],
        ...(counts ? { ...counts, folded: 'huge' } : { isBinary: true }),
      };
    }
    const edits = this.edits.get(entry) ?? replacedWhole(before?.text, after?.text);
    const sumOf = (at: 1 | 3) => edits.reduce((sum, edit) => sum + edit[at], 0);
    return { ...file, added: sumOf(3), removed: sumOf(1), edits };
  }

  private sizeOf(oid: string): number {
    return this.sizes.get(oid) ?? 0;
  }

  private versionOf({ oid, mode }: Side, isText: boolean): Version {
    const version = { oid, mode, bytes: this.sizeOf(oid) };
    if (mode === SUBMODULE) return isText ? { ...version, text: `Subproject commit ${oid}\n` } : version;
    const content = this.contents.get(oid);
    if (!content) return version;
    if (isText && isUtf8(content)) return { ...version, text: content.toString() };
    // In Latin-1 each byte is a letter of its own, so that a change in any other encoding still shows.
    if (isText) return { ...version, text: content.toString('latin1'), isLatin1: true };
    const picture = content.length <= this.roomForPictures ? pictureOf(content) : undefined;
    if (picture) this.roomForPictures -= content.length;
    return { ...version, picture };
  }
}

function replacedWhole(before = '', after = ''): Edit[] {
  const linesIn = (text: string) => text.split('\n').length - (text === '' || text.endsWith('\n') ? 1 : 0);
  return before === after ? [] : [[0, linesIn(before), 0, linesIn(after)]];
}
