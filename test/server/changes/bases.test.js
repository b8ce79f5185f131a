import { describe, expect, it } from 'vitest';
import { cloneOf, numbered, repositoryWith } from './support.js';

const FILES = { 'a.txt': numbered(30), 'b.txt': numbered(30), 'old.txt': 'old\n' };
const PLAN = '# Work\n\n## First\n\nEdit `a.txt`.\n\n## Second\n\nAdd `new.txt`.\n';
const edited = (...lines) =>
  lines.reduce((text, line) => text.replace(`line ${line}\n`, `edit ${line}\n`), numbered(30));

/** `waits` is whether a command sees the go-ahead. */
function agreed(repository, { waits = true } = {}) {
  repository.write({ 'plan.md': PLAN });
  const plan = repository.verdict('plan', 'plan.md', '--no-open').stdout.trim();
  repository.answer(plan);
  if (waits) expect(repository.verdict('plan', 'plan.md').status).toBe(0);
  return plan;
}

describe('a change since a plan was agreed', () => {
  it('has the commits since, and nothing that was uncommitted then', () => {
    const repository = repositoryWith(FILES);
    const { write, remove, commit, diff, git } = repository;
    write({ 'a.txt': edited(1), 'scrap.txt': 'mine\n' });
    remove('old.txt');
    const plan = agreed(repository);
    write({ 'a.txt': edited(1, 10) });
    commit();
    git('gc', '--quiet', '--prune=now');
    write({ 'new.txt': 'new\n' });
    const { counts, stderr, label } = diff('--plan', plan);
    expect([counts, stderr]).toEqual([{ 'a.txt': '+1 -1', 'new.txt': '+1 -0' }, '']);
    expect(label).toMatch(/^Everything since the plan was agreed/);
  });

  it('passes the gate whether or not what was uncommitted then is there, and with notes beside it', () => {
    const repository = repositoryWith(FILES);
    const { write, diff, answer, verdict, remove } = repository;
    write({ 'scrap.txt': 'mine\n' });
    const plan = agreed(repository);
    write({ 'a.txt': edited(10), 'new.txt': 'new\n', 'notes.md': '## Why\n\nSee `a.txt`.\n' });
    answer(diff('--plan', plan, '--notes', 'notes.md').file);
    const gate = () => verdict('check', '.verdict', '--require-settled');
    expect(gate().status).toBe(0);
    write({ 'scrap.txt': 'edited\n' });
    expect(gate().stdout).toContain('scrap.txt has changed');
    remove('scrap.txt');
    expect(gate().status).toBe(0);
  });

  it('has the work that was done before any command saw the go-ahead', () => {
    const repository = repositoryWith(FILES);
    const plan = agreed(repository, { waits: false });
    repository.write({ 'a.txt': edited(10) });
    repository.remove('old.txt');
    repository.verdict('plan', 'plan.md');
    expect(repository.diff('--plan', plan).counts).toEqual({ 'a.txt': '+1 -1', 'old.txt': '+0 -1' });
  });

  it('goes by the time of the go-ahead if there is no record, and says so', async () => {
    const repository = repositoryWith(FILES);
    const plan = agreed(repository, { waits: false });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    repository.commit({ 'a.txt': edited(10) });
    const { counts, stderr } = repository.diff('--plan', plan);
    expect(Object.keys(counts).sort()).toEqual(['a.txt', 'plan.md']);
    expect(stderr).toContain('There is no record of the code as it was');
  });

  it('works before the first commit, and without the contents that were kept', () => {
    const repository = repositoryWith();
    const plan = agreed(repository);
    repository.write({ 'a.txt': 'a\n' });
    repository.commit();
    expect(repository.diff('--plan', plan).counts).toEqual({ 'a.txt': '+1 -0' });
    repository.commit({ 'plan.md': 'Done.\n' });
    repository.git('checkout', '--orphan', 'afresh');
    repository.git('branch', '-D', 'main');
    repository.commit();
    repository.git('reflog', 'expire', '--expire=now', '--all');
    repository.git('gc', '--quiet', '--prune=now');
    repository.remove('.verdict/bases');
    expect(repository.diff('--plan', plan).stderr).toContain(
      'What was uncommitted in plan.md before the change is not kept',
    );
  });

  it('keeps both what was uncommitted and what upstream did out of one file', () => {
    const origin = repositoryWith(FILES);
    const clone = cloneOf(origin);
    clone.write({ 'a.txt': edited(1) });
    const plan = agreed(clone);
    clone.commit({ 'a.txt': edited(1, 10) });
    origin.commit({ 'a.txt': edited(20) });
    clone.git('pull', '--rebase');
    const first = clone.diff('--plan', plan);
    expect(first.byPath['a.txt'].edits).toEqual([[9, 1, 9, 1]]);
    clone.answer(first.file, 'go-ahead');
    clone.write({ 'new.txt': 'new\n' });
    expect(clone.diff('--plan', plan).counts).toEqual({ 'a.txt': '+1 -1', 'new.txt': '+1 -0' });
  });
});

describe('a later round', () => {
  function sentBack(repository) {
    repository.write({ 'a.txt': edited(10), 'new.txt': 'new\n' });
    repository.answer(repository.diff().file, 'go-ahead');
    repository.commit();
    return repository;
  }
  const WHOLE = { 'a.txt': '+1 -1', 'new.txt': '+2 -0' };
  function mended({ write, diff }) {
    write({ 'new.txt': 'new\nmended\n' });
    return diff();
  }

  it('has the whole change after a commit', () => {
    expect(mended(sentBack(repositoryWith(FILES)))).toMatchObject({ counts: WHOLE, asked: ['new.txt'] });
  });

  it.each(['--rebase', '--no-rebase'])('has nothing of upstream after a pull with %s', (how) => {
    const origin = repositoryWith(FILES);
    const clone = cloneOf(origin);
    clone.commit({ 'earlier.txt': 'not pushed\n' });
    sentBack(clone);
    origin.commit({ 'a.txt': `top\n${numbered(30)}`, 'theirs.txt': 'theirs\n' });
    clone.git('pull', how, '--no-edit');
    const { counts, stderr, asked, label } = mended(clone);
    expect(counts).toEqual(WHOLE);
    expect(asked).toEqual(['new.txt']);
    expect(stderr).toContain('The change leaves out 1 commit from upstream');
    expect(label).toMatch(/, without 1 commit from upstream$/);
  });

  it('has nothing of the local trunk after a rebase', () => {
    const repository = repositoryWith(FILES);
    const { git, commit } = repository;
    git('switch', '--create', 'work');
    sentBack(repository);
    git('switch', 'main');
    commit({ 'b.txt': edited(5) });
    git('rebase', 'main', 'work');
    expect(mended(repository).counts).toEqual(WHOLE);
  });

  it('keeps its own commits once they are pushed, and others have built on them', () => {
    const origin = repositoryWith(FILES);
    origin.git('config', 'receive.denyCurrentBranch', 'updateInstead');
    const clone = sentBack(cloneOf(origin));
    clone.git('push');
    expect(mended(clone).counts).toEqual(WHOLE);
    origin.commit({ 'a.txt': edited(10, 20), 'theirs.txt': 'theirs\n' });
    clone.git('pull');
    expect(mended(clone).counts).toEqual(WHOLE);
  });

  it('keeps commits that were made on the trunk before the work moved to a branch', () => {
    const repository = repositoryWith(FILES);
    const plan = agreed(repository);
    repository.commit({ 'a.txt': edited(10) });
    repository.git('switch', '--create', 'work');
    repository.commit({ 'new.txt': 'new\n' });
    expect(repository.diff('--plan', plan).counts).toEqual({ 'a.txt': '+1 -1', 'new.txt': '+1 -0' });
  });

  it('asks only for the decision when an accepted change has a new base, which the gate then goes by', () => {
    const origin = repositoryWith(FILES);
    const { write, diff, answer, commit, git, verdict } = cloneOf(origin);
    write({ 'a.txt': edited(10) });
    commit();
    answer(diff('origin/main').file);
    origin.commit({ 'theirs.txt': 'theirs\n' });
    git('pull', '--rebase');
    const next = diff('origin/main');
    expect([next.file, next.asked]).toEqual(['.verdict/main.diff-2.review.json', []]);
    answer(next.file);
    expect(verdict('check', '.verdict', '--require-settled').status).toBe(0);
  });

  it('asks again about a file that was committed otherwise than it was accepted', () => {
    const { write, diff, answer, commit } = repositoryWith(FILES);
    write({ 'a.txt': edited(10), 'b.txt': edited(10) });
    answer(diff().file);
    write({ 'b.txt': edited(10, 20) });
    commit();
    expect(diff()).toMatchObject({ file: '.verdict/main.diff-2.review.json', asked: ['b.txt'] });
  });
});

describe('other work on the same branch', () => {
  it('has a chain of its own once the accepted change is committed', () => {
    const { write, diff, answer, commit, refusal } = repositoryWith(FILES);
    write({ 'a.txt': edited(10), 'scrap.txt': 'never committed\n' });
    answer(diff().file);
    commit({ 'a.txt': edited(10) });
    write({ 'a.txt': edited(10, 20) });
    const next = diff();
    expect([next.file, next.counts['a.txt']]).toEqual(['.verdict/main.diff2-1.review.json', '+1 -1']);
    answer(next.file);
    commit();
    expect(refusal()).toMatch(/^There are no changes[^\n]*\n$/);
  });

  it('names what was committed after the accepted change, and the base that shows it', () => {
    const { write, diff, answer, commit, refusal } = repositoryWith(FILES);
    write({ 'a.txt': edited(10), 'b.txt': edited(10) });
    answer(diff().file);
    commit();
    commit({ 'a.txt': edited(10, 20), 'new.txt': 'new\n' });
    const [, base] = /alter a\.txt and new\.txt, .* name (\w+) as the base/.exec(refusal());
    expect(diff(base).asked).toEqual(['a.txt', 'new.txt']);
  });

  it('takes the place of a round that nobody answered, and says where that began', () => {
    const { write, diff, commit } = repositoryWith(FILES);
    write({ 'a.txt': edited(10) });
    const { kept } = diff();
    commit();
    write({ 'b.txt': edited(10) });
    const { asked, stderr } = diff();
    expect(asked).toEqual(['b.txt']);
    expect(stderr).toContain(`The unanswered round compared with ${kept.compared.base.slice(0, 7)}.`);
  });
});
