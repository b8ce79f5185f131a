import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { withLine } from '../../../core/features/page/lines.ts';
import { feedback, flow, plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';

const REVIEW = 'a.review.json';
const FEEDBACK = 'a.feedback.json';
const PAGE = 'a.review.html';
const ANSWERS = { verdicts: { beds: 'disagree' }, notes: { beds: 'Two are enough.' } };
const saying = (words) => expect.stringContaining(words);

function answeredPage(files) {
  const folder = folderWith({ [REVIEW]: plan(), ...files });
  folder.verdict('render', REVIEW);
  folder.write({ [PAGE]: withLine(folder.read(PAGE), 'SEED', ANSWERS) });
  return folder;
}

describe('verdict render', () => {
  it('writes the page beside the review, and again after a change', () => {
    const folder = folderWith({ [REVIEW]: plan() });
    expect(folder.verdict('render', REVIEW)).toMatchObject({ status: 0, stdout: `Wrote ${PAGE}.\n` });
    folder.write({ [REVIEW]: plan({ title: 'An orchard' }) });
    expect(folder.verdict('render', REVIEW).status).toBe(0);
    expect(folder.read(PAGE)).toContain('<title>An orchard</title>');
  });

  it('refuses a review with an error, and says where that is', () => {
    const folder = folderWith({ [REVIEW]: flow({ 'flow/start': 'shelv' }) });
    const stderr = expect.stringMatching(/^a\.review\.json:\d+:14: error flow-resolves/);
    expect(folder.verdict('render', REVIEW)).toMatchObject({ status: 1, stderr });
    expect(folder.has(PAGE)).toBe(false);
  });

  it.each([PAGE, 'notes.html', REVIEW])('does not write over %s', (name) => {
    const folder = answeredPage({ 'notes.html': '<p>Mine</p>' });
    const before = folder.read(name);
    expect(folder.verdict('render', REVIEW, name)).toMatchObject({ status: 2, stderr: saying(`${name} exists`) });
    expect(folder.read(name)).toBe(before);
  });
});

describe('verdict answer', () => {
  it.each([
    [PAGE, 'page'],
    ['answers.json', 'chat'],
  ])('turns %s into feedback that passes the check', (from, via) => {
    const folder = answeredPage({ 'answers.json': ANSWERS });
    const stdout = `Wrote ${FEEDBACK}: 1 of 2 questions answered, 2 open points.\n`;
    expect(folder.verdict('answer', REVIEW, from)).toMatchObject({ status: 0, stdout });
    const responses = [{ verdict: 'disagree', note: 'Two are enough.' }, { verdict: 'unset' }];
    expect(folder.json(FEEDBACK)).toMatchObject({ via, responses });
    expect(folder.verdict('check', 'pair', REVIEW, FEEDBACK).status).toBe(0);
  });

  it('reads a page that was saved with a byte order mark and Windows line ends', () => {
    const folder = answeredPage();
    folder.write({ [PAGE]: `\uFEFF${folder.read(PAGE).replaceAll('\n', '\r\n')}` });
    expect(folder.verdict('answer', REVIEW, PAGE).status).toBe(0);
    expect(folder.json(FEEDBACK).responses[0].note).toBe('Two are enough.');
  });

  it('refuses a page that answers an earlier wording', () => {
    const folder = answeredPage();
    folder.write({ [REVIEW]: plan({ 'items/0/title': 'Nine raised beds' }) });
    expect(folder.verdict('answer', REVIEW, PAGE)).toMatchObject({ status: 1, stderr: saying('earlier wording') });
    expect(folder.has(FEEDBACK)).toBe(false);
  });

  it('names the place of an answer to an unknown item', () => {
    const folder = folderWith({ [REVIEW]: plan(), 'answers.json': { verdicts: { bed: 'agree' } } });
    const stderr = expect.stringMatching(/^answers\.json:3:\d+: .*Did you mean "beds"\?/);
    expect(folder.verdict('answer', REVIEW, 'answers.json')).toMatchObject({ status: 1, stderr });
  });

  it('replaces other answers only when their file is named', () => {
    const folder = answeredPage({ [FEEDBACK]: feedback(plan()) });
    expect(folder.verdict('answer', REVIEW, PAGE)).toMatchObject({ status: 2, stderr: saying('holds other answers') });
    expect(folder.json(FEEDBACK)).toEqual(feedback(plan()));
    expect(folder.verdict('answer', REVIEW, PAGE, FEEDBACK).status).toBe(0);
    expect(folder.json(FEEDBACK).responses[0].verdict).toBe('disagree');
  });

  it('leaves the file as it is when the same answers come again', () => {
    const written = feedback(plan(), { verdicts: { beds: 'disagree' }, via: 'page' });
    const verdicts = Object.fromEntries(written.responses.map(({ itemId, verdict }) => [itemId, verdict]));
    const notes = Object.fromEntries(written.responses.map(({ itemId, note }) => [itemId, note]));
    const folder = folderWith({ [REVIEW]: plan(), [FEEDBACK]: written, 'answers.json': { verdicts, notes } });
    for (const out of [[], [FEEDBACK]]) {
      const stdout = saying(`${FEEDBACK} already holds these answers`);
      expect(folder.verdict('answer', REVIEW, 'answers.json', ...out)).toMatchObject({ status: 0, stdout });
      expect(folder.json(FEEDBACK)).toEqual(written);
    }
  });

  it('lets only one of several at once write', async () => {
    const verdicts = ['agree', 'partly', 'disagree', 'later'];
    const files = verdicts.map((verdict) => [`${verdict}.txt`, { verdicts: { beds: verdict } }]);
    const folder = folderWith({ [REVIEW]: plan(), ...Object.fromEntries(files) });
    // All wait at the lock, and so have all found no feedback when it opens.
    mkdirSync(folder.path('.garden.wording.lock'));
    const answer = (verdict) =>
      promisify(execFile)(process.execPath, [CLI, 'answer', REVIEW, `${verdict}.txt`], { cwd: folder.root });
    const running = Promise.allSettled(verdicts.map(answer));
    await sleep(1500);
    rmSync(folder.path('.garden.wording.lock'), { recursive: true, force: true });

    const results = await running;
    const written = verdicts.filter((_, index) => results[index].status === 'fulfilled');
    expect(written).toEqual([folder.json(FEEDBACK).responses[0].verdict]);
    expect(results.flatMap(({ reason }) => reason?.stderr ?? [])).toEqual(Array(3).fill(saying('holds other answers')));
  });

  it('takes over a lock that a dead program left', () => {
    const folder = answeredPage();
    mkdirSync(folder.path('.garden.wording.lock'));
    utimesSync(folder.path('.garden.wording.lock'), 0, 0);
    expect(folder.verdict('answer', REVIEW, PAGE).status).toBe(0);
  });

  it("never replaces another review's feedback", () => {
    const other = feedback(plan({ id: 'orchard' }));
    const folder = answeredPage({ [FEEDBACK]: other });
    expect(folder.verdict('answer', REVIEW, PAGE, FEEDBACK).status).toBe(2);
    expect(folder.verdict('answer', REVIEW, PAGE).stdout).toContain('Wrote garden.feedback.json');
    expect(folder.json(FEEDBACK)).toEqual(other);
  });
});

it("keeps a replaced file's permissions", () => {
  const folder = answeredPage({ [FEEDBACK]: feedback(plan()) });
  chmodSync(folder.path(FEEDBACK), 0o600);
  const { mode } = statSync(folder.path(FEEDBACK));
  expect(folder.verdict('answer', REVIEW, PAGE, FEEDBACK).status).toBe(0);
  expect(statSync(folder.path(FEEDBACK)).mode).toBe(mode);
});
