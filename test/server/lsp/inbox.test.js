import { execFileSync } from 'node:child_process';
import { expect, it, onTestFinished } from 'vitest';
import { emptyDraft } from '../../../core/meaning/answers/draft.ts';
import { ENTRY, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { CLI, startServer } from '../../support/lsp.js';

const OBJECTION = feedback(plan(), { verdicts: { beds: 'disagree' } });
const CARRYING = nextPlan({ items: [plan().items[0]] });

async function start(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  const inbox = () => server.request('verdict/inbox', {});
  const lineOf = ({ state, detail, earlier, last }) =>
    `${[...earlier, last].map(({ uri }) => server.nameOf(uri)).join(' > ')}: ${state} ${detail}`.trim();
  return { server, inbox, lines: async () => (await inbox()).map(lineOf) };
}

it.each([
  [['a.json: yours 2 questions'], { 'a.json': plan() }],
  [['a.json: settled'], { 'a.json': plan(), 'f.json': feedback(plan()) }],
  [['a.json: agent 1 open point'], { 'a.json': plan(), 'f.json': OBJECTION }],
  [['a.json > b.json: yours 1 question'], { 'a.json': plan(), 'f.json': OBJECTION, 'b.json': CARRYING }],
  [['a.json > b.json: errors 1 error'], { 'a.json': plan(), 'f.json': OBJECTION, 'b.json': nextPlan() }],
  [['a.json: agent 1 placeholder to fill in'], { 'a.json': plan({ title: '[[fill in: a title]]' }) }],
  [['a.review.json: errors 1 error'], { 'a.review.json': '{ "id": ' }],
  [
    ['a.json > b.json: yours 1 question', 'a.json > c.json: yours 1 question'],
    { 'a.json': plan(), 'f.json': OBJECTION, 'b.json': CARRYING, 'c.json': { ...CARRYING, id: 'other' } },
  ],
  [['b.json > a.json: errors 2 errors'], { 'a.json': plan({ continues: 'garden-2' }), 'b.json': nextPlan() }],
])('lists %j', async (expected, files) => {
  expect(await (await start({ files })).lines()).toEqual(expected);
});

it('follows file events, typing, and the code that a review refers to', async () => {
  const review = flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, ref: 'stock.js:1' }] });
  const { server, lines } = await start({ files: { 'stock.js': 'check();\n' } });
  expect(await lines()).toEqual([]);
  await server.write('new/a.json', review);
  expect(await lines()).toEqual(['new/a.json: yours 2 questions']);
  await server.remove('stock.js');
  expect(await lines()).toEqual(['new/a.json: errors 1 error']);
  await server.open('new/a.json', flow());
  expect(await lines()).toEqual(['new/a.json: yours 2 questions']);
});

it('lists what is in a hidden .verdict, unless the folder that holds it is hidden', async () => {
  const files = { '.verdict/a.json': plan(), 'out/.verdict/b.json': plan({ id: 'other' }) };
  const { lines } = await start({ files, settings: { exclude: { '**/.verdict': true, out: true } } });
  expect(await lines()).toEqual(['.verdict/a.json: yours 2 questions']);
});

it('skips the folders that the editor excludes, until they no longer are', async () => {
  const files = { 'a.json': plan(), 'app/out/b.json': plan({ id: 'b' }), 'node_modules/c.json': plan({ id: 'c' }) };
  const { server, lines } = await start({ files, settings: { exclude: { '**/out': true, 'a.json': false } } });
  await server.open('app/out/b.json');
  expect(await lines()).toEqual(['a.json: yours 2 questions']);
  await server.close('app/out/b.json');
  await server.configure({});
  expect(await lines()).toHaveLength(2);
});

it('knows when an approved report no longer holds', async () => {
  const { server, inbox } = await start({ files: { 'a.json': plan(), 'f.json': feedback(plan()) } });
  execFileSync(process.execPath, [CLI, 'report', 'a.json'], { cwd: server.root });
  await server.fileEvent('garden.report.md', 'created');
  expect(await inbox()).toMatchObject([{ isSuperseded: false }]);
  await server.write('a.json', plan({ 'items/0/summary': 'Along the east wall.' }));
  expect(await inbox()).toMatchObject([{ isSuperseded: true }]);
});

it('names a file that cannot be read, also while it is open as plain JSON', async () => {
  const { server, lines } = await start({ files: { 'a.json': plan(), 'f.json': feedback(plan()) } });
  expect(await lines()).toEqual(['a.json: settled']);
  await server.write('my feedback.JSON', '');
  await server.open('my feedback.JSON', '', 'json');
  expect(await lines()).toEqual([expect.stringMatching(/^a\.json: errors .*my feedback\.JSON.*empty/)]);
  await server.remove('my feedback.JSON');
  expect(await lines()).toEqual(['a.json: settled']);
});

it('drops a round whose file is gone, although its tab is open', async () => {
  const { server, lines } = await start({ files: { 'a.json': plan(), 'f.json': OBJECTION, 'b.json': CARRYING } });
  await server.open('b.json');
  expect(await lines()).toEqual(['a.json > b.json: yours 1 question']);
  await server.remove('b.json');
  expect(await lines()).toEqual(['a.json: agent 1 open point']);

  const send = await server.request('verdict/send', { uri: server.uri('b.json'), draft: emptyDraft('garden-2') });
  expect(send.failure.reasons).toEqual([expect.stringContaining('"b.json" is gone')]);
  expect(await server.request('verdict/nextRound', { uri: server.uri('a.json') })).toMatchObject({ kind: 'written' });
});

it('counts the text of a tab again once its file is back', async () => {
  const { server, lines } = await start({ files: { 'a.json': plan() } });
  await server.open('a.json', plan({ 'items/1': undefined }));
  expect(await lines()).toEqual(['a.json: yours 1 question']);
  await server.remove('a.json');
  expect(await lines()).toEqual([]);
  await server.write('a.json', plan());
  expect(await lines()).toEqual(['a.json: yours 1 question']);
});

it('does not take the old tab of a renamed review for its twin', async () => {
  const { server, lines } = await start({ files: { 'a.json': plan() } });
  await server.open('a.json');
  expect(await lines()).toEqual(['a.json: yours 2 questions']);
  await server.write('b.json', plan());
  await server.remove('a.json');
  expect(await lines()).toEqual(['b.json: yours 2 questions']);
});

it('neither lists nor answers a review that was never saved under its name', async () => {
  const { server, lines } = await start({ files: {} });
  await server.open('a.review.json', plan());
  expect(await lines()).toEqual([]);
  const send = await server.request('verdict/send', { uri: server.uri('a.review.json'), draft: emptyDraft('garden') });
  expect(send.failure.reasons).toEqual([expect.stringContaining('Save the review as a file first')]);
});

it('follows a file that an approved report watches, while no review changes', async () => {
  const review = plan({ 'items/0/ref': 'beds.js:1' });
  const files = { 'a.json': review, 'f.json': feedback(review), 'beds.js': 'dig();\n' };
  const { server, inbox } = await start({ files });
  execFileSync(process.execPath, [CLI, 'report', 'a.json', '--root', '.'], { cwd: server.root });
  await server.write('other.js', '');
  expect(await inbox()).toMatchObject([{ isSuperseded: false }]);
  await server.write('beds.js', 'rake();\n');
  expect(await inbox()).toMatchObject([{ isSuperseded: true }]);
});

it('lays a broken file to the review that it may answer, as other reviews come and go', async () => {
  const files = { 'a.review.json': plan(), 'a.feedback.json': feedback(plan()), 'b.feedback.json': '' };
  const { server, lines } = await start({ files });
  const unread = (name) => expect.stringMatching(`^${name}: errors .*b.feedback.json`);
  expect(await lines()).toEqual([unread('a.review.json')]);
  await server.write('b.review.json', plan({ id: 'other' }));
  expect(await lines()).toEqual(['a.review.json: settled', unread('b.review.json')]);
  await server.remove('b.review.json');
  expect(await lines()).toEqual([unread('a.review.json')]);
});
