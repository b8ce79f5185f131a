import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { feedback } from '../../support/fixtures.js';
import { CLI } from '../../support/lsp.js';
import { projectWith, startWaiting } from '../../support/waiting.js';

const PLAN = '# Garden\n\n## Beds\n\nThree of larch.\n\n## Water\n\nAt dawn.\n';
const FIRST = '.verdict/plan-1.review.json';

function project(files = { 'plan.md': PLAN }) {
  const folder = projectWith(files);
  const git = (...args) => execFileSync('git', args, { cwd: folder.root, encoding: 'utf8' });
  git('init', '--quiet', '--initial-branch', 'new-beds');
  const env = { ...process.env, HOME: folder.home.root, BROWSER: 'none' };
  const planIn = ({ below = '', input }, ...args) =>
    spawnSync(process.execPath, [CLI, 'plan', ...args], { cwd: folder.path(below), env, input, encoding: 'utf8' });
  return {
    ...folder,
    git,
    planIn,
    plan: (...args) => planIn({}, ...args),
    waitOn: (...args) => startWaiting({ cwd: folder.root, home: folder.home.root }, 'plan', ...args),
    answer(review, verdicts) {
      folder.write({ [review.replace('.review.', '.feedback.')]: feedback(folder.json(review), { verdicts }) });
    },
  };
}

describe('verdict plan --no-open', () => {
  it('prints the path alone, and leaves nothing for git to see', () => {
    const { plan, git, verdict } = project({ 'plan.md': `${PLAN}\nSee postgres://app:app@localhost.\n` });
    const { status, stdout, stderr } = plan('plan.md', '--no-open');
    expect([status, stdout]).toEqual([0, `${FIRST}\n`]);
    expect(stderr).toMatch(/^Warning: Line 11 holds what looks like a password/);
    expect(git('status', '--porcelain')).toBe('?? plan.md\n');
    expect(verdict('check', FIRST).stdout).toContain('no problems');
  });

  it('keeps the rounds at the top of the project, from whichever folder it is called', () => {
    const { plan, planIn, names, has } = project({ 'docs/plan.md': PLAN });
    planIn({ below: 'docs' }, 'plan.md', '--no-open');
    plan('docs/plan.md', '--no-open');
    expect(names('.verdict').filter((name) => name.endsWith('.review.json'))).toHaveLength(1);
    expect(has('docs/.verdict')).toBe(false);
  });

  it('keeps them in --dir, where they can be committed, and under --name', () => {
    const { plan, git, answer, write } = project();
    const flags = ['--no-open', '--dir', 'reviews/spring', '--name', 'garden'];
    expect(plan('plan.md', ...flags).stdout).toBe('reviews/spring/garden-1.review.json\n');
    expect(git('status', '--porcelain')).toContain('?? reviews/');
    answer('reviews/spring/garden-1.review.json', { beds: 'change' });
    write({ 'other.md': PLAN.replace('larch', 'oak') });
    expect(plan('other.md', ...flags).stdout).toBe('reviews/spring/garden-2.review.json\n');
  });

  it('reads the standard input, and names the chain after the branch', () => {
    const { planIn, read } = project({});
    const input = `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`;
    expect(planIn({ input }, '-', '--no-open').stdout).toBe('.verdict/new-beds-1.review.json\n');
    expect(read('.verdict/new-beds-1.plan.md')).toBe(PLAN);
  });
});

describe('verdict plan', () => {
  it('exits with 3 without an answer, with 1 when changes are asked for, and with 0 to go ahead', async () => {
    const { plan, waitOn, answer, write } = project();
    expect(plan('plan.md', '--timeout', '0')).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('not agreement'),
    });

    const waiting = waitOn('plan.md');
    await waiting.address();
    answer(FIRST, { beds: 'change', water: 'agree', 'go-ahead': 'change' });
    const { status, stdout } = await waiting.ended;
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^Do not go ahead yet\.\n[\s\S]*- beds “Beds”, lines 3-5: Change\n[\s\S]*## Replies\n- beds: /,
    );
    expect(plan('plan.md')).toMatchObject({ status: 1, stdout, stderr: '' });

    write({ 'plan.md': PLAN.replace('larch', 'oak') });
    answer(plan('plan.md', '--no-open').stdout.trim(), { beds: 'agree', 'go-ahead': 'agree' });
    expect(plan('plan.md')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Go ahead\.\n/) });

    write({ 'plan.md': PLAN.replace('larch', 'gold') });
    expect(plan('plan.md', '--timeout', '0').status).toBe(3);
  });

  it.each([
    [[], 'Call it like this'],
    [['plan.md', '--name', ' '], '--name must not be empty'],
    [['plan.md', '--dir', '..'], '--dir must be in the project'],
    [['none.md'], 'Cannot read none.md: no such file'],
    [['empty.md'], 'empty.md is empty'],
    [['picture.md'], 'picture.md'],
    [['-'], 'The input is empty'],
  ])('exits with 2 on %j', (args, message) => {
    const { plan } = project({ 'plan.md': PLAN, 'empty.md': '', 'picture.md': Buffer.from([0x89, 0x50, 0, 0xff]) });
    expect(plan(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
