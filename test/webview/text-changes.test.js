import { describe, expect, test } from 'vitest';
import { changedTree } from '../../webview/text/changes.ts';
import { changedLines } from '../../webview/text/code-lines.ts';
import { parseMarkdown } from '../../webview/text/parse.ts';
import { treeOf, wordsIn } from '../../webview/text/token-tree.ts';

const tree = (text) => treeOf(parseMarkdown(text));
const SIGNS = { added: '+', removed: '-' };

function told(branches) {
  return branches
    .map(({ token, children, change }) => {
      const words = token.content + told(children) + (token.block && token.nesting === 1 ? '/' : '');
      return SIGNS[change] ? `[${SIGNS[change]}${words}]` : words;
    })
    .join('')
    .replace(/\/+/g, '/');
}

const without = (branches, change) =>
  branches
    .filter((branch) => branch.change !== change)
    .map((branch) => ({ ...branch, children: without(branch.children, change) }));

describe('the changes to a text', () => {
  test.each([
    ['a word', 'Keep it ten days.', 'Keep it two days.', 'Keep it [-ten][+two] days./'],
    ['a line wrapped elsewhere', 'One two\nthree.', 'One\ntwo three.', 'Onetwo three./'],
    ['emphasis', 'Never delete rows.', 'Never *delete* rows.', 'Never [-delete][+delete] rows./'],
    [
      'a link’s address',
      'Read [this page](http://a.test) first.',
      'Read [this page](http://b.test) first.',
      'Read [-this page][+this page] first./',
    ],
    ['an entry', '1. Cut\n2. Sew\n3. Iron', '1. Cut\n2. Iron', 'Cut/[-Sew/]Iron/'],
    ['the kind of an alert', '> [!TIP]\n> Run it.', '> [!CAUTION]\n> Run it.', '[-Run it./][+Run it./]'],
    ['a cell', '|a|b|\n|-|-|\n|one|two|', '|a|b|\n|-|-|\n|one|six|', 'a/b/one/[-two][+six]/'],
    ['a script without spaces', '十日間保存する', '三日間保存する', '[-十][+三]日間保存する/'],
  ])('marks %s', (_, before, after, expected) => {
    expect(told(changedTree(tree(before), tree(after)))).toBe(expected);
  });

  test('loses no word of either version', () => {
    const blocks = [
      '# Title',
      'Some *plain* words.',
      'Some other `code` words.',
      '- a\n- b c',
      '- a\n- c\n  - d',
      '> quoted words',
      '|x|y|\n|-|-|\n|1|2|',
      '|x|\n|-|\n|3|',
    ];
    const texts = blocks.flatMap((one) => blocks.map((other) => `${one}\n\n${other}`));
    for (const [index, before] of texts.entries()) {
      for (const after of texts.filter((_, other) => (index + other) % 3 === 0)) {
        const changed = changedTree(tree(before), tree(after));
        expect(wordsIn(without(changed, 'removed'))).toBe(wordsIn(tree(after)));
        expect(wordsIn(without(changed, 'added'))).toBe(wordsIn(tree(before)));
      }
    }
  });

  test('marks code by the line, also where the code is itself a diff', () => {
    const lines = changedLines('+a\n-b\n', '+a\n-c\n', 'diff').map(({ runs, change }) => [runs[0].text, change]);
    expect(lines).toEqual([
      ['+a\n', undefined],
      ['-b\n', 'removed'],
      ['-c\n', 'added'],
    ]);
  });
});
