import { describe, expect, test } from 'vitest';
import { hashOf } from '../../../core/base/text/hash.ts';
import { checkReview } from '../../../core/features/check/documents.ts';
import { blockersIn } from '../../../core/features/form/compose.ts';
import { obstaclesIn } from '../../../core/features/form/obstacles.ts';
import { textChanges } from '../../../core/features/view/changes.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { confirmedAnswers, keepsVerdict } from '../../../core/meaning/answers/confirm.ts';
import { answered, confirmed, currentDraft, emptyDraft, staleAnswers } from '../../../core/meaning/answers/draft.ts';
import { migrateDraft } from '../../../core/meaning/answers/draft-migration.ts';
import { freeId } from '../../../core/meaning/answers/edits.ts';
import { draftFrom } from '../../../core/meaning/answers/from-feedback.ts';
import { withoutProposal } from '../../../core/meaning/answers/proposed.ts';
import { COMMENT, chart, decision, drawing, edited, feedback, plan, proposal } from '../../support/fixtures.js';
import { memoryWorkspace, NOW } from '../../support/memory-host.js';

const draftOn = (review, said) => answered(emptyDraft(review.id), review, { ...noAnswers(), ...said }, []);
const staleIn = (draft, review) => staleAnswers(draft, review).map(({ answerKey }) => answerKey);

describe('an answer goes stale', () => {
  const draft = draftOn(decision(), { verdicts: { shade: 'agree', soil: 'approve' }, choices: { fence: 'hedge' } });

  test.each([
    ['its title changes', { 'items/2/title': 'It may be too sunny' }, ['item:shade']],
    ['it gains a body', { 'items/2/body': 'Or not.' }, ['item:shade']],
    ['it stops being a doubt', { 'items/2/sectionId': 'orders' }, ['item:shade']],
    ['it is removed', { 'items/2': undefined }, ['item:shade']],
    ['its verdict gets another tone', { 'verdictSet/options/0/tone': 'negative' }, ['item:shade']],
    ["an approval's scope changes", { 'items/3/approval/scope': 'Twenty tonnes' }, ['item:soil']],
    ['the picked option changes', { 'items/0/fields/cost': 'High' }, ['choice:fence']],
    ['the review gets another id', { id: 'other' }, ['item:shade', 'item:soil', 'choice:fence']],
  ])('when %s', (_, edits, answerKeys) => {
    expect(staleIn(draft, edited(decision(), edits))).toEqual(answerKeys);
  });

  test('not when something else changes, or the keys are reordered', () => {
    const reversed = (item) => Object.fromEntries(Object.entries(item).reverse());
    const review = decision({ title: 'A yard', 'items/1/title': 'A fence' });
    expect(staleIn(draft, { ...review, items: review.items.map(reversed).reverse() })).toEqual([]);
  });

  test('and is left out of what is sent, but stays in the draft', () => {
    const review = decision({ 'items/2/title': 'Other' });
    expect(confirmed(draft, review).answers.verdicts).toEqual({ soil: 'approve' });
    expect(draft.answers.verdicts.shade).toBe('agree');
  });

  test('and stays stale while its note is typed in', () => {
    const review = decision({ 'items/2/title': 'Other' });
    const typed = answered(draft, review, { ...draft.answers, notes: { shade: 'Hm' } }, []);
    expect(staleIn(typed, review)).toEqual(['item:shade']);
  });

  test('and a changed approval cannot be confirmed', () => {
    const review = decision({ 'items/3/approval/action': 'Order gravel' });
    const [stale] = staleAnswers(draft, review);
    expect(keepsVerdict(review, draft.answers, stale)).toBe(false);
    expect(confirmedAnswers(review, draft.answers, stale).verdicts).toEqual({ shade: 'agree' });
  });

  test('when feedback on disk echoes another title', () => {
    const review = plan({ 'items/0/title': 'Four raised beds' });
    expect(staleAnswers(draftFrom(feedback(plan()), review), review)).toMatchObject([
      { answerKey: 'item:beds', was: { title: 'Three raised beds', verdictLabel: 'Agree' } },
    ]);
  });

  test("and a confirmed comment takes its box's new label", () => {
    const review = drawing(chart({ 'nodes/1/label': 'Water' }));
    const commented = draftOn(drawing(chart()), { comments: [COMMENT] });
    const [stale] = staleAnswers(commented, review);
    expect(confirmedAnswers(review, commented.answers, stale).comments).toEqual([{ ...COMMENT, label: 'Water' }]);
  });

  test('and an added item whose id the review has taken gets another', () => {
    const added = draftOn(plan(), {
      added: [{ id: 'added-1', title: 'Mine' }],
      requests: { 'added-1': { example: '' } },
    });
    const review = plan({ 'items/-': { id: 'added-1', title: 'Theirs' } });
    const [stale] = staleAnswers(added, review);
    expect(confirmedAnswers(review, added.answers, stale)).toMatchObject({
      added: [{ id: 'added-2', title: 'Mine' }],
      requests: { 'added-2': { example: '' } },
    });
  });
});

test('hashes, which stored drafts hold, never change', () => {
  expect(hashOf('a')).toBe('1-e40c292c');
  expect(draftOn(plan(), { verdicts: { beds: 'agree' } }).asked['item:beds'].wordingHash).toBe('24-20a80aa5');
});

describe('a draft of version 1', () => {
  const stored = {
    ...draftOn(plan(), { verdicts: { beds: 'agree' } }),
    version: 1,
    asked: { 'item:beds': { title: 'Three raised beds', verdictLabel: 'Agree', gist: '43-ef80cc98' } },
  };

  test('is the draft that would be made today', () => {
    expect(migrateDraft(stored, plan())).toEqual(draftOn(plan(), { verdicts: { beds: 'agree' } }));
  });

  test('lends no answer to an item that was reworded since', () => {
    const review = plan({ 'items/0/summary': 'On the roof.' });
    expect(staleIn(migrateDraft(stored, review), review)).toEqual(['item:beds']);
  });
});

describe('a draft and a later round agree on what a change is', () => {
  const decision = { review: 'old', itemId: 'lawn', title: 'A lawn', verdict: 'agree' };
  const before = plan({ 'items/0/ref': 'src/beds.js:3' });

  test.each([
    [true, 'examples', [{ name: 'Next door', what: 'Has three.' }]],
    [true, 'affects', [{ decision, effect: 'contradicts', why: 'No room.' }]],
    [true, 'ref', 'src/pots.js:3'],
    [true, 'body', 'Of oak.'],
    [false, 'ref', 'src/beds.js:40'],
    [false, 'reply', 'Done.'],
  ])('%s for %s: %j', (isChange, key, value) => {
    const after = edited(before, { [`items/0/${key}`]: value });
    expect(staleIn(draftOn(before, { verdicts: { beds: 'agree' } }), after).length > 0).toBe(isChange);
    expect(textChanges(before, before.items[0], after, after.items[0]).length > 0).toBe(isChange);
  });
});

describe('the form shows', () => {
  const sent = { ...draftOn(plan(), { verdicts: { beds: 'agree' } }), unsent: false, basedOn: 'mine' };
  const theirs = { ...draftOn(plan(), { verdicts: { beds: 'disagree' } }), unsent: false, basedOn: 'theirs' };
  const onDisk = { draft: theirs, hashes: ['theirs'] };

  test('unsent answers, whatever is on disk, even when they only clear what was sent', () => {
    const cleared = { ...emptyDraft('garden'), unsent: true, basedOn: 'mine' };
    for (const draft of [cleared, { ...sent, unsent: true }]) expect(currentDraft('garden', draft, onDisk)).toBe(draft);
  });

  test('feedback, if all that was ever typed has been cleared', () => {
    expect(currentDraft('garden', { ...emptyDraft('garden'), unsent: true }, onDisk)).toBe(theirs);
  });

  test('feedback that has changed since all was sent', () => {
    expect(currentDraft('garden', sent, onDisk)).toBe(theirs);
  });

  test('answers that were saved as a copy', () => {
    expect(currentDraft('garden', sent, { draft: theirs, hashes: ['theirs', 'mine'] })).toBe(sent);
  });

  test('sent answers as unsent once their feedback is gone', () => {
    expect(currentDraft('garden', sent, undefined)).toEqual({ ...sent, unsent: true });
  });

  test('nothing of a sent round when the file now holds the next', () => {
    expect(currentDraft('garden-2', sent, undefined)).toEqual(emptyDraft('garden-2'));
  });
});

test("a new id is free among the review's items, their answers, and the draft", () => {
  const review = plan({ 'items/0/answers': ['comment-1'], 'items/1/id': 'comment-2' });
  expect(freeId(review, { ...noAnswers(), comments: [{ id: 'comment-3' }] }, 'comment')).toBe('comment-4');
});

test('withdrawing an added box never hands its proposals to another box', () => {
  const changes = [
    { op: 'add-node', from: 'sow', text: 'Water' },
    { op: 'add-node', from: 'grow', text: 'Weed' },
    { op: 'rename', node: 'added-1', text: 'Soak' },
    { op: 'add-edge', from: 'added-2', to: 'eat' },
  ].map((change, index) => proposal(change, index + 1));
  const review = drawing(chart());
  const proposals = withoutProposal(review, changes, 'proposal-1');
  expect(proposals).toMatchObject([{ text: 'Weed' }, { node: 'Water (withdrawn)' }, { from: 'added-1' }]);
  expect(obstaclesIn(review, { ...noAnswers(), proposals }, NOW)).toMatchObject([{ answerKey: 'proposal:proposal-3' }]);
});

test.each([
  ['a long note', { notes: { shade: '🙂'.repeat(4002) } }, 'item:shade', 'The note is 2 characters too long.'],
  ['a long name', { respondent: { name: 'x'.repeat(81) } }, undefined, 'The name is 1 character too long.'],
  ['a note on an entry alone', { layerVerdicts: { 'a/b': { note: 'Hm' } } }, 'layer:a/b', 'only with a verdict'],
  [
    'a wordless picture',
    { comments: [{ ...COMMENT, note: ' ' }], pictures: [{ on: 'comment-1', data: '' }] },
    'comment:comment-1',
    'no words',
  ],
  ['a late approval', { verdicts: { soil: 'approve' } }, 'item:soil', 'expired'],
  ['eleven pictures', { pictures: Array(11).fill({ on: 'shade', data: '' }) }, undefined, 'at most 10 pictures'],
  [
    '6 MiB of pictures',
    { pictures: Array(6).fill({ on: 'shade', data: 'A'.repeat(1_398_000) }) },
    undefined,
    'at most 5 MiB',
  ],
])('%s stands in the way of sending', (_, said, answerKey, message) => {
  const obstacles = obstaclesIn(decision(), { ...noAnswers(), ...said }, Date.parse('2031-01-01'));
  expect(obstacles).toEqual([{ answerKey, message: expect.stringContaining(message) }]);
});

test.each([
  ['a repeated item id', { 'items/1/id': 'beds' }, true],
  ['a missing title', { 'items/0/title': undefined }, true],
  ['a reserved verdict', { 'verdictSet/options/0/value': 'unset' }, true],
  ['a summary that is too long', { 'items/0/summary': 'x'.repeat(400) }, false],
  ['a focus on no diagram', { focus: 'nowhere' }, false],
])('only a fault that would spoil the feedback blocks sending: %s', (_, edits, blocks) => {
  const workspace = memoryWorkspace({ 'a.review.json': plan(edits) });
  const [document] = workspace.all;
  const problems = checkReview(workspace, document);
  expect(problems).toHaveLength(1);
  expect(blockersIn(document, problems)).toEqual(blocks ? problems : []);
});
