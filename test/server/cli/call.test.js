import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { feedback } from '../../support/fixtures.js';
import { CLI } from '../../support/lsp.js';
import { projectWith } from '../../support/waiting.js';

function project(files) {
  const folder = projectWith(files);
  const options = { cwd: folder.root, env: { HOME: folder.home.root, BROWSER: 'none' }, encoding: 'utf8' };
  return { ...folder, verdict: (...args) => spawnSync(process.execPath, [CLI, ...args], options) };
}

it.each(['--version', '-v', 'version'])('verdict %s prints the version', (name) => {
  expect(project().verdict(name)).toMatchObject({ status: 0, stdout: `${version}\n` });
});

it.each([
  [['plan', 'a.md', '--noopen'], 'There is no option "--noopen". Did you mean "--no-open"?'],
  [['check', '--fromat=json'], 'There is no option "--fromat". Did you mean "--format"?'],
  [['check', '-root', '.'], 'There is no option "-root". Did you mean "--root"?'],
  [['check', '--quiet'], 'There is no option "--quiet". See verdict --help.'],
  [['render', 'docs'], 'Cannot read docs: it is a folder.'],
])('the slip %j is named', (args, message) => {
  expect(project({ 'docs/a.md': '' }).verdict(...args)).toMatchObject({ status: 2, stderr: `${message}\n` });
});

describe("a plan's Markdown in place of its review", () => {
  const PLAN = 'docs/my plan.md';
  const ADVICE = `${PLAN} is Markdown, and no review. To review it, run: verdict plan '${PLAN}'\n`;
  const text = (wood) => `# Garden\n\n## Beds\n\nThree of ${wood}.\n`;

  it.each([
    [['open', PLAN]],
    [['render', PLAN]],
    [['answer', PLAN, 'answers.json']],
    [['next', PLAN]],
    [['report', PLAN]],
    [['usage', PLAN, '--claude']],
    [['diff', '--plan', PLAN]],
  ])('is a wrong call: %j', (args) => {
    const { verdict } = project({ [PLAN]: text('larch') });
    expect(verdict(...args)).toMatchObject({ status: 2, stdout: '', stderr: ADVICE });
  });

  it('gets that advice from a check too, beside its problem', () => {
    const { verdict } = project({ [PLAN]: text('larch') });
    expect(verdict('check', PLAN)).toMatchObject({ status: 1, stderr: ADVICE });
  });

  it('leads to the last round of that very plan', () => {
    const { verdict, write, json } = project({ [PLAN]: text('larch'), 'other.md': text('oak') });
    const round = (plan) =>
      verdict('plan', plan, '--no-open', '--name', plan === PLAN ? 'beds' : 'other').stdout.trim();
    write({ '.verdict/beds-1.feedback.json': feedback(json(round(PLAN)), { verdicts: { beds: 'change' } }) });
    write({ [PLAN]: text('pine') });
    round(PLAN);
    round('other.md');
    expect(verdict('report', PLAN).stderr).toBe(`${ADVICE}Or name its last round: .verdict/beds-2.review.json\n`);
  });
});
