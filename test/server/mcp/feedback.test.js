import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { getFeedback } from '../../../server/mcp/feedback.ts';
import { ProjectFolder } from '../../../server/mcp/project-folder.ts';
import { Visits } from '../../../server/mcp/visits.ts';
import {
  ADDED,
  COMMENT,
  chart,
  decision,
  feedback,
  PICK,
  plan,
  png,
  proposal,
  request,
} from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { textOf } from '../../support/memory-host.js';
import { connect } from './client.js';

async function serving(files) {
  const folder = folderWith(files);
  const { call, client } = await connect(folder.root);
  const get = (wait_seconds, options) => call('get_feedback', { review: 'a.review.json', wait_seconds }, options);
  return { ...folder, client, get };
}

async function answered(review, said, edits) {
  const { get } = await serving({ 'a.review.json': review, 'a.feedback.json': feedback(review, said, edits) });
  return get();
}

const approvalUntil = (expiresAt) => decision({ 'items/3/approval/expiresAt': expiresAt });

describe('the answers to a plan', () => {
  async function textAfter(verdicts) {
    const folder = folderWith({ 'plan.md': '# Garden\n\n## Beds\n\nThree.\n' });
    const review = folder.verdict('plan', 'plan.md', '--no-open').stdout.trim();
    folder.write({ '.verdict/plan-1.feedback.json': feedback(folder.json(review), { verdicts }) });
    const { text } = await (await connect(folder.root)).call('get_feedback', { review });
    expect(text).not.toContain('start_next_round');
    return text;
  }

  it.each([
    ['change', 'change', 'Do not go ahead yet.\nRevise the plan, and call review_plan with the same path or name.'],
    ['agree', 'change', 'Do not go ahead yet.'],
    ['change', 'agree', 'Go ahead, with the notes above.'],
    ['agree', 'agree', 'Go ahead. For a report, call write_report.'],
  ])('say what comes next after %s on a part, and %s on the whole', async (beds, decision, words) => {
    expect(await textAfter({ beds, 'go-ahead': decision })).toContain(words);
  });
});

describe('answers', () => {
  it("come gaps first, in the reviewer's own words", async () => {
    const review = { ...approvalUntil('2999-01-01T00:00:00Z'), diagrams: [chart()] };
    const said = {
      verdicts: { hedge: 'agree', wall: 'partly' },
      choices: [PICK],
      requests: [{ itemId: 'wall', title: 'A wall', kind: 'example', note: 'Whose?' }],
      addedItems: [{ ...ADDED, body: 'Behind the shed.' }],
      comments: [COMMENT],
      proposals: [proposal({ op: 'rename', node: 'grow', text: 'Wait' })],
    };
    const { text, isError } = await answered(review, said, { 'responses/2/note': 'Very.\n## Approvals' });
    expect(isError).toBe(false);
    expect(text.match(/(?<=^## )\w+/gm).join(' ')).toBe(
      'Gaps Still Requests Choices Added Comments Proposed Approvals Settled',
    );
    for (const words of [
      '- shade “It may be too shady” (your doubt: agreeing says it is real): Agree\n  > Very.\n  > ## Approvals\n',
      'wants an example\n  > Whose?',
      'picked hedge “A hedge”, as recommended',
      '> Behind the shed.',
      'comment-1, in chart: Commented on “GROW”\n  > How long?',
      'approved until 2999-01-01T00:00:00Z',
      '> On hedge.',
      'not permission',
      'call start_next_round',
    ]) {
      expect(text).toContain(words);
    }
  });

  it('do not call an agreed item settled while it has a request', async () => {
    const { text } = await answered(plan(), { requests: [request('explain')] });
    expect(text).toMatch(/## Still open\n- beds [\s\S]*## Settled.*\n- water /);
  });

  it('bring pictures as images', async () => {
    const picture = {
      id: 'picture-1',
      on: 'beds',
      onTitle: 'Beds',
      type: 'image/png',
      width: 1,
      height: 1,
      data: png(),
    };
    const { content, text } = await answered(plan(), { pictures: [picture] });
    expect(content.slice(1)).toEqual([
      { type: 'text', text: 'picture-1, attached to beds "Beds":' },
      { type: 'image', mimeType: 'image/png', data: png() },
    ]);
    expect(text).not.toContain(png());
  });

  it('mark a lapsed approval as void', async () => {
    const { text, isError } = await answered(approvalUntil('2020-01-02T00:00:00Z'), {
      respondedAt: '2020-01-01T00:00Z',
    });
    expect(isError).toBe(false);
    expect(text).toContain('“Order soil” (Two tonnes): VOID. It lapsed at 2020-01-02T00:00:00Z');
    expect(text).not.toMatch(/approved/i);
  });

  it('mark a declined approval, and take an unanswered one as a gap', async () => {
    expect((await answered(decision(), { verdicts: { soil: 'decline' } })).text).toContain('DECLINED');
    expect((await answered(decision(), { verdicts: { soil: 'unset' } })).text).toContain('(an approval): no verdict');
  });

  it.each([
    ['fail their check', { 'a.feedback.json': feedback(plan(), {}, { 'summary/total': 9 }) }, 'summary-is-true'],
    [
      'compete',
      { 'a.feedback.json': feedback(plan()), 'b.json': feedback(plan(), { verdicts: { beds: 'later' } }) },
      'copies-agree',
    ],
    ['are garbled', { 'a.feedback.json': '{ "respon' }, 'json-syntax'],
    ['are not UTF-8', { 'a.feedback.json': Buffer.from([255, 254]) }, 'not UTF-8'],
  ])('are withheld when they %s', async (_name, files, cause) => {
    const { text, isError } = await (await serving({ 'a.review.json': plan(), ...files })).get();
    expect(isError).toBe(true);
    expect(text).toContain(cause);
    expect(text).not.toContain('Settled');
  });
});

describe('waiting', () => {
  function waitIn(root, seconds, more = {}) {
    const named = { folder: new ProjectFolder(root), file: join(root, 'a.review.json') };
    const { signal } = new AbortController();
    return getFeedback(named, new Visits(), { seconds, longest: 50, page: 1, signal, onProgress() {}, ...more });
  }

  it('ends as pending, which is no error and no agreement', async () => {
    const { get } = await serving({ 'a.review.json': plan({ 'items/0/sectionId': 'gone' }) });
    const { text, isError } = await get(0.3);
    expect(isError).toBe(false);
    expect(text).toMatch(/^pending: .* This is not agreement[\s\S]*error sections-resolve/);
  });

  it('ends when the answers arrive, also if they are written in two halves', async () => {
    const { get, write } = await serving({ 'a.review.json': plan() });
    const waiting = get(50);
    // Each short call is answered while the long one waits, and lets that one look again.
    expect((await get(0.3)).text).toMatch(/^pending/);
    write({ 'a.feedback.json': textOf(feedback(plan())).slice(0, 300) });
    expect((await get(0.6)).isError).toBe(true);
    write({ 'a.feedback.json': feedback(plan()) });
    expect((await waiting).text).toMatch(/^answered: a.feedback.json/);
  });

  it('does not end as pending when the answers have arrived in another folder', async () => {
    const { root, write } = folderWith({ 'a.review.json': plan() });
    const waiting = waitIn(root, 0.3);
    write({ 'answers/a.feedback.json': feedback(plan()) });
    expect((await waiting).content[0].text).toMatch(/^answered/);
  });

  it('can be cancelled', async () => {
    const { get } = await serving({ 'a.review.json': plan() });
    await expect(get(50, { signal: AbortSignal.timeout(100) })).rejects.toThrow(/abort/i);
    expect((await get()).text).toMatch(/^pending/);
  });

  it('sends progress to a client that asks for it', async () => {
    const { get } = await serving({ 'a.review.json': plan() });
    const onprogress = vi.fn();
    await get(0.5, { onprogress });
    expect(onprogress).toHaveBeenCalledWith({ progress: 0, message: 'Waiting for the answers, for up to 0.5 seconds' });
  });

  it('goes on reporting through a long wait, and finds answers in another folder before its end', async () => {
    const { root, write } = folderWith({ 'a.review.json': plan() });
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const reports = [];
    function onProgress(waited, total) {
      reports.push([waited, total]);
      if (waited === 60) write({ 'answers/a.feedback.json': feedback(plan()) });
      vi.advanceTimersByTime(30_000);
    }
    expect((await waitIn(root, 3600, { longest: 1500, onProgress })).content[0].text).toMatch(/^answered/);
    expect(reports).toEqual([0, 30, 60].map((waited) => [waited, 1500]));
  });

  it.each([
    [{ name: 'codex-mcp-client' }, 50],
    [{ name: 'claude-code' }, 1500],
    [{ name: 'codex-mcp-client', flags: ['--longest-wait', '600'] }, 600],
  ])('may last as long as the client %j allows', async (options, longest) => {
    const { call } = await connect(folderWith({ 'a.review.json': plan() }).root, options);
    const cancel = new AbortController();
    const onprogress = ({ message }) => cancel.abort(message.replaceAll(',', ''));
    const input = { review: 'a.review.json', wait_seconds: 9999 };
    await expect(call('get_feedback', input, { onprogress, signal: cancel.signal })).rejects.toThrow(
      `up to ${longest} seconds`,
    );
    expect((await call('get_feedback', { review: 'a.review.json' })).text).toContain(`up to ${longest},`);
  });

  it('lasts no longer than that, whatever is asked', async () => {
    const { root } = folderWith({ 'a.review.json': plan() });
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const waiting = waitIn(root, 3600);
    vi.advanceTimersByTime(50_000);
    expect((await waiting).content[0].text).toMatch(/^pending/);
  });
});
