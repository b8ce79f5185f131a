import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchParser } from '../../scripts/command-bundle.mjs';

const require = createRequire(import.meta.url);
const LIBRARY = require.resolve('markdown-it');

function patchedLibrary() {
  const module = { exports: {} };
  const run = new Function('module', 'exports', 'require', patchParser(readFileSync(LIBRARY, 'utf8')));
  run(module, module.exports, createRequire(LIBRARY));
  return module.exports;
}

test("the command's Markdown parser reads any text as the library does", () => {
  const [patched, plain] = [patchedLibrary(), require(LIBRARY)].map((MarkdownIt) => new MarkdownIt());
  const piece = fc.constantFrom(
    '\n',
    '\n',
    ' ',
    '\t',
    'a',
    'bc',
    '種',
    '# ',
    '- ',
    '> ',
    '```',
    '|',
    '---',
    '*',
    '&auml;',
    '[a]',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const tokensBy = (parser) => JSON.stringify(parser.parse(pieces.join(''), {}));
    expect(tokensBy(patched)).toBe(tokensBy(plain));
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('a patch that no longer fits stops the build', () => {
  expect(() => patchParser('')).toThrow("matches none of markdown-it's code");
});
