import { execFileSync } from 'node:child_process';
import { relative, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../support/folder.js';
import { sendAnswers } from '../hooks/support.js';
import { connect, failed } from './client.js';

const PLAN = '# Count\n\n## Go on\n\nEdit a.js.\n';
const reviewIn = ({ text }) => JSON.parse(/Next, call get_feedback with "review": (".*?")/.exec(text)?.[1] ?? text);

async function serving(below = '') {
  const folder = folderWith({ 'main/a.js': 'one\n', 'main/lib/b.js': 'b\n' });
  const user = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...user, ...args], { cwd: folder.path('main'), stdio: 'ignore' });
  git('init', '-b', 'main');
  git('add', '.');
  git('commit', '-m', 'Start');
  const { call } = await connect(folder.path(`main/${below}`));
  /** Answers what a call has opened, and gives what the agent is then told. */
  async function answer(opened, given) {
    const review = reviewIn(await opened);
    sendAnswers(folder, relative(folder.root, resolve(folder.path('main'), review)), given);
    return { review, ...(await call('get_feedback', { review })) };
  }
  return { ...folder, git, call, answer };
}

it('leads from a plan, through a change and its mending, to the report', async () => {
  const { call, answer, write, read } = await serving();
  const { review: plan, text } = await answer(call('review_plan', { text: PLAN }));
  expect(text).toContain(`call review_changes with "plan": ${JSON.stringify(plan)}`);
  expect(await call('review_changes', { plan })).toMatchObject(failed('no changes'));

  write({ 'main/a.js': 'two\n' });
  const objection = { 'a-js': ['change', 'Why two?'], 'go-ahead': 'change' };
  const first = await answer(call('review_changes', { plan }), objection);
  expect(first.text).toMatch(/> Why two\?[\s\S]*not accepted yet\.\nMend the code, and call review_changes again/);
  expect((await call('review_changes', { plan })).text).toContain('is answered already');

  const second = await answer(call('review_changes', { plan, notes: '## Replies\n\n- a-js: It follows one.\n' }));
  expect(second.text).toMatch(/The change is accepted\.\n.*call write_report/);
  expect((await call('write_report', { review: second.review })).text).toContain('APPROVED');
  expect(read(`main/${plan.replace('.review.json', '.report.md')}`)).toMatch(/It follows one[\s\S]*as accepted/);
});

it('asks which worktree, and brings the plan there', async () => {
  const { call, answer, write, git, path, read } = await serving();
  const plan = path(`main/${(await answer(call('review_plan', { text: PLAN }))).review}`);
  git('worktree', 'add', '-b', 'task', path('task'));
  write({ 'task/a.js': 'mine\n', 'main/a.js': 'theirs\n' });
  expect(await call('review_changes', { plan })).toMatchObject(failed(`- ${path('task')}`));

  const { review } = await answer(call('review_changes', { plan, worktree: path('task') }));
  expect(read(relative(path(''), review).replace('.review.json', '.patch'))).toContain('+mine');
  expect((await call('review_changes', { plan, worktree: path('task') })).text).toContain('is answered already');
  expect((await call('write_report', { review })).text).toContain('APPROVED');
});

it('reads nothing above its root', async () => {
  const { call, write, has } = await serving('lib');
  write({ 'main/a.js': 'two\n' });
  expect(await call('review_changes')).toMatchObject(failed('Run the command verdict diff instead.'));
  expect(has('main/.verdict')).toBe(false);
});
