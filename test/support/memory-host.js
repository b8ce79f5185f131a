import { posix } from 'node:path';
import { readDocument } from '../../core/document/read.ts';

export const NOW = Date.parse('2030-01-15T12:00:00Z');

export const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content, null, 2));

/**
 * A workspace in memory. `files` maps paths to text or JSON values; those that end in `.json` are documents,
 * and the others are code that refs can point at. With `root: false` there is no project folder.
 */
export function memoryHost(files = {}, { now = NOW, root = true } = {}) {
  const texts = new Map(Object.entries(files).map(([file, content]) => [file, textOf(content)]));
  const documents = [...texts].flatMap(([file, text]) => (file.endsWith('.json') ? [readDocument(file, text)] : []));
  const lookUp = (path) => {
    if (posix.normalize(path).startsWith('..') || posix.isAbsolute(path)) return 'outside';
    const text = texts.get(posix.normalize(path));
    return text === undefined ? 'missing' : { lines: text.trimEnd().split('\n').length };
  };
  return {
    now: () => now,
    project: () => (root ? lookUp : undefined),
    documentsInFolder: (file) => documents.filter((other) => posix.dirname(other.file) === posix.dirname(file)),
    documentsInWorkspace: () => documents,
    documents,
    get: (file) => documents.find((document) => document.file === file),
  };
}
