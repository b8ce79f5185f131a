import { describe, expect, it } from 'vitest';
import { folderWith } from '../../support/folder.js';
import { startWaiting } from '../../support/waiting.js';
import { repositoryWith } from './support.js';

function branched() {
  const repository = repositoryWith({ 'first.txt': '1\n' });
  const { git, commit, write } = repository;
  git('branch', 'work');
  commit({ 'trunk.txt': '2\n' });
  git('switch', 'work');
  commit({ 'committed.txt': '3\n' });
  write({ 'staged.txt': '4\n', 'first.txt': '5\n', 'src/untracked.txt': '6\n', 'intended.txt': '7\n' });
  git('add', 'staged.txt');
  git('add', '--intent-to-add', 'intended.txt');
  return repository;
}

const UNCOMMITTED = ['first.txt', 'intended.txt', 'src/untracked.txt', 'staged.txt'];

describe('verdict diff', () => {
  it.each([
    [[], UNCOMMITTED, /^Everything since HEAD \(\w{7}\)$/],
    [['--staged'], ['staged.txt'], /^Everything staged since HEAD/],
    [['main'], ['committed.txt', ...UNCOMMITTED], /^Everything since main/],
    [['main', '--staged'], ['committed.txt', 'staged.txt'], /^Everything staged since main/],
    [['main', 'work'], ['committed.txt', 'trunk.txt'], /^From main \(\w{7}\) to work \(\w{7}\)$/],
    [['main..'], ['committed.txt', 'trunk.txt'], /^From main .* to HEAD/],
    [['main...work'], ['committed.txt'], /^From main .* to work/],
  ])('compares with %j', (args, paths, label) => {
    const round = branched().diff(...args);
    expect(round.asked).toEqual(paths);
    expect(round.label).toMatch(label);
  });

  it('works before the first commit', () => {
    const { write, diff } = repositoryWith();
    write({ 'a.txt': 'a\n' });
    expect(diff()).toMatchObject({ asked: ['a.txt'], label: 'Everything, before the first commit' });
  });

  it('takes the whole repository from a subfolder, and a worktree by itself', () => {
    const { verdictIn, path, git } = branched();
    const below = verdictIn({ cwd: path('src') }, 'diff', '--no-open').stdout.trim();
    expect(below).toBe(path('.verdict/work.diff-1.review.json'));
    const other = folderWith();
    git('worktree', 'add', other.root, 'main');
    other.write({ 'trunk.txt': 'other\n' });
    const file = verdictIn({ cwd: other.root }, 'diff', '--no-open').stdout.trim();
    expect(other.json(file).items.map(({ title }) => title)).toEqual(['trunk.txt', 'Accept this change']);
  });

  it('leaves out its folder and the notes, also in a round that has none', () => {
    const { write, diff, answer, commit } = repositoryWith({ 'a.txt': 'a\n' });
    write({ 'a.txt': 'b\n', 'notes.md': '## Why\n\nSee `a.txt`.\n' });
    const first = diff('--dir', 'reviews', '--notes', 'notes.md');
    expect([first.asked, first.stderr]).toEqual([['Why'], '']);
    answer(first.file, 'go-ahead');
    write({ 'a.txt': 'c\n', 'reviews/work.js': '' });
    commit();
    const second = diff('--dir', 'reviews');
    expect(second.counts).toEqual({ 'a.txt': '+1 -1' });
    expect(second.stderr).toContain('reviews/ holds the rounds, so it is left out, with work.js.');
  });

  it('does not go on leaving out a file of the project’s that once was the notes', () => {
    const { write, diff, answer } = repositoryWith({ 'a.txt': 'a\n', 'docs/api.md': '## API\n' });
    write({ 'a.txt': 'b\n' });
    answer(diff('--notes', 'docs/api.md').file, 'go-ahead');
    write({ 'docs/api.md': '## Another API\n' });
    expect(diff().asked).toContain('docs/api.md');
  });

  it('shows a file whole once a wider base brings in commits that were never seen', () => {
    const { write, diff, answer } = branched();
    write({ 'committed.txt': '3\nseen\n' });
    answer(diff().file, 'go-ahead');
    write({ 'committed.txt': '3\nseen\nmore\n' });
    const { added, lastLook } = diff('main').byPath['committed.txt'];
    expect([added, lastLook]).toEqual([3, undefined]);
  });

  it('says that a file is no longer UTF-8, which its lines do not show', () => {
    const { write, diff, answer, json } = repositoryWith({ 'a.txt': 'a\n' });
    write({ 'a.txt': 'café\n' });
    answer(diff().file);
    write({ 'a.txt': Buffer.from('café\nmore\n', 'latin1') });
    const { file, byPath } = diff();
    expect([json(file).items[0].summary, byPath['a.txt'].lastLook]).toEqual(['Not UTF-8, +2 −1.', undefined]);
  });

  it('says what was edited while the accepted review was open', async () => {
    const { root, home, diff, answer, write, verdict } = branched();
    const { file } = diff();
    const waiting = startWaiting({ cwd: root, home: home.root }, 'diff', '--browser');
    await waiting.address();
    write({ 'first.txt': 'unseen\n' });
    answer(file);
    expect((await waiting.ended).stdout).toContain('first.txt has changed. That is not accepted');
    write({ 'first.txt': '5\n' });
    expect(verdict('diff').stdout).toMatch(/^The change is accepted(?!.*not accepted)/s);
  });

  it('says what is wrong with a call', () => {
    const { refusal, verdictIn, git, commit } = repositoryWith({ 'a.txt': 'a\n' });
    expect(refusal()).toMatch(/^There are no changes to review. Compared: Everything since HEAD/);
    expect(refusal('nowhere')).toBe('"nowhere" is no branch, tag or commit of this repository.\n');
    expect(refusal('--', '--output=x')).toContain('"--output=x" is no branch');
    expect(refusal('HEAD', 'HEAD', '--staged')).toContain('nothing is staged');
    expect(refusal('--dir', '.')).toContain('cannot be the whole project');
    expect(refusal('--plan', 'none.review.json')).toBe('There is no file none.review.json.\n');
    expect(verdictIn({ PATH: folderWith().root }, 'diff').stderr).toContain('there is no git on the PATH');
    expect(verdictIn({ cwd: folderWith().root }, 'diff').stderr).toContain('is not in a git repository');
    git('switch', '--orphan', 'apart');
    commit({ 'b.txt': '' });
    expect(refusal('main')).toContain('"main" and "HEAD" have no commit in common.');
  });

  it.each([
    ['a.txt', ['a.txt']],
    ['.', ['.']],
    ['../docs', ['../docs']],
    ['a.txt', ['HEAD', '--', 'a.txt']],
  ])('says that the path %s is no revision, in %j', (path, args) => {
    const { root, verdictIn } = repositoryWith({ 'src/a.txt': 'a\n', 'docs/b.txt': 'b\n' });
    expect(verdictIn({ cwd: `${root}/src` }, 'diff', ...args).stderr.split('\n')).toEqual([
      `"${path}" is no branch, tag or commit of this repository.`,
      'A change cannot be narrowed by a path. Stage those files, and review what is staged.',
      '',
    ]);
  });

  it('waits, and says how to reply', async () => {
    const { root, home, diff, answer, verdict } = branched();
    expect(verdict('diff', '--timeout', '0').status).toBe(3);
    const waiting = startWaiting({ cwd: root, home: home.root }, 'diff', '--browser');
    await waiting.address();
    answer(diff().file, 'go-ahead');
    const { status, stdout } = await waiting.ended;
    expect(status).toBe(1);
    expect(stdout).toMatch(/^The change is not accepted yet.*Mend the code, and run the same command again/s);
    for (const printed of [stdout, verdict('open', diff().file).stdout]) {
      expect(printed).toMatch(/\nGive the notes as a file: add --notes FILE.md to verdict diff.\n$/);
    }
  });
});
