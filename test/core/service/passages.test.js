import { describe, expect, test } from 'vitest';
import { sendable } from '../../../core/features/form/sendable.ts';
import { agentTextOf } from '../../../core/features/status/agent-text.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { noteOf, remarkIn, withPassageComment } from '../../../core/meaning/answers/passages.ts';
import { describePlace, placeAsMarkdown, placeIn, placeInMarkdown } from '../../../core/meaning/answers/places.ts';
import { plan } from '../../support/fixtures.js';
import { NOW } from '../../support/memory-host.js';
import { Rounds } from './rounds.js';
import { draftOn, FEEDBACK } from './support.js';

const BEDS = { on: 'item', id: 'beds', title: 'Three raised beds' };
const SOUTH = { subject: BEDS, target: { quote: 'south wall', before: 'Along the', after: '.' } };
const AGREED = { beds: 'agree', water: 'agree' };

const addedOf = (...comments) =>
  comments.reduce(
    (answers, [place, remark], index) => withPassageComment(answers, `added-${index + 1}`, place, remark),
    noAnswers(),
  ).added;

describe('a place', () => {
  const places = [
    SOUTH,
    { subject: BEDS },
    { ...SOUTH, subject: { ...BEDS, hasTwin: true } },
    { subject: { on: 'brief' }, target: { quote: 'a\n\n> b *c* \\d', occurrence: { number: 2, of: 3 } } },
    { subject: { ...BEDS, title: 'Say “no” (twice) (x)' }, target: { quote: 'It follows “x”.', after: '” and “' } },
    { subject: BEDS, target: { quote: 'Dig', box: 'A_1' } },
    { subject: { on: 'screen', id: 'shelf', title: 'Shelf' }, target: { quote: 'Take', element: 'take' } },
  ];

  test.each(places)('is read back from its words and from Markdown: %j', (place) => {
    expect(placeIn(describePlace(place))).toEqual(place);
    expect(placeInMarkdown(placeAsMarkdown(place))).toEqual(place);
  });

  test('reads as sentences', () => {
    expect(describePlace(SOUTH)).toBe(
      'On the item “Three raised beds” (beds):\n\n> south wall\n\nIt follows “Along the”.\nIt comes before “.”.',
    );
  });

  test('is none where other words come with it', () => {
    expect(placeIn(`${describePlace(SOUTH)}\nAnd one more thing.`)).toBeUndefined();
    expect(placeIn('On the whole, fine.')).toBeUndefined();
  });
});

test.each([
  { comment: 'Why? ' },
  { comment: '', suggestion: '' },
  { comment: 'Shorter.\n', suggestion: ' two\nlines\n' },
  { comment: 'As in\n\n```suggestion\nx\n```', suggestion: '```js\ny\n```' },
])('a note keeps %j as it is typed', (remark) => {
  expect(remarkIn(noteOf(remark))).toEqual(remark);
});

test('a comment that was only begun is not sent, nor a suggestion that changes nothing', () => {
  const added = addedOf(
    [SOUTH, { comment: ' ' }],
    [SOUTH, { comment: '', suggestion: 'south wall' }],
    [SOUTH, { comment: 'Sure?', suggestion: 'south wall' }],
    [SOUTH, { comment: '', suggestion: '' }],
  );
  const sent = sendable(draftOn(plan(), { added }), plan()).answers.added;
  expect(sent.map(({ id, note }) => [id, note.trim()])).toEqual([
    ['added-3', 'Sure?'],
    ['added-4', '```suggestion\n```'],
  ]);
});

describe('a comment on a passage', () => {
  const commented = (remark = { comment: 'Too dark?', suggestion: 'west wall' }) =>
    new Rounds(plan()).answer({ verdicts: AGREED, added: addedOf([SOUTH, remark]) });

  const agentText = (rounds, review = rounds.review) =>
    agentTextOf({ review, feedback: rounds.host.json(FEEDBACK), changed: [] }, NOW);

  test('reaches the agent with its quote and id', () => {
    expect(agentText(commented())).toContain(
      [
        '- added-1, on the item “Three raised beds” (beds).',
        '  | south wall',
        '  > Too dark?',
        '  Put this in its place:',
        '  > west wall',
      ].join('\n'),
    );
    expect(agentText(commented({ comment: '', suggestion: '' }))).toContain('  | south wall\n  Strike it.');
  });

  test('names its item by the id that it has now', () => {
    expect(agentText(commented(), plan({ 'items/0/id': 'boxes' }))).toContain('“Three raised beds” (boxes)');
  });

  test('is sent and carried under the id that its item has now', () => {
    const added = addedOf([{ ...SOUTH, subject: { ...BEDS, id: 'boxes' } }, { comment: 'Too dark?' }]);
    const rounds = new Rounds(plan()).answer({ verdicts: AGREED, added }).start();
    expect(placeIn(rounds.host.json(FEEDBACK).addedItems[0].body)).toEqual(SOUTH);
    expect(placeInMarkdown(rounds.review.items[1].body)).toEqual(SOUTH);
  });

  test('is counted with the others in the conclusion of a report', () => {
    const added = addedOf(
      [SOUTH, { comment: 'Too dark?' }],
      [{ ...SOUTH, target: { quote: 'Along' } }, { comment: 'How far?' }],
    );
    const { conclusions } = new Rounds(plan()).answer({ verdicts: AGREED, added }).next().answerAll('agree').report();
    expect(conclusions).toEqual(['Settled with “Agree”, and “Agree” on 2 comments.']);
  });

  test('is carried right after its item, and only it needs a reply', () => {
    const { items } = commented().start().review;
    expect(items.map(({ id }) => id)).toEqual(['beds', 'added-1']);
    expect(items[0].reply).toBeUndefined();
    expect(items[1].reply).toContain('suggested “west wall” for “south wall” in “Three raised beds”: “Too dark?”');
    expect(placeInMarkdown(items[1].body)).toEqual(SOUTH);
  });

  test('may not be dropped', () => {
    const rounds = commented().write([{ id: 'beds', title: 'Three raised beds' }]);
    expect(rounds.check().problems.map(({ code, message }) => [code, message])).toEqual([
      ['added-items-carried', expect.stringContaining('suggested "west wall" for "south wall"')],
    ]);
  });

  test('leaves its item agreed where the next round carries only the comment', () => {
    const { outcome } = commented()
      .write([{ id: 'added-1', title: 'The wall is the west one' }])
      .answerAll('agree')
      .report();
    expect(outcome).toContain('Agree: Three raised beds.');
    expect(outcome[0]).toBe('3 points settled.');
  });

  test('is in the report, under its item', () => {
    const { markdown } = commented().next().answerAll('agree').report();
    expect(markdown.match(/^Topic: .*/gm)).toEqual(['Topic: Three raised beds']);
    expect(markdown).toContain('Suggested “west wall” for “south wall” in “Three raised beds”: Too dark?');
    expect(markdown).not.toContain('It follows');
  });
});

test('a note to follow up is carried, and its item is not asked again', () => {
  const added = addedOf([{ subject: BEDS }, { comment: 'Price the wood.' }]);
  const { items } = new Rounds(plan()).answer({ verdicts: AGREED, added }).start().review;
  expect(items).toMatchObject([
    { id: 'added-1', title: 'Follow up: Three raised beds', reply: expect.stringContaining('Price the wood.') },
  ]);
});
