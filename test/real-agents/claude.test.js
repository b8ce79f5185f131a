import { expect, test } from 'vitest';
import { textOf } from '../support/panel-suite.js';
import { startModel } from './model.js';
import { IDLE_REVISION, LONG_PLAN, objectAtLength, PLAN, REVISION, stepsMissingFrom, useBrowser } from './reviewer.js';
import { installed, setUp } from './terminal.js';

const QUIET = [
  'CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC',
  'CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL',
  'DISABLE_TELEMETRY',
  'DISABLE_ERROR_REPORTING',
  'DISABLE_AUTOUPDATER',
];
const review = useBrowser();

async function startClaude() {
  const model = await startModel(({ tools }) => tools?.length > 0);
  const place = setUp('claude');
  place.home.write({
    '.claude.json': {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: ['dummy'], rejected: [] },
      projects: { [place.project.root]: { hasTrustDialogAccepted: true } },
    },
    '.claude/settings.json': { enabledMcpjsonServers: ['verdict'] },
  });
  const program = installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`);
  const terminal = place.start([program, '--permission-mode', 'plan', 'Plan the cache.'], {
    ANTHROPIC_BASE_URL: model.address,
    ANTHROPIC_API_KEY: 'dummy',
    ...Object.fromEntries(QUIET.map((name) => [name, '1'])),
  });
  const first = await model.asked();
  const [planFile] = /\/\S+\/plans\/[\w-]+\.md/.exec(first.whole);
  async function handIn(request, plan) {
    request.reply({ tool: 'Write', input: { file_path: planFile, content: plan } });
    (await model.asked()).reply({ tool: 'ExitPlanMode' });
  }
  return { ...place, model, terminal, first, handIn };
}

test('an objection reaches the model, the revision opens as round 2, and going ahead ends plan mode', async () => {
  const claude = await startClaude();
  const { model, terminal, handIn } = claude;
  expect(claude.first.whole).toMatch(/^- verdict: /m);
  await handIn(claude.first, PLAN);
  const first = await review(claude, 1);
  await first.comment('Storage', 'ten minutes', 'Prices change faster.');
  await first.decide('Ask for changes');
  const objected = await model.asked();
  expect(objected.news).toMatch(/added-1[\s\S]*\| ten minutes\n *> Prices change faster\.[\s\S]*## Replies/);

  await handIn(objected, IDLE_REVISION);
  const sentBack = await model.asked();
  expect(sentBack.news).toMatch(/neither changes nor replies[\s\S]*Prices change faster\./);
  expect(claude.addresses()).toHaveLength(1);

  await handIn(sentBack, REVISION);
  const second = await review(claude, 2);
  await textOf(second.page).toMatch(/Round 2.*Taken up.*Prices change faster\..*Shortened\./);
  await second.decide('Go ahead', 'Tell support first.');
  const approved = await model.asked();
  expect(approved.news).toMatch(/approved your plan/);
  expect(approved.news).toContain('> Tell support first.');

  // No permission mode is set, so the first edit still asks.
  approved.reply({ tool: 'Write', input: { file_path: claude.project.path('cache.js'), content: '' } });
  await terminal.shows(/Do you want to create cache\.js/);
  expect(terminal.screen()).not.toMatch(/plan mode on|accept edits on/);
});

test('an answer in the terminal ends the hook, and the page says so', async () => {
  const claude = await startClaude();
  await claude.handIn(claude.first, PLAN);
  const { page } = await review(claude, 1);
  await claude.terminal.shows(/Would you like to proceed/);
  claude.terminal.press('Enter');
  expect((await claude.model.asked()).news).not.toContain('in Verdict');
  await textOf(page).toContain('You answered in the terminal');
});

test.each(['change', 'agree'])(
  'sixty long notes are in the files that the model is told to read, with the decision "%s"',
  async (decision) => {
    const claude = await startClaude();
    await claude.handIn(claude.first, LONG_PLAN);
    await objectAtLength(claude, decision);
    const { news } = await claude.model.asked();
    expect(stepsMissingFrom(news)).toEqual([]);
  },
);
