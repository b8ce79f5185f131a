import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { feedback, plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';
import { connect, failed } from './client.js';

const review = 'a.review.json';
const PLAN = '# Garden\n\n## Beds\n\nThree.\n\n## Water\n\nA barrel.\n';
const REVISED = PLAN.replace('Three', 'Two');

const addressIn = ({ text }) => /http:\/\/127\.0\.0\.1:\S+/.exec(text)?.[0];
const reviewIn = ({ text }) => JSON.parse(/Next, call get_feedback with "review": (".*?")/.exec(text)[1]);
const viewAt = (address) => fetch(`${address}view`, { method: 'POST', body: '{}' }).then((reply) => reply.text());
const isServed = (address) => viewAt(address).then(Boolean, () => false);

async function serving(files = { [review]: plan() }, options = {}) {
  const folder = folderWith(files);
  const answer = (name, verdicts) =>
    folder.write({ [name.replace('.review.', '.feedback.')]: feedback(folder.json(name), { verdicts }) });
  const waiting = () => (folder.has('.verdict/waiting') ? folder.names('.verdict/waiting') : []);
  return { ...folder, answer, waiting, ...(await connect(folder.root, options)) };
}

describe('open_review', () => {
  it('serves the page until it is answered, at one address however often it is called', async () => {
    const { call, answer } = await serving();
    const [first, meanwhile] = await Promise.all([call('open_review', { review }), call('open_review', { review })]);
    const address = addressIn(first);
    expect(await viewAt(address)).toContain('Three raised beds');
    const later = [meanwhile, await call('open_review', { review }), await call('get_feedback', { review })];
    expect(later.map(addressIn)).toEqual([address, address, address]);

    const waiting = call('get_feedback', { review: reviewIn(first), wait_seconds: 50 });
    answer(review, { beds: 'disagree' });
    expect((await waiting).text).toMatch(/^answered/);
    await expect.poll(() => isServed(address)).toBe(false);
    expect((await call('open_review', { review })).text).toContain('is answered already, so nothing was opened');
  });

  it('keeps two reviews apart', async () => {
    const { call, answer } = await serving({ [review]: plan(), 'b.review.json': plan({ id: 'b', title: 'Shed' }) });
    const [a, b] = await Promise.all([review, 'b.review.json'].map((review) => call('open_review', { review })));
    answer(review);
    await expect.poll(() => isServed(addressIn(a))).toBe(false);
    expect(await viewAt(addressIn(b))).toContain('Shed');
    expect((await call('get_feedback', { review: 'b.review.json' })).text).toMatch(/^pending/);
  });

  it('shows no review with errors, and says what to call for Markdown', async () => {
    const { call, write } = await serving({ [review]: plan(), 'plan.md': PLAN });
    await call('open_review', { review });
    write({ [review]: plan({ 'items/0/sectionId': 'gone' }) });
    expect(await call('open_review', { review })).toMatchObject(failed('error sections-resolve'));
    expect(await call('open_review', { review: 'plan.md' })).toMatchObject(failed('review_plan'));
    expect(await call('open_review', { review: 'gone.json' })).toMatchObject(failed('no such file'));
  });

  it('waits anew for a review that was reworded after its answers', async () => {
    const { call, write, answer } = await serving();
    answer(review);
    write({ [review]: plan({ 'items/0/title': 'Four raised beds' }) });
    expect((await call('open_review', { review })).text).toMatch(/^opened[\s\S]*echoes-the-review/);
    const waiting = call('get_feedback', { review, wait_seconds: 50 });
    expect(await call('get_feedback', { review, wait_seconds: 0.3 })).toMatchObject(failed('fails its check'));
    answer(review);
    expect((await waiting).text).toMatch(/^answered/);
  });

  it('opens nothing when it is cancelled, and goes on serving when only the wait is', async () => {
    const { call, waiting } = await serving();
    const cancel = new AbortController();
    const opening = call('open_review', { review }, { signal: cancel.signal });
    await expect.poll(waiting).toHaveLength(1);
    cancel.abort();
    await expect(opening).rejects.toThrow();
    await expect.poll(waiting).toEqual([]);
    expect((await call('get_feedback', { review, wait_seconds: 0.5 })).text).toContain('call open_review');

    const address = addressIn(await call('open_review', { review }));
    const wait = call('get_feedback', { review, wait_seconds: 50 }, { signal: AbortSignal.timeout(100) });
    await expect(wait).rejects.toThrow();
    expect(await isServed(address)).toBe(true);
  });

  it('ends with its client, and the next server has the same address', async () => {
    const [{ root }, home] = [folderWith({ [review]: plan() }), folderWith().root];
    const env = { ...process.env, HOME: home, USERPROFILE: home, BROWSER: 'none' };
    const server = spawn(process.execPath, [CLI, 'mcp'], { cwd: root, env });
    onTestFinished(() => server.kill());
    const params = { name: 'open_review', arguments: { review } };
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
    const [reply] = await once(server.stdout, 'data');
    server.stdin.end();
    expect(await once(server, 'exit')).toEqual([0, null]);

    const again = await (await connect(root, { home })).call('open_review', { review });
    expect(addressIn(again)).toMatch(/^http/);
    expect(addressIn(again)).toBe(addressIn(JSON.parse(reply).result.content[0]));
  });
});

describe('with an editor', () => {
  /** Does what the extension does with a call, and returns the file that stands for it. */
  async function take({ waiting, path }) {
    const asked = () => waiting().find((name) => name.endsWith('.ask'));
    await expect.poll(asked).toBeDefined();
    const name = asked().replace('.ask', '');
    renameSync(path(`.verdict/waiting/${name}.ask`), path(`.verdict/waiting/${name}.shown`));
    return name;
  }

  it('it is asked again by a second call, and hears that the agent has the answers only once that is so', async () => {
    const project = await serving();
    const { call, answer, waiting } = project;
    const [opened] = await Promise.all([call('open_review', { review }), take(project)]);
    expect(opened.text).toContain("It is open in the person's editor.");
    expect(addressIn(opened)).toBeUndefined();
    const [, name] = await Promise.all([call('open_review', { review }), take(project)]);
    await expect.poll(waiting).toEqual([`${name}.shown`]);

    answer(review);
    project.write({ 'b.review.json': plan({ id: 'b' }) });
    await call('get_feedback', { review: 'b.review.json', wait_seconds: 0.6 });
    expect(waiting()).toEqual([`${name}.shown`]);
    await call('get_feedback', { review });
    await expect.poll(waiting).toEqual([`${name}.answered`]);
  });

  it('it hears that the client has gone, and a second call serves the page once it is closed', async () => {
    const project = await serving();
    const { call, client, waiting, path } = project;
    const [, name] = await Promise.all([call('open_review', { review }), take(project)]);
    rmSync(path(`.verdict/waiting/${name}.shown`));
    await expect.poll(waiting).toEqual([expect.stringMatching(/\.ask$/)]);
    expect(await isServed(addressIn(await call('open_review', { review })))).toBe(true);
    await expect.poll(waiting).toEqual([]);

    project.write({ 'b.review.json': plan({ id: 'b' }) });
    await Promise.all([call('open_review', { review: 'b.review.json' }), take(project)]);
    await client.close();
    expect(waiting()).toEqual([]);
  });
});

describe('review_plan', () => {
  it('leads from a plan through an objection to the go-ahead', async () => {
    const { call, write, answer } = await serving({ 'docs/plan.md': PLAN });
    const first = reviewIn(await call('review_plan', { path: 'docs/plan.md' }));
    answer(first, { beds: 'change', 'go-ahead': 'change' });
    expect((await call('get_feedback', { review: first })).text).toContain('Revise the plan, and call review_plan');
    expect((await call('review_plan', { path: 'docs/plan.md' })).text).toContain('answered already');

    write({ 'docs/plan.md': `${REVISED}\n## Replies\n\n- beds: Two fit better.\n` });
    const opened = await call('review_plan', { path: 'docs/plan.md' });
    expect(reviewIn(opened)).toBe(first.replace('-1.', '-2.'));
    expect(opened.text).not.toContain('have not read');
    expect(await viewAt(addressIn(opened))).toContain('Two fit better.');
    answer(reviewIn(opened));
    expect((await call('get_feedback', { review: reviewIn(opened) })).text).toContain('Go ahead.');
  });

  it('puts a revision in the place of an unanswered plan, and a plan of another name beside it', async () => {
    const { call } = await serving({});
    const first = await call('review_plan', { text: PLAN });
    const revised = await call('review_plan', { text: REVISED });
    expect(revised.text).toContain('takes the place of the text that was not answered');
    expect([reviewIn(revised), addressIn(revised)]).toEqual([reviewIn(first), addressIn(first)]);

    const other = await call('review_plan', { text: '# Shed\n\nPaint it.\n', name: 'shed' });
    expect(await viewAt(addressIn(other))).toContain('Paint it.');
    expect(await viewAt(addressIn(first))).toContain('Two.');
  });

  it('tells of answers that came while the plan was revised', async () => {
    const { call, answer } = await serving({});
    const first = reviewIn(await call('review_plan', { text: PLAN }));
    answer(first, { water: 'drop', 'go-ahead': 'change' });
    expect((await call('review_plan', { text: REVISED })).text).toContain(
      `you have not read that. First call get_feedback with "review": "${first}"`,
    );
  });

  it('does not pass off a go-ahead for other text as one for the plan that was given', async () => {
    const { call, answer, write, verdict } = await serving({ 'plan.md': PLAN });
    const round = reviewIn(await call('review_plan', { path: 'plan.md' }));
    write({ 'plan.md': REVISED });
    verdict('plan', 'plan.md', '--no-open');
    answer(round);
    expect((await call('get_feedback', { review: round })).text).toContain('The plan was edited while it was open.');
  });

  it('names the cause of a wrong call, and reads no plan outside the project', async () => {
    const { call } = await serving({ 'plan.md': PLAN });
    const outside = folderWith({ 'plan.md': PLAN }).path('plan.md');
    for (const [input, cause] of [
      [{}, 'either as "text" or as "path"'],
      [{ text: PLAN, path: 'plan.md' }, 'not as both'],
      [{ text: ' \n' }, 'empty'],
      [{ text: PLAN, name: ' ' }, '"name" must not be empty'],
      [{ path: 'gone.md' }, 'no such file'],
      [{ path: outside }, 'Or give the plan as "text"'],
      [{ text: PLAN, worktree: outside }, 'leads out of'],
    ]) {
      expect(await call('review_plan', input)).toMatchObject(failed(cause));
    }
  });
});
