import { Failure, LIMITS, MIB } from '../../core/index.ts';
import { count, groupBy } from '../../core/toolkit.ts';
import { type GitPath, readable } from './paths.ts';

export const MOST = {
  files: 2000,
  /** Of one version of a file. A larger one is listed without its lines. */
  textBytes: 2 * MIB,
  allTextBytes: 16 * MIB,
  /** With the binary files, which must be read to be told from text. */
  allSmallBytes: 200 * MIB,
  /** Git holds a file in memory to count its lines. */
  countedBytes: 64 * MIB,
  /** Of the files on disk that differ from the index, each of which is read for its id. */
  readBytes: 1024 * MIB,
  allPictureBytes: LIMITS.allPictureBytes,
} as const;

const ADVICE = 'Ignore in git what does not belong to it, or review a part with --staged or a nearer base.';

export function requireFewFiles(paths: readonly GitPath[]): void {
  if (paths.length <= MOST.files) return;
  const folders = groupBy(paths, (path) => path.slice(0, path.indexOf('/') + 1) || './');
  const [folder, { length }] = [...folders].reduce((most, one) => (one[1].length > most[1].length ? one : most));
  const size = `This change has ${count(paths.length, 'file')}, with ${count(length, 'file')} in ${readable(folder)}`;
  throw new Failure('request', [`${size}. A review may have ${count(MOST.files, 'file')}.`, ADVICE]);
}

/** `what` is said of the bytes, as "of text". */
export function requireFewBytes(files: readonly { path: GitPath; bytes: number }[], most: number, what: string): void {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total <= most) return;
  const { path } = files.reduce((largest, one) => (one.bytes > largest.bytes ? one : largest));
  const size = `This change has ${Math.ceil(total / MIB)} MiB ${what}, and a review may have ${most / MIB} MiB.`;
  throw new Failure('request', [`${size} The largest file is ${readable(path)}.`, ADVICE]);
}
