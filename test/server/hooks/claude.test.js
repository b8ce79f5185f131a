import { expect, test } from 'vitest';
import { hookPlace, IDLE_REVISION, OBJECTION, PLAN, REVISION, sendAnswers } from './support.js';

const asking = (plan, more) => ({
  hook_event_name: 'PermissionRequest',
  tool_name: 'ExitPlanMode',
  tool_input: { plan },
  ...more,
});
const approved = (plan) => ({
  hook_event_name: 'PostToolUse',
  tool_name: 'ExitPlanMode',
  tool_input: {},
  tool_response: { plan },
});
const decisionOf = async (output) => (await output)?.hookSpecificOutput.decision;
const call = (id) => ({ type: 'assistant', message: { content: [{ type: 'tool_use', id, name: 'ExitPlanMode' }] } });
const result = (id) => ({ type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: id }] } });
const AT_ONCE = ['--timeout', '0'];

test('a go-ahead allows with the input as it came, sets no mode, and says how to show the work', async () => {
  const { hook, project, rounds } = hookPlace('claude');
  expect(await hook(asking(PLAN)).answer()).toEqual({
    hookSpecificOutput: {
      hookEventName: 'PermissionRequest',
      decision: { behavior: 'allow', updatedInput: { plan: PLAN } },
    },
  });
  const { additionalContext } = (await hook(approved(PLAN)).ended).hookSpecificOutput;
  const plan = JSON.stringify(project.path(`.verdict/${rounds()[0]}`));
  expect(additionalContext.split('\n')).toEqual([expect.stringContaining(`review_changes with "plan": ${plan}`)]);
});

test('the notes of a go-ahead follow once plan mode has ended, and only once', async () => {
  const { hook } = hookPlace('claude');
  await hook(asking(PLAN)).answer({ rollout: ['drop', 'Not yet.'], 'go-ahead': ['agree', 'Tell support.'] });
  const { additionalContext } = (await hook(approved(PLAN)).ended).hookSpecificOutput;
  expect(additionalContext).toMatch(/> Tell support\.[\s\S]*rollout “Rollout”.*Drop\n {2}> Not yet\./);
  expect(await hook(approved(REVISION)).ended).toBeUndefined();
});

test('changes are denied with how to reply, and the revision is round 2 though its title is new', async () => {
  const { hook, rounds } = hookPlace('claude');
  const { behavior, message } = await decisionOf(hook(asking(PLAN)).answer(OBJECTION));
  expect(behavior).toBe('deny');
  expect(message).toMatch(
    /storage “Storage”.*\n {2}> Prices change faster\.[\s\S]*call ExitPlanMode again[\s\S]*- storage: /,
  );
  const second = hook(asking(REVISION.replace('# Cache', '# Short cache')));
  expect((await decisionOf(second.answer())).behavior).toBe('allow');
  expect(rounds()).toEqual([expect.stringMatching(/^cache\.\w+-1\./), expect.stringMatching(/^cache\.\w+-2\./)]);
});

test('a revision that passes over a point goes back once, and then opens', async () => {
  const { hook } = hookPlace('claude');
  await hook(asking(PLAN)).answer(OBJECTION);
  const sentBack = hook(asking(IDLE_REVISION));
  expect((await decisionOf(sentBack.ended)).message).toMatch(
    /neither changes nor replies.*\n- storage “Storage”\n {2}> Prices change faster\./,
  );
  expect(sentBack.output.stderr).toBe('');
  expect((await hook(asking(IDLE_REVISION)).opened()).review).toMatch(/-2\.review\.json$/);
});

test('a reply is enough for a revision to open', async () => {
  const { hook } = hookPlace('claude');
  await hook(asking(PLAN)).answer(OBJECTION);
  const { review } = await hook(asking(`${PLAN}\n## Replies\n\n- storage: They change daily.\n`)).opened();
  expect(review).toMatch(/-2\.review\.json$/);
});

test('the very same plan goes back once, and is then left to the terminal', async () => {
  const { hook, rounds } = hookPlace('claude');
  await hook(asking(PLAN)).answer(OBJECTION);
  expect((await decisionOf(hook(asking(PLAN)).ended)).message).toMatch(
    /^This is the very plan[\s\S]*Prices change faster/,
  );
  expect(await hook(asking(PLAN)).ended).toBeUndefined();
  expect(rounds()).toHaveLength(1);
});

test('a go-ahead counts for no other session and no other text', async () => {
  const { hook } = hookPlace('claude');
  await hook(asking(PLAN)).answer();
  expect(await hook(asking(PLAN, { session_id: 'two' }), ...AT_ONCE).ended).toBeUndefined();
  expect(await hook(asking(`${PLAN}\nAnd drop the table.\n`), ...AT_ONCE).ended).toBeUndefined();
});

test('a go-ahead for a text that replaced the plan meanwhile allows only that text', async () => {
  const { hook } = hookPlace('claude');
  const first = hook(asking(PLAN));
  await first.opened();
  expect((await decisionOf(hook(asking(REVISION)).answer())).behavior).toBe('allow');
  expect(await first.ended).toBeUndefined();
});

test('a go-ahead does not allow once the plan’s file has been edited', async () => {
  const { hook, home } = hookPlace('claude');
  home.write({ 'plan.md': PLAN });
  const waiting = hook(asking(PLAN, { tool_input: { plan: PLAN, planFilePath: home.path('plan.md') } }));
  await waiting.opened();
  home.write({ 'plan.md': `${PLAN}\nAnd drop the table.\n` });
  expect(await waiting.answer()).toBeUndefined();
});

test('a plan for other work begins a chain of its own, after an approval in the terminal too', async () => {
  const { hook, rounds } = hookPlace('claude');
  await hook(asking(PLAN), ...AT_ONCE).ended;
  await hook(approved(PLAN)).ended;
  await hook(asking('# Search\n\nIndex the names.\n'), ...AT_ONCE).ended;
  expect(rounds()).toEqual([expect.stringMatching(/^cache\.\w+-1\./), expect.stringMatching(/^search\.\w+-1\./)]);
});

test('answers that came after the time was up reach the agent with its next call', async () => {
  const { hook, project, rounds } = hookPlace('claude');
  expect(await hook(asking(PLAN), ...AT_ONCE).ended).toBeUndefined();
  sendAnswers(project, `.verdict/${rounds()[0]}`, OBJECTION);
  expect((await decisionOf(hook(asking(PLAN)).ended)).message).toMatch(/^The person has reviewed/);
});

test('late answers reach the agent though it has revised the plan without them', async () => {
  const { hook, project, rounds } = hookPlace('claude');
  await hook(asking(PLAN), ...AT_ONCE).ended;
  sendAnswers(project, `.verdict/${rounds()[0]}`, { ...OBJECTION, 'go-ahead': ['change', 'Halve it.'] });
  const { behavior, message } = await decisionOf(hook(asking(REVISION), ...AT_ONCE).ended);
  expect(behavior).toBe('deny');
  expect(message).toMatch(/earlier version[\s\S]*> Halve it\.[\s\S]*> Prices change faster\./);
  expect((await hook(asking(REVISION)).opened()).review).toMatch(/-2\.review\.json$/);
});

test('a late go-ahead for an earlier text gives its notes, and never says to go ahead', async () => {
  const { hook, project, rounds } = hookPlace('claude');
  await hook(asking(PLAN), ...AT_ONCE).ended;
  sendAnswers(project, `.verdict/${rounds()[0]}`, { 'go-ahead': ['agree', 'Tell support.'] });
  const { message } = await decisionOf(hook(asking(REVISION), ...AT_ONCE).ended);
  expect(message).toContain('> Tell support.');
  expect(message).not.toContain('Go ahead');
});

test('a go-ahead ends plan mode once, and its plan does not open again', async () => {
  const { hook, rounds } = hookPlace('claude');
  const retitled = REVISION.replace('# Cache', '# Short cache');
  await hook(asking(PLAN)).answer(OBJECTION);
  await hook(asking(retitled)).answer();
  await hook(approved(retitled)).ended;
  expect(await hook(asking(retitled), ...AT_ONCE).ended).toBeUndefined();
  expect(rounds()).toHaveLength(2);

  await hook(asking(PLAN, { session_id: 'two' })).answer();
  await hook({ ...approved(PLAN), session_id: 'two' }).ended;
  expect(await hook(asking(PLAN, { session_id: 'two' }), ...AT_ONCE).ended).toBeUndefined();
});

test('plans without a title are not one chain for the sake of their first heading', async () => {
  const { hook, rounds } = hookPlace('claude');
  await hook(asking('## Context\n\nPrices are slow.\n')).answer();
  await hook(asking('## Context\n\nSearch finds no names.\n'), ...AT_ONCE).ended;
  expect(rounds()).toEqual([expect.stringMatching(/-1\.review/), expect.stringMatching(/-1\.review/)]);
});

test.each([
  ['a folder below', 'src', ['--dir', 'rounds']],
  ['a worktree', 'tree', []],
])('a chain goes on after the agent has moved to %s', async (_, folder, flags) => {
  const { hook, project } = hookPlace('claude');
  project.write({ 'src/a.js': '', 'tree/.git': 'gitdir: ../.git\n' });
  await hook(asking(PLAN), ...flags).answer(OBJECTION);
  const moved = hook(asking(IDLE_REVISION, { cwd: project.path(folder) }), ...flags, ...AT_ONCE);
  expect((await decisionOf(moved.ended)).message).toContain('> Prices change faster.');
});

test('the notes of a go-ahead reach the agent when an edited plan is approved in the terminal', async () => {
  const { hook } = hookPlace('claude');
  await hook(asking(PLAN)).answer({ 'go-ahead': ['agree', 'Tell support.'] });
  const { additionalContext } = (await hook(approved(REVISION)).ended).hookSpecificOutput;
  expect(additionalContext).toMatch(/earlier version[\s\S]*> Tell support\./);
});

test('an answer in the terminal ends it, and no other result does', async () => {
  const { hook, log } = hookPlace('claude');
  log(call('earlier'), result('earlier'));
  const waiting = hook(asking(PLAN));
  const { address } = await waiting.opened();
  log(call('this'), result('another tool'), { padding: 'é'.repeat(100_000) });
  const events = await fetch(`${address}events?tab=a`);
  log(result('this'));
  let heard = '';
  for await (const bytes of events.body) {
    heard += Buffer.from(bytes);
    if (heard.includes('data: ')) break;
  }
  expect(heard).toContain('data: withdrawn');
  expect(await waiting.ended).toBeUndefined();
});

test.skipIf(process.platform === 'win32')('the agent’s timeout ends it without a decision', async () => {
  const waiting = hookPlace('claude').hook(asking(PLAN));
  await waiting.opened();
  waiting.child.kill('SIGTERM');
  expect(await waiting.ended).toBeUndefined();
});

test.each([
  ['another tool', asking(PLAN, { tool_name: 'Bash' }), /^$/],
  ['another event', asking(PLAN, { hook_event_name: 'PreToolUse' }), /^$/],
  ['no event', '', /must be a JSON object/],
  ['half an event', '{"session_id":', /must be a JSON object/],
  ['no plan', asking(undefined), /no text at "tool_input.plan"/],
  ['a blank plan', asking(' \n'), /is empty/],
  ['no session', asking(PLAN, { session_id: 7 }), /no text at "session_id"/],
  ['a folder that is gone', asking(PLAN, { cwd: '/no/such/folder' }), /no such file/],
])('%s gives no decision and opens nothing', async (_, event, reason) => {
  const { hook, rounds } = hookPlace('claude');
  const { ended, output } = hook(event);
  expect(await ended).toBeUndefined();
  expect(output.stderr).toMatch(reason);
  expect(rounds()).toEqual([]);
});

test('a wrong call exits with 0 too, since an agent reads 2 as a decision', async () => {
  const { ended, output } = hookPlace('cloud').hook(asking(PLAN));
  expect(await ended).toBeUndefined();
  expect(output.stderr).toContain('verdict hook claude|codex');
});
