import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';

const NO_PROBLEMS = { status: 0, stderr: '', stdout: expect.stringContaining('no problems') };

/** The command as a .vsix or an agent's set-up has it: without any cache. */
function installed() {
  const built = (name) => [`dist/${name}`, readFileSync(join(dirname(CLI), name))];
  const folder = folderWith({
    ...Object.fromEntries(['cli.js', 'check.js', 'commands.js'].map(built)),
    'a.review.json': plan(),
  });
  const run = (...args) =>
    spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd: folder.root, encoding: 'utf8' });
  return { ...folder, run, check: () => run('check', 'a.review.json') };
}

it('writes its cache at the first check, and then leaves it alone', () => {
  const folder = installed();
  expect(folder.check()).toMatchObject(NO_PROBLEMS);
  const [cache, ...others] = folder.names('dist/cache');
  const { ino } = statSync(folder.path(`dist/cache/${cache}`));
  expect(folder.check()).toMatchObject(NO_PROBLEMS);
  expect([others, statSync(folder.path(`dist/cache/${cache}`)).ino]).toEqual([[], ino]);
});

it('writes none for a call that checks nothing', () => {
  const folder = installed();
  expect([folder.run('check', '--help').status, folder.run('check', 'none.json').status]).toEqual([0, 2]);
  expect(folder.has('dist/cache')).toBe(false);
});

it('never runs the cache of an older build of the same length', () => {
  const folder = installed();
  folder.check();
  const code = folder.read('dist/check.js');
  folder.write({ 'dist/check.js': code.replace(/\w{12}/, '0'.repeat(12)).replace('no problems', 'NO PROBLEMS') });
  expect(folder.check().stdout).toContain('NO PROBLEMS');
});

it('replaces a cache that V8 refuses', () => {
  const folder = installed();
  folder.check();
  const cache = `dist/cache/${folder.names('dist/cache')[0]}`;
  folder.write({ [cache]: 'damaged' });
  expect(folder.check()).toMatchObject(NO_PROBLEMS);
  expect(folder.read(cache)).not.toBe('damaged');
});

it('works where no cache can be written', () => {
  const folder = installed();
  folder.write({ 'dist/cache': 'in the way' });
  expect(folder.check()).toMatchObject(NO_PROBLEMS);
});

it('works where its cache cannot be read or replaced, and leaves nothing behind', () => {
  const folder = installed();
  folder.check();
  const [cache] = folder.names('dist/cache');
  rmSync(folder.path(`dist/cache/${cache}`));
  mkdirSync(folder.path(`dist/cache/${cache}`));
  expect(folder.check()).toMatchObject(NO_PROBLEMS);
  expect(folder.names('dist/cache')).toEqual([cache]);
});

it('keeps the caches of two kinds of machine apart', () => {
  const folder = installed();
  folder.check();
  const elsewhere = "Object.defineProperty(process, 'arch', { value: 'another' });";
  folder.write({ 'dist/cli.js': folder.read('dist/cli.js').replace(/^#!.*/, elsewhere) });
  expect(folder.check()).toMatchObject(NO_PROBLEMS);
  expect(folder.names('dist/cache')).toHaveLength(2);
});
