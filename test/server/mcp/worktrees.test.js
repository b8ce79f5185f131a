import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { feedback, plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { projectWith } from '../../support/waiting.js';
import { connect } from './client.js';

const BROKEN = plan({ 'items/0/sectionId': 'gone' });
const OBJECTION = feedback(plan(), { verdicts: { beds: 'disagree' } });

/** A repository in `main` with a sound review. The worktree is added once the server runs. */
async function entering(worktree, { below = '' } = {}) {
  const folder = folderWith({ [`main/${below}a.review.json`]: plan(), 'main/top.txt': '' });
  const user = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...user, ...args], { cwd: folder.path('main'), stdio: 'ignore' });
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'Start');
  const { call } = await connect(folder.path(`main/${below}`));
  await call('check');
  git('worktree', 'add', '-b', 'task', folder.path(worktree));
  return { ...folder, call };
}

describe.each(['main/.claude/worktrees/task', 'task'])('in the worktree %s', (worktree) => {
  const own = `${worktree}/a.review.json`;

  it('a broken review is not called clean, however it is named', async () => {
    const { call, write, path } = await entering(worktree);
    write({ [own]: BROKEN });
    for (const paths of [undefined, ['.'], ['a.review.json'], [path(own)], [path(worktree)]]) {
      const { text, isError } = await call('check', { paths });
      expect(text).toMatch(/task\/a\.review\.json:\d+:\d+: error sections-resolve[\s\S]*: 1 error, 0 warnings\.$/);
      expect(text).toContain(path(worktree));
      expect(isError).toBe(false);
    }
    expect((await call('check', { paths: [path('main')] })).text).toContain('Checked 1 file: no problems.');
  });

  it('no tool guesses which file is meant', async () => {
    const { call, write, path, names } = await entering(worktree);
    write({ 'main/a.feedback.json': OBJECTION, [`${worktree}/b.review.json`]: plan({ id: 'b' }) });
    const before = names('main');
    for (const tool of ['get_feedback', 'open_review', 'start_next_round', 'write_report']) {
      const { text, isError } = await call(tool, { review: 'a.review.json', pause: true });
      expect(text).toContain(`Give the full path. It is found at:\n- ${path('main/a.review.json')}\n- ${path(own)}`);
      expect(isError).toBe(true);
    }
    expect(names('main')).toEqual(before);
    expect((await call('get_feedback', { review: 'b.review.json' })).text).toContain('Give the full path');
    expect((await call('get_feedback', { review: path(own) })).text).toContain(`pending: ${path(own)}`);
    expect((await call('get_feedback', { review: path('main/a.review.json') })).text).toMatch(/^answered/);
  });

  it('its answers, refs, rounds and plans are its own', async () => {
    const { call, write, path, has } = await entering(worktree);
    const withRef = plan({ id: 'b', 'items/0/ref': 'src/new.js:1' });
    write({
      [`${worktree}/b.review.json`]: withRef,
      [`${worktree}/src/new.js`]: 'one\n',
      [`${worktree}/a.feedback.json`]: OBJECTION,
    });
    expect((await call('check', { paths: ['b.review.json'] })).text).toContain('no problems');
    expect((await call('get_feedback', { review: path('main/a.review.json') })).text).toMatch(/^pending/);
    expect((await call('start_next_round', { review: path(own) })).text).toContain(
      `Edit ${path(worktree)}/garden-r2.review.json`,
    );
    const { text } = await call('review_plan', { text: '# Plan\n\nDig.\n', worktree: path(worktree) });
    expect(text).toContain(`"review": "${path(worktree)}/.verdict/task-1.review.json"`);
    expect(has('main/.verdict')).toBe(false);
  });
});

it('a path that only the first folder has needs no more', async () => {
  const { call, write } = await entering('task');
  write({ 'main/b.review.json': plan({ id: 'b' }) });
  expect((await call('get_feedback', { review: 'b.review.json' })).text).toMatch(/^pending/);
});

it('a root below the top reaches the same folder of a worktree, and no more of it', async () => {
  const { call, path } = await entering('task', { below: 'app/' });
  expect((await call('check', { paths: [path('task/app')] })).text).toContain('Checked 1 file');
  expect((await call('check', { paths: [path('task/top.txt')] })).text).toContain('leads out of');
});

it('a folder that is no longer a worktree is outside', async () => {
  const { call, path } = await entering('task');
  rmSync(path('task/.git'));
  expect((await call('check', { paths: [path('task/a.review.json')] })).text).toContain('leads out of');
  expect((await call('get_feedback', { review: 'a.review.json' })).text).toMatch(/^pending: a\.review/);
});

describe('on a disk that ignores case', () => {
  const preload = fileURLToPath(new URL('../../support/ignore-case.cjs', import.meta.url));
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  const files = { 'Docs/Garden.review.json': plan(), 'Docs/Garden.feedback.json': OBJECTION };

  it('a path in another case finds its answers', async () => {
    const { root, path } = folderWith(files);
    const { call } = await connect(root, { env });
    for (const review of ['docs/garden.review.json', path('Docs/Garden.review.json').toUpperCase()]) {
      expect((await call('get_feedback', { review })).text).toMatch(/^answered: Docs\/Garden\.feedback\.json/);
      expect((await call('check', { paths: [review] })).text).toContain('Checked 2 files: no problems.');
    }
  });

  it('so does verdict open', async () => {
    const command = projectWith(files).openWith(env, 'docs/garden.review.json', '--timeout', '0');
    expect(await command.ended).toMatchObject({ status: 1 });
  });
});
