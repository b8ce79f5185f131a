import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchOf } from '../../../core/features/change/patch.ts';
import { folderWith } from '../../support/folder.js';
import { changeBetween } from './support.js';

const anyText = fc
  .array(fc.constantFrom('a\n', 'b\n', 'c\r\n', '\n', '-- d\n', 'e'), { maxLength: 30, size: 'max' })
  .map((lines) => lines.join(''));

test('git applies the kept patch, and gets the new side', () => {
  const pairs = fc.sample(fc.tuple(fc.option(anyText, { nil: undefined }), fc.option(anyText, { nil: undefined })), {
    seed: 17,
    numRuns: 200,
  });
  const side = (at) =>
    Object.fromEntries(pairs.flatMap((pair, index) => (pair[at] === undefined ? [] : [[`é ${index}.txt`, pair[at]]])));
  const folder = folderWith(side(0));
  execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn'], {
    cwd: folder.root,
    input: patchOf(changeBetween(side(0), side(1)).files),
  });
  expect(Object.fromEntries(folder.names().map((name) => [name, folder.read(name)]))).toEqual(side(1));
});
