import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import markdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { scripts } from '../../package.json';
import { PROJECT } from '../../scripts/editor/profile.mjs';

const read = (file) => readFileSync(join(PROJECT, file), 'utf8');
const tokensOf = (file) => markdownIt().parse(read(file), {});
const pagesIn = (folder) =>
  readdirSync(join(PROJECT, folder)).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));

function linksIn(page) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((address) => !address.startsWith('https:'))
    .map((address) => {
      const [path, heading] = address.split('#');
      return { file: path ? join(dirname(page), path) : page, heading };
    });
}

function headingsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

const leadsSomewhere = ({ file, heading }) =>
  existsSync(join(PROJECT, file)) && (!heading || headingsOf(file).includes(heading));

it.each(['README.md', ...pagesIn('docs'), ...pagesIn('media/tour')])('%s has no dead link or picture', (page) => {
  expect(linksIn(page).filter((link) => !leadsSomewhere(link))).toEqual([]);
});

it('links to every page from the README', () => {
  expect(linksIn('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(pagesIn('docs')));
});

it('explains every npm script that a person runs', () => {
  const listed = [...read('docs/development.md').matchAll(/^\| `npm (?:run )?(\S+)`/gm)].map(([, name]) => name);
  expect([...listed, 'prepare'].sort()).toEqual(Object.keys(scripts).sort());
});
