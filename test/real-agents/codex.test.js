import { expect, test } from 'vitest';
import { textOf } from '../support/panel-suite.js';
import { startModel } from './model.js';
import { IDLE_REVISION, LONG_PLAN, objectAtLength, PLAN, REVISION, stepsMissingFrom, useBrowser } from './reviewer.js';
import { installed, setUp } from './terminal.js';

const TARGET = { x64: 'x86_64', arm64: 'aarch64' }[process.arch];
const review = useBrowser();
const proposing = (plan) => ({ say: `<proposed_plan>\n${plan}</proposed_plan>` });

const configFor = (address, root) => `model_provider = "mock"
check_for_update_on_startup = false
web_search = "disabled"
[model_providers.mock]
name = "mock"
base_url = "${address}/v1"
wire_api = "responses"
[analytics]
enabled = false
[feedback]
enabled = false
[otel]
metrics_exporter = "none"
[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
daemon_updates = false
[projects."${root}"]
trust_level = "trusted"
`;

async function startCodex() {
  const model = await startModel(({ text }) => !text?.format);
  const place = setUp('codex');
  place.home.write({ '.codex/config.toml': configFor(model.address, place.project.root) });
  const terminal = place.start([
    installed(`@openai/codex-linux-${process.arch}/vendor/${TARGET}-unknown-linux-musl/bin/codex`),
  ]);
  await terminal.shows(/Trust all/i);
  await terminal.enter('2');
  await terminal.shows(/Ask Codex/);
  // A mode that is chosen before the session has begun is lost, and only a reply shows that it has.
  await terminal.enter('Hello.');
  (await model.asked()).reply({ say: 'Ready.' });
  await terminal.shows(/Ready\.[\s\S]*Worked for/);
  await terminal.enter('/plan');
  await terminal.shows(/for Plan mode/);
  await terminal.enter('Plan the cache.');
  return { ...place, model, terminal, first: await model.asked() };
}

test('an objection reaches the model, the revision opens as round 2, and its notes follow the go-ahead', async () => {
  const codex = await startCodex();
  const { model, terminal } = codex;
  expect(codex.first.whole).toContain('.agents/skills');
  codex.first.reply(proposing(PLAN));
  const first = await review(codex, 1);
  await first.comment('Storage', 'ten minutes', 'Prices change faster.');
  await first.decide('Ask for changes');
  const objected = await model.asked();
  expect(objected.news).toMatch(/added-1[\s\S]*\| ten minutes\n.*Prices change faster\.[\s\S]*## Replies/);

  objected.reply(proposing(IDLE_REVISION));
  const sentBack = await model.asked();
  expect(sentBack.news).toMatch(/neither changes nor replies[\s\S]*Prices change faster\./);
  expect(codex.addresses()).toHaveLength(1);

  sentBack.reply(proposing(REVISION));
  const second = await review(codex, 2);
  await textOf(second.page).toMatch(/Round 2.*Taken up.*Prices change faster\..*Shortened\./);
  await second.decide('Go ahead', 'Tell support first.');
  const noted = await model.asked();
  expect(noted.news).toContain('Tell support first.');
  noted.reply({ say: 'I will tell support first.' });

  await terminal.shows(/Implement this plan\?/);
  terminal.press('Enter');
  const implementing = await model.asked();
  expect(implementing.whole).toContain('Tell support first.');
  implementing.reply({ say: 'The cache is in.' });
  await terminal.shows(/The cache is in/);
  await expect.poll(terminal.screen).not.toMatch(/esc to interrupt/);
  expect(codex.addresses()).toHaveLength(2);
});

test('an interrupt in the terminal ends the hook, and the page says so', async () => {
  const codex = await startCodex();
  codex.first.reply(proposing(PLAN));
  const { page } = await review(codex, 1);
  codex.terminal.press('Escape');
  await textOf(page).toContain('The command that showed this review has stopped.');
  expect(codex.model.isAsked()).toBe(false);
});

test.each(['change', 'agree'])(
  'sixty long notes are in the files that the model is told to read, with the decision "%s"',
  async (decision) => {
    const codex = await startCodex();
    codex.first.reply(proposing(LONG_PLAN));
    await objectAtLength(codex, decision);
    const { news } = await codex.model.asked();
    expect(stepsMissingFrom(news)).toEqual([]);
  },
);
