import { expect, it } from 'vitest';
import { MIB } from '../../../core/base/limits.ts';
import { DocumentCache } from '../../../core/document/document-cache.ts';

const documentOf = (file, mebibytes) => ({ file, source: { text: { length: mebibytes * MIB } } });
const held = (cache, ...files) => files.filter((file) => cache.get(file));

it('holds the newest spare documents that it has room for', () => {
  const cache = new DocumentCache();
  for (const file of ['a', 'b', 'c']) cache.addSpare(documentOf(file, 10));
  cache.addSpare(documentOf('huge', 30));
  expect(held(cache, 'a', 'b', 'c', 'huge')).toEqual(['b', 'c']);
});

it('holds what this piece of work and the one before have used, whatever its size', () => {
  const cache = new DocumentCache();
  for (const file of ['a', 'b', 'c']) {
    cache.release();
    cache.use(documentOf(file, 30));
  }
  expect(held(cache, 'a', 'b', 'c')).toEqual(['b', 'c']);
});
