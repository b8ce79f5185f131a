import { describe, expect, test } from 'vitest';
import { decodeImage, hiddenDetails, pixelsOf, sizeOf, withoutDetails } from '../../../core/base/images.ts';
import { offlinePage } from '../../../core/features/page/export.ts';
import { readAnswers } from '../../../core/features/page/import.ts';
import { linesNamed, withLine } from '../../../core/features/page/lines.ts';
import { attempt } from '../../../core/index.ts';
import { staleAnswers } from '../../../core/meaning/answers/draft.ts';
import { chart, decision, drawing, feedback, flow, nextPlan, plan, png } from '../../support/fixtures.js';
import { memoryWorkspace, textOf } from '../../support/memory-host.js';

const ASSETS = { script: '', styles: '' };

function exported(review, others = {}) {
  const workspace = memoryWorkspace({ 'a.review.json': review, ...others });
  return attempt(() => offlinePage(workspace, workspace.get('a.review.json'), ASSETS));
}

function imported(review, content, name = 'answers.json') {
  const workspace = memoryWorkspace({ 'a.review.json': review });
  return attempt(() => readAnswers(workspace, workspace.get('a.review.json'), name, textOf(content)));
}

const answeredPage = (review, seed) => withLine(exported(review).html, 'SEED', seed);
const lineOf = (name, html) => JSON.parse(linesNamed(name, html)[0]);
const withShot = (data) => flow({ 'flow/screens/2/image': { src: `data:image/png;base64,${data}`, alt: 'Thanks' } });

describe('an exported page', () => {
  test('holds text as text', () => {
    const title = '</script></title><img src=x>\u2028\nconst SEED = 1;';
    const { html } = exported(plan({ title }));
    expect(html.match(/<\/script>|<\/title>|<img/g)).toEqual(['</title>', '</script>', '</script>']);
    expect(lineOf('REVIEW', html).title).toBe(title);
    expect(linesNamed('SEED', html)).toEqual([' null']);
  });

  test('has the earlier rounds', () => {
    const { html } = exported(nextPlan(), { 'b.review.json': plan(), 'b.feedback.json': feedback(plan()) });
    expect(lineOf('HISTORY', html)).toEqual({
      protocol: 'letmeshowyousomething/history',
      schemaVersion: 1,
      rounds: [{ review: plan(), feedback: feedback(plan()) }],
    });
  });

  test("leaves out a screenshot's hidden details", () => {
    const { html } = exported(withShot(png({ chunks: ['tEXt', 'eXIf'] })));
    expect(lineOf('REVIEW', html)).toEqual(withShot(png()));
  });

  test('is refused for an error in the review, or in a round that would go with it', () => {
    expect(exported(plan({ focus: 'nowhere' })).details.problems).toMatchObject([{ code: 'focus-resolves' }]);
    const leaky = plan({ intro: `AKIA${'A'.repeat(16)}` });
    const result = exported(nextPlan(), { 'b.review.json': leaky, 'b.feedback.json': feedback(leaky) });
    expect(result.details.problems).toMatchObject([{ code: 'no-secrets', file: 'b.review.json' }]);
  });
});

test.each([
  [
    'JPEG',
    '\xff\xd8\xff\xe1\x00\x06Exif\xff\xfe\x00\x04hi\xff\xc0\x00\x0b\x08\x00\x02\x00\x03\x01\x01\x11\x00\xff\xda\x00\x02\xff\xd9',
  ],
  [
    'WebP',
    'RIFF\x2e\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x08\x00\x00\x00\x02\x00\x00\x01\x00\x00VP8L\x04\x00\x00\x00dataEXIF\x03\x00\x00\x00GPS\x00',
  ],
])('a %s loses its details and keeps its pixels', (type, bytes) => {
  const image = decodeImage(btoa(bytes));
  const clean = withoutDetails(image);
  expect(hiddenDetails(image)).not.toEqual([]);
  expect(hiddenDetails(clean)).toEqual([]);
  expect(pixelsOf(clean)).toBe(pixelsOf(image));
  if (type === 'WebP') {
    expect([clean.bytes.charCodeAt(4), clean.bytes.charCodeAt(20)]).toEqual([clean.bytes.length - 8, 0]);
    expect(sizeOf(clean)).toEqual({ width: 3, height: 2 });
  }
});

describe('an answered page', () => {
  const seed = { verdicts: { beds: 'partly' }, notes: { beds: 'Two.' }, exportedAt: '2030-01-02T03:04:05Z' };

  test('becomes feedback, given at the time of its download', () => {
    expect(imported(plan(), answeredPage(plan(), seed), 'p.html').feedback).toMatchObject({
      via: 'page',
      respondedAt: '2030-01-02T03:04:05Z',
      responses: [{ verdict: 'partly', note: 'Two.' }, { verdict: 'unset' }],
    });
  });

  test('is read although usage and hidden details differ', () => {
    const source = {
      host: 'x',
      method: 'session-transcript',
      since: '2030-01-01T00:00Z',
      capturedAt: '2030-01-01T00:00Z',
    };
    const onDisk = {
      ...withShot(png({ chunks: ['tEXt', 'tIME'] })),
      usage: { status: 'unavailable', reason: 'No log.', scope: 'All', source },
    };
    expect(imported(onDisk, answeredPage(withShot(png()), {}), 'p.html')).toHaveProperty('feedback');
  });

  test('from another tool is read, and what we do not know is named', () => {
    const foreign = {
      verdicts: { beds: 'unset', water: null },
      comments: [{ id: 'comment-1', diagram: 'chart', node: 'grow', note: 'Too vague.' }],
      proposals: [{ diagram: 'chart', op: 'rename', node: 'grow', text: 'Tend', comment: 'comment-1' }],
      tab: 2,
    };
    const html = `<html>\n<script>\n  const REVIEW = ${JSON.stringify(drawing(chart()))};\n  const SEED = ${JSON.stringify(foreign)};\n</script>`;
    const result = imported(drawing(chart()), html, 'p.html');
    expect(result.feedback.proposals).toMatchObject([{ id: 'proposal-1', label: 'GROW', why: 'Too vague.' }]);
    expect(result.feedback.comments).toMatchObject([{ label: 'GROW' }]);
    expect(result.notes).toEqual(['p.html, at "/tab": Unknown key "tab". It is left out.']);
  });

  test('to an earlier wording is refused, and comes back as a draft', () => {
    const review = plan({ 'items/0/title': 'Nine raised beds' });
    const { reworded: draft, text } = imported(review, answeredPage(plan(), seed), 'p.html');
    expect(text).toBeUndefined();
    expect(staleAnswers(draft, review)).toMatchObject([{ was: { title: 'Three raised beds' } }]);
  });

  test('keeps an approval that was given in time and has lapsed since', () => {
    const review = decision({ 'items/3/approval/expiresAt': '2030-01-05T00:00:00Z' });
    const approving = (exportedAt) =>
      imported(review, answeredPage(review, { verdicts: { soil: 'approve' }, exportedAt }), 'p.html');
    expect(approving('2030-01-04T00:00:00Z').feedback.responses[3].verdict).toBe('approve');
    expect(approving('2030-01-06T00:00:00Z').reasons).toEqual([expect.stringContaining('approved after it ended')]);
  });

  test.each([
    ['without answers', () => exported(plan()).html, 'holds no answers'],
    [
      'without a SEED line',
      () => exported(plan()).html.replace('const SEED', 'let SEED'),
      'has no "const SEED = …;" line',
    ],
    ['with two SEED lines', () => `${answeredPage(plan(), seed)}\nconst SEED = {};`, 'several'],
    [
      'whose SEED is code',
      () => exported(plan()).html.replace('SEED = null', 'SEED = run()'),
      'The SEED line of p.html',
    ],
    ['of another review', () => answeredPage(plan({ id: 'yard' }), seed), 'answers the review "yard"'],
  ])('%s is refused', (_, html, reason) => {
    expect(imported(plan(), html(), 'p.html').reasons).toEqual([expect.stringContaining(reason)]);
  });
});

describe('an answers file', () => {
  test('becomes feedback by chat', () => {
    const answers = {
      choices: { fence: 'wall' },
      added: [{ title: ' ' }],
      requests: { shade: { explain: true, note: 'Why?' } },
    };
    expect(imported(decision(), answers).feedback).toMatchObject({
      via: 'chat',
      choices: [{ itemId: 'wall', followedRecommendation: false }],
      addedItems: [{ id: 'added-1', title: '(untitled)', verdict: 'unset' }],
      requests: [{ itemId: 'shade', kind: 'explain', note: 'Why?' }],
    });
  });

  test.each([
    [{ verdicts: { shaed: 'agree' } }, 'answers.json:3:14: The review has no item "shaed". Did you mean "shade"?'],
    [{ verdict: { shade: 'agree' } }, 'answers.json:2:3: Unknown key "verdict". Did you mean "verdicts"?'],
    [{ notes: { shade: 3 } }, 'answers.json:3:14: This must be text.'],
    [{ choices: { fence: 'shade' } }, '"shade" is no option of this choice.'],
    [{ choices: { doubts: 'shade' } }, 'no choose-one section "doubts"'],
    [{ layerVerdicts: { 'a/b': { verdict: 'agree' } } }, 'no system or data entry "a/b"'],
    [{ requests: { shade: { note: 'Hm' } } }, 'asks for nothing'],
    [{ verdicts: { shade: 'yes' } }, '"It may be too shady": '],
    [{ verdicts: { soil: 'agree' } }, '"Order the soil": '],
    [{ exportedAt: 'today' }, 'must be a date and time'],
    [{ comments: [{ diagram: 'nowhere', node: 'x', note: 'Hm' }] }, 'nowhere'],
    ['{ "verdicts": {}, }', 'answers.json:1:17: '],
    [[], 'This must be an object.'],
    ['null', 'This must be an object.'],
    [decision(), 'is a review'],
  ])('%j is refused', (answers, reason) => {
    expect(imported(decision(), answers).reasons).toEqual([expect.stringContaining(reason)]);
  });
});

describe('downloaded feedback', () => {
  test('is taken as it is', () => {
    expect(JSON.parse(imported(plan(), feedback(plan())).text)).toEqual(feedback(plan()));
  });

  test('to an earlier wording comes back as a draft', () => {
    expect(imported(plan({ 'items/0/title': 'Other' }), feedback(plan())).reworded.answers.notes.beds).toBe('On beds.');
  });
});
