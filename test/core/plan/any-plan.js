// Plans of every make, for property tests.
import fc from 'fast-check';

const WORDS = [
  'soil',
  'Rake',
  'größer',
  'грядка',
  '種をまく',
  'ماء',
  'מים',
  'बीज',
  '🌱🌿',
  'x_1',
  '42',
  'added',
  'e\u0301',
];
const MARKUP = [
  '**firm**',
  '`a | b`',
  '~~old~~',
  '[map][site]',
  '[site]',
  '[a](https://example.org/b)',
  '<b>',
  '&',
  '\\',
];
/** What a review may not hold. */
const FORBIDDEN = [
  'postgres://app:app@localhost/db',
  `sk-${'a1'.repeat(12)}`,
  '[[fill in: later]]',
  'sk-**abcdefghij**klmnopqrstu',
];

const oneOf = (values) => fc.constantFrom(...values);
const listOf = (value, most, least = 1) => fc.array(value, { minLength: least, maxLength: most });
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

export function plansOf({ hasForbidden = true } = {}) {
  const word = weighted([12, oneOf(WORDS)], [3, oneOf(MARKUP)], [hasForbidden ? 1 : 0, oneOf(FORBIDDEN)]);
  const line = listOf(word, 7).map((words) => words.join(' '));
  const times = weighted([6, fc.integer({ min: 1, max: 3 })], [1, fc.integer({ min: 100, max: 400 })]);
  const lines = fc.tuple(line, times).map(([text, length]) => Array.from({ length }, (_, n) => `${text} n${n}`));
  const longLine = fc.tuple(lines, oneOf([' ', ''])).map(([all, space]) => all.join(' ').replaceAll(' ', space));
  const prefixed = (prefixes) =>
    fc.tuple(oneOf(prefixes), lines).map(([prefix, all]) => all.map((one) => prefix + one).join('\n'));

  const fence = fc
    .tuple(oneOf(['```', '~~~', '````']), oneOf(['', 'js', 'mermaid']), fc.oneof(lines, listOf(longLine, 1)))
    .map(([marks, language, code]) => {
      const inner = marks === '```' ? ['# no heading'] : ['```sh', '# no heading', '```'];
      return [marks + language, ...inner, ...code, marks].join('\n');
    });
  const table = lines.map((rows) =>
    ['| Head | Cell |', '| --- | :-: |', ...rows.map((row) => `| ${row} | x |`)].join('\n'),
  );
  const nested = fc
    .tuple(
      oneOf([
        ['1. Step\n\n', '   '],
        ['', '> '],
      ]),
      fc.oneof(fence, table),
    )
    .map(([[opening, margin], text]) => opening + text.replace(/^/gm, margin));
  const odd = oneOf([
    'Tests',
    'Go ahead',
    'Added 2',
    '1.',
    'Step 2',
    '',
    '***',
    '\u200b',
    '`',
    'x_2',
    'Replies to mail',
  ]);
  const heading = fc
    .tuple(fc.integer({ min: 1, max: 6 }), weighted([5, line], [3, odd], [1, longLine]))
    .map(([level, words]) => `${'#'.repeat(level)} ${words}`);

  const block = weighted(
    [6, heading],
    [1, line.map((words) => `${words}\n===`)],
    [3, prefixed(['', '> ', '    '])],
    [2, prefixed(['- ', '- [ ] ', '1. '])],
    [1, longLine],
    [2, fence],
    [1, table],
    [1, nested],
    [1, oneOf(['---', '[site]: https://example.org/site "The site"', '<!-- aside -->', '```\nleft open'])],
  );
  const frontMatter = oneOf(['', '', '---\nowner: soil\nnote: "```"\n---\n', '+++\nowner = "soil"\n+++\n']);
  const title = oneOf(['', '# Garden\n\n', '[site]: https://example.org/first\n# Garden\n\n']);
  const plan = fc
    .tuple(frontMatter, title, listOf(block, 12))
    .map(([a, b, blocks]) => `${a}${b}${blocks.join('\n\n')}\n`);
  return { plan, block };
}
