import { existsSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../../core/index.ts';
import {
  ADDED,
  COMMENT,
  chart,
  decision,
  drawing,
  nextPlan,
  PICK,
  plan,
  proposal,
  quoteOf,
  request,
} from '../../support/fixtures.js';
import { textOf } from '../../support/memory-host.js';
import { answers, chain, filesOf, REPORT } from './reporting.js';

const OPEN = [plan(), answers(plan(), { beds: 'disagree' })];
const answerKeysIn = (markdown) => markdown.match(/(?<=^Topic: ).*/gm);

it("tells the Editor's Markdown in its words, a point for each block", () => {
  const body = [
    'Dig **deep**,\nnot ~~wide~~.',
    '- Read [this](https://example.com/a)',
    '```sh\ndig\nsow\n```',
    '| Bed | Size |\n|-|-|\n| `north` | 2<br>3 |',
    '> [!WARNING]\n> Frost.',
  ].join('\n\n');
  const first = plan({ 'items/0/summary': undefined, 'items/0/body': body });
  const second = nextPlan({ items: [{ ...first.items[0], reply: 'Now *two* <b>.' }] });
  const rounds = [
    [first, answers(first, { beds: 'disagree' })],
    [second, answers(second)],
  ];
  const { markdown } = chain(rounds).report();
  expect(markdown.match(/(?<=^> - ).*/gm)).toEqual([
    'Dig deep, not (struck out: wide).',
    'Read this (https://example.com/a)',
    'dig ⏎ sow',
    'Bed · Size',
    'north · 2 ⏎ 3',
    'WARNING: Frost.',
  ]);
  expect(markdown).toContain('> **E2:** Now two \\<b>.\n');
});

describe('the open questions', () => {
  const remaining = (review, ...said) =>
    chain([[review, answers(review, ...said)]])
      .report({ pause: true })
      .text.split('\n')
      .slice(1);

  it('are the request or the comment on an item that was agreed to', () => {
    const review = drawing(chart({ 'nodes/1/step': 'water' }));
    const said = {
      requests: [{ ...request('explain'), note: 'How high?' }],
      comments: [{ ...COMMENT, note: 'Who pays?' }],
    };
    expect(remaining(review, {}, {}, said)).toEqual([
      '- Asked for another explanation of “Three raised beds”: How high?',
      '- Commented on “GROW”: Who pays?',
    ]);
  });

  it('leave out the settled options of a decided choice', () => {
    const verdicts = { hedge: 'unset', wall: 'partly', shade: 'disagree', soil: 'decline' };
    expect(remaining(decision(), verdicts, {}, { choices: [PICK] })).toEqual(['- A wall']);
  });
});

describe('topics', () => {
  it('take a choice as one, with its options as the open question', () => {
    const given = answers(decision(), { hedge: 'unset', wall: 'unset', shade: 'disagree', soil: 'unset' });
    const { markdown } = chain([[decision(), given]]).report({ pause: true });
    expect(answerKeysIn(markdown)).toEqual(['The fence', 'Order the soil']);
    expect(markdown).toContain('> - A hedge\n> - A wall\n> - Recommended “A hedge”: Birds nest in it.\n');
    expect(markdown).toContain(
      '- The fence: “A hedge” or “A wall”?\n- Approve or decline: Order soil. Scope: Two tonnes\n',
    );
  });

  it('follow an open answer that is carried by a quote, but not a settled one that is built on', () => {
    const items = [
      { id: 'pots', title: 'Pots', affects: quoteOf({ verdict: 'disagree' }) },
      { id: 'tap', title: 'A tap', affects: quoteOf({ itemId: 'water', title: 'A rain barrel' }) },
    ];
    const second = nextPlan({ items });
    const { markdown } = chain([OPEN, [second, answers(second, {}, { tap: 'Brass.' })]]).report();
    expect(answerKeysIn(markdown)).toEqual(['Three raised beds', 'A tap']);
    expect(markdown).toContain('Settled with “Agree” on “Pots”.');
  });

  it('keep apart two added items that got one id in different rounds', () => {
    const second = nextPlan({ items: [{ id: 'added-1', title: ADDED.title }] });
    const third = nextPlan({ id: 'garden-3', continues: 'garden-2' });
    const { markdown } = chain([
      [plan(), answers(plan(), {}, {}, { addedItems: [ADDED] })],
      [second, answers(second)],
      [third, answers(third, {}, {}, { addedItems: [{ ...ADDED, title: 'A pond' }] })],
    ]).report({ pause: true });
    expect(answerKeysIn(markdown)).toEqual([ADDED.title, 'A pond']);
    expect(markdown).toMatch(/\*\*Remaining:\*\* A pond\n$/);
  });

  it('join remarks to the item that answers them, and the outcome names what was not drawn', () => {
    const review = drawing(chart());
    const said = { comments: [COMMENT], proposals: [proposal({ op: 'rename', node: 'grow', text: 'Wait' })] };
    const outcome = { review: 'garden', id: 'proposal-1', outcome: 'not-drawn', why: 'It is work.' };
    const second = nextPlan({ diagrams: [chart()], 'items/0/answers': ['comment-1', outcome] });
    const { markdown } = chain([
      [review, answers(review, {}, {}, said)],
      [second, answers(second)],
    ]).report();
    expect(answerKeysIn(markdown)).toEqual(['A chart: GROW']);
    expect(markdown).toMatch(/How long\?[\s\S]*Not drawn: It is work\.[\s\S]*APPROVED[\s\S]*Not drawn: the Reviewer/);
    expect(markdown).not.toMatch(/comment-1|proposal-1/);
  });

  it('leave out a next round that is still being filled in', () => {
    const folder = chain([OPEN]);
    folder.verdict('next', '1.review.json');
    expect(folder.report().text).toContain('is still being written');
    expect(folder.report({ blocked: 'Rain.' }).markdown).not.toContain('fill in');
  });
});

describe('the outcome', () => {
  const decided = (soil) => [decision(), answers(decision(), { shade: 'disagree', soil }, {}, { choices: [PICK] })];

  it('names the pick, a dismissed doubt and what was declined', () => {
    expect(chain([decided('decline')]).report().markdown).toContain(
      'APPROVED\n\n**Outcome:**\n\n- 3 points settled.\n- Picked for “The fence”: A hedge.\n' +
        '- Doubt dismissed: It may be too shady.\n- Declined: Order soil.\n',
    );
  });

  it('never shows a lapsed approval as a yes', () => {
    const folder = chain([decided('approve')]);
    expect(folder.report().markdown).toContain('Approved until 2030-02-01T00:00:00Z: Order soil.');
    expect(folder.report({ today: '2030-03-01' }).markdown).toContain('lapsed at 2030-02-01T00:00:00Z and void');
  });

  it('is no approval while a choice was never made', () => {
    const second = nextPlan();
    const folder = chain([
      [decision(), answers(decision(), { shade: 'disagree' })],
      [second, answers(second)],
    ]);
    expect(folder.report()).toMatchObject({ kind: 'active', markdown: undefined });
    expect(folder.report({ pause: true }).markdown).toMatch(/NEEDS_USER[\s\S]*- 3 points settled, and 1 dropped\./);
  });
});

describe('an approval', () => {
  const review = plan({ 'items/0/ref': 'src/beds.js:1', 'items/1/ref': 'Ticket 12' });
  function approved() {
    const folder = chain([[review, answers(review)]], { 'src/beds.js': 'a\nb\n' });
    expect(folder.report().text).toBe('Wrote "garden.report.md": APPROVED.');
    return folder;
  }

  it.each([
    ['a reworded summary', { '1.review.json': { ...review, intro: 'New.' } }, 'the review of round 1 has changed'],
    ['a review that fails its check', { '1.review.json': plan({ 'items/0/title': 'Ten' }) }, 'the review of round 1'],
    ['a change of mind', { '1.feedback.json': answers(review, { beds: 'partly' }) }, 'the answers to round 1'],
    ['a new round', filesOf([[nextPlan()]], 2), 'a new round has begun'],
  ])('is superseded by %s', (_name, files, cause) => {
    const folder = approved();
    folder.write(files);
    expect(folder.isSuperseded()).toBe(true);
    expect(folder.report().markdown).toMatch(new RegExp(`SUPERSEDED[\\s\\S]*Review again: ${cause}`));
  });

  it.each([
    [REPORT, 'copy.md'],
    ['copy.md', REPORT],
  ])('in %s is not renewed by writing %s', (first, second) => {
    const folder = chain([[review, answers(review)]], { 'src/beds.js': 'a\n' });
    folder.report({ out: folder.path(first) });
    folder.write({ 'src/beds.js': 'b\n' });
    const out = folder.path(second);
    expect(() => folder.report({ out })).toThrow(`The approval in "${first}" no longer holds: src/beds.js has changed`);
    expect(existsSync(out)).toBe(false);
    folder.write({ 'src/beds.js': 'a\n' });
    expect(folder.report({ out }).text).toBe(`Wrote "${second}": APPROVED.`);
  });

  it('is superseded by a removed file, and stands again once it is back', () => {
    const folder = approved();
    const before = folder.read(REPORT);
    rmSync(folder.path('src/beds.js'));
    expect(folder.report().text).toContain('SUPERSEDED: src/beds.js has been removed');
    folder.write({ 'src/beds.js': 'a\nb\n' });
    expect(folder.report().markdown).toBe(before);
  });

  it('outlives other line ends, a byte order mark and reformatting', () => {
    const folder = approved();
    const asOnWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const before = folder.read(REPORT);
    folder.write({
      'src/beds.js': asOnWindows('a\nb\n'),
      '1.review.json': JSON.stringify(review),
      '1.feedback.json': asOnWindows(textOf(answers(review))),
      [REPORT]: asOnWindows(before),
    });
    expect(folder.isSuperseded()).toBe(false);
    expect(folder.report({ today: '2031-01-01' }).markdown).toBe(before);
  });

  it('is not renewed by way of a block', () => {
    const folder = approved();
    folder.write({ 'src/beds.js': 'changed' });
    expect(folder.report({ blocked: 'Rain.' }).markdown).toContain('BLOCKED');
    expect(folder.report().markdown).toMatch(/SUPERSEDED[\s\S]*\*\*Remaining:\*\* Review again: src\/beds.js[^\n]*\n$/);
  });

  it('is renewed by answering the round again, which is one more cycle', () => {
    const folder = approved();
    folder.write({ 'src/beds.js': 'changed', '1.feedback.json': answers(review, {}, { beds: 'Still fine.' }) });
    expect(folder.report().markdown).toMatch(/review_cycles: 2\n[\s\S]*APPROVED/);
    expect(folder.report().markdown).toMatch(/review_cycles: 2\n[\s\S]*APPROVED/);
  });

  it('says which files it cannot watch', () => {
    expect(chain([[review, answers(review)]]).report().text).toMatch(/unnoticed: "src\/beds.js"\.$/);
  });
});

describe('the file', () => {
  const CLEAN = [plan(), answers(plan())];

  it('keeps its task, which stays text in YAML', () => {
    const folder = chain([CLEAN]);
    folder.report({ task: '#12: beds' });
    expect(folder.report().markdown).toContain('\ntask: "#12: beds"\n');
  });

  it('keeps its date when the fingerprints are lost', () => {
    const folder = chain([CLEAN]);
    folder.report({ today: '2030-01-11' });
    rmSync(folder.path(`.${REPORT}.fingerprints`));
    expect(folder.report().markdown).toContain('created: 2030-01-11');
  });

  it('is not written over damaged fingerprints', () => {
    const folder = chain([CLEAN]);
    folder.report();
    folder.write({ [`.${REPORT}.fingerprints`]: '{ "chain": 1 }' });
    expect(() => folder.report()).toThrow('it is damaged');
    expect(folder.isSuperseded()).toBe(false);
  });

  it('is not written for a chain that drops an answer', () => {
    const folder = chain([OPEN, [nextPlan(), answers(nextPlan())]]);
    expect(attempt(folder.report)).toMatchObject({
      kind: 'content',
      details: { problems: [{ code: 'gaps-carried' }] },
    });
    expect(existsSync(folder.path(REPORT))).toBe(false);
  });
});
