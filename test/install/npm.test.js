// The `verdict` command, installed by npm outside the checkout. The .vsix is what test/editor runs on.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { PROJECT } from '../../scripts/editor/profile.mjs';
import { feedback, flow, plan } from '../support/fixtures.js';
import { folderWith } from '../support/folder.js';

const NOT_COMMITTED = /^(?:node_modules|dist|\.git|\.cache|\w+\.generated\.js)$|\.(?:vsix|tgz)$/;
// Those that `npm test` itself was given would point this npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_.*(?:prefix|package)/i.test(name)),
);
const run = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** From a copy: npm 10 builds when it packs, whatever it is told, and other tests are running `dist/` meanwhile. */
function tarball() {
  const copy = folderWith();
  cpSync(PROJECT, copy.root, { recursive: true, filter: (path) => !['node_modules', '.git'].includes(basename(path)) });
  symlinkSync(join(PROJECT, 'node_modules'), copy.path('node_modules'), 'junction');
  const { root } = folderWith();
  run(`npm pack --ignore-scripts "${copy.root}"`, root);
  return join(root, readdirSync(root)[0]);
}

/** A repository of its own, so that it is today's files that are tested, committed or not. */
function gitAddress() {
  const { root } = folderWith();
  cpSync(PROJECT, root, { recursive: true, filter: (path) => !NOT_COMMITTED.test(basename(path)) });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']]) {
    execFileSync('git', args, { cwd: root, stdio: 'pipe' });
  }
  return `git+${pathToFileURL(root)}`;
}

it.each([
  ['the packed tarball', tarball],
  ['a git address', gitAddress],
])('installs from %s, and does its job', (_, source) => {
  const project = folderWith({
    'package.json': { private: true },
    'Übung 1/a.review.json': plan(),
    'Übung 1/a.feedback.json': feedback(plan(), { verdicts: { beds: 'disagree' } }),
    'slip.review.json': flow({ id: 'slip', 'flow/start': 'shelv' }),
  });
  run(`npm install --prefer-offline --no-audit --no-fund "${source()}"`, project.root);
  const verdict = (args) => run(`npx --no verdict ${args}`, project.root);

  expect(readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['verdict']);
  expect(verdict('check "Übung 1"')).toContain('1 settled, 1 open');
  const failure = { status: 1, stdout: expect.stringContaining('Did you mean "shelf"?') };
  expect(() => verdict('check slip.review.json')).toThrow(expect.objectContaining(failure));
  verdict('render "Übung 1/a.review.json" page.html');
  expect(project.read('page.html')).toContain('Three raised beds');
  verdict('next "Übung 1/a.review.json" next.json');
  expect(project.json('next.json').items).toMatchObject([{ id: 'beds' }]);
});
