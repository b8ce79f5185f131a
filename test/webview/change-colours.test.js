import { expect, test } from 'vitest';
import { colouredLine } from '../../webview/change/colours.ts';

const prose = Array.from({ length: 200 }, (_, index) => (index % 2 ? '' : 'return to the words that go on'));

test.each([
  ['a.js', 'const text = `', '`;', 'hljs-string'],
  ['a.py', 'text = """', '"""', 'hljs-string'],
  ['a.c', '/*', '*/', 'hljs-comment'],
])('a long string or comment in %s keeps its colour to its end', (path, opening, closing, scope) => {
  const lines = [opening, ...prose, closing, '', 'return 1'];
  expect(colouredLine(path, lines, 199)).toEqual([{ text: prose[0], scope }]);
  expect(colouredLine(path, lines, 203)[0]).toEqual({ text: 'return', scope: 'hljs-keyword' });
});
