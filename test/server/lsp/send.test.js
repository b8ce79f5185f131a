import { readdirSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { withLine } from '../../../core/features/page/lines.ts';
import { unpack } from '../../../core/features/view/view-transfer.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { answered, emptyDraft } from '../../../core/meaning/answers/draft.ts';
import { feedback, plan } from '../../support/fixtures.js';
import { asText, startServer } from '../../support/lsp.js';

const REVIEW = 'a.review.json';
const FEEDBACK = 'a.feedback.json';
const RECORD = '.garden.wording';
const SAID = { verdicts: { beds: 'disagree' } };
const DRAFT = answered(emptyDraft('garden'), plan(), { ...noAnswers(), ...SAID }, []);

async function start(files) {
  const server = await startServer({ files: { [REVIEW]: plan(), ...files } });
  onTestFinished(() => server.stop());
  const ask = (name, params) => server.request(`verdict/${name}`, { uri: server.uri(REVIEW), ...params });
  return {
    server,
    ask,
    send: (consent, draft = DRAFT) => ask('send', { draft, consent }),
    firstVerdict: (name) => JSON.parse(server.text(name)).responses[0].verdict,
  };
}

it('writes feedback and its wording beside the review, and leaves no other file', async () => {
  const { server, send, firstVerdict } = await start();
  expect(await send()).toMatchObject({ kind: 'sent', uri: server.uri(FEEDBACK), unchanged: false });
  expect(firstVerdict(FEEDBACK)).toBe('disagree');
  expect(readdirSync(server.root).sort()).toEqual([RECORD, FEEDBACK, REVIEW]);
});

it('replaces feedback only with consent to the text that it has now', async () => {
  const { server, send, firstVerdict } = await start({ 'old/answers.json': feedback(plan()) });
  const first = await send();
  expect(first).toMatchObject({ kind: 'exists', uri: server.uri('old/answers.json') });

  server.writeQuietly('old/answers.json', feedback(plan(), { verdicts: { beds: 'partly' } }));
  const second = await send({ replace: first.hash });
  expect([second.kind, firstVerdict('old/answers.json')]).toEqual(['exists', 'partly']);

  await send({ replace: second.hash });
  expect(firstVerdict('old/answers.json')).toBe('disagree');
});

it('saves a copy under a free name', async () => {
  const { server, send, firstVerdict } = await start({ [FEEDBACK]: feedback(plan()) });
  const names = [server.nameOf((await send('copy')).uri), server.nameOf((await send('copy')).uri)];
  expect(names).toEqual(['garden.copy.feedback.json', 'garden.copy-2.feedback.json']);
  expect([FEEDBACK, ...names].map(firstVerdict)).toEqual(['agree', 'disagree', 'disagree']);
});

it('leaves the file as it is when its own answers are sent again', async () => {
  const written = feedback(plan(), { via: 'chat' });
  const { server, ask, send } = await start({ [FEEDBACK]: written });
  const view = unpack((await ask('view', { known: [] })).packed, new Map());
  expect(await send(undefined, view.feedback.draft)).toMatchObject({ kind: 'sent', unchanged: true });
  expect(server.text(FEEDBACK)).toBe(asText(written));
});

it('refuses answers to a wording that has changed on the way', async () => {
  const { server, send } = await start();
  await server.open(REVIEW, plan({ 'items/0/title': 'No beds at all' }));
  expect(await send()).toEqual({
    failure: { kind: 'content', reasons: [expect.stringContaining('has just changed')] },
  });
  expect(readdirSync(server.root)).toEqual([REVIEW]);
});

it('says why a write failed, and leaves no temporary file', async () => {
  const { server, send } = await start({ [`${FEEDBACK}/in-the-way.txt`]: '' });
  const reasons = [expect.stringMatching(/^Cannot write .*a\.feedback\.json: \w+/)];
  expect(await send()).toEqual({ failure: { kind: 'file', reasons } });
  expect(readdirSync(server.root).sort()).toEqual([RECORD, FEEDBACK, REVIEW]);
});

it('imports an answered page, and offers one of an earlier wording as a draft', async () => {
  const { server, ask, firstVerdict } = await start();
  const { html, uri: suggested } = await ask('export');
  expect(server.nameOf(suggested)).toBe('a.review.html');
  server.writeQuietly('answered.html', withLine(html, 'SEED', SAID));
  const from = server.uri('answered.html');

  await server.open(REVIEW, plan({ 'items/0/title': 'No beds at all' }));
  expect(await ask('import', { from })).toMatchObject({ kind: 'reworded', draft: { answers: SAID } });
  await server.open(REVIEW, plan());
  expect(await ask('import', { from })).toMatchObject({ kind: 'sent' });
  expect(firstVerdict(FEEDBACK)).toBe('disagree');
});
