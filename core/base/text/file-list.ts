import { nameOf } from '../file-names.ts';
import { quote, quoteAll } from './words.ts';

/** Names that tell the files apart: the last part of each path, or all of it where those are the same. */
export function fileNames(documents: readonly { file: string }[]): string {
  const names = documents.map(({ file }) => nameOf(file));
  return new Set(names).size === names.length
    ? quoteAll(names, 'and')
    : documents.map(({ file }) => quote(file, 300)).join(' and ');
}
