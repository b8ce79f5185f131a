import { describe, expect, test } from 'vitest';
import { theRest, withTheRest } from '../../../core/features/form/the-rest.ts';
import { viewOf } from '../../../core/features/view/view.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { answered, emptyDraft } from '../../../core/meaning/answers/draft.ts';
import { withPassageComment } from '../../../core/meaning/answers/passages.ts';
import { VERDICT_SETS } from '../../../core/meaning/verdict-sets.ts';
import {
  ADDED,
  COMMENT,
  chart,
  decision,
  drawing,
  ENTRY,
  edited,
  feedback,
  flow,
  nextPlan,
  plan,
  proposal,
  quoteOf,
  request,
} from '../../support/fixtures.js';
import { memoryWorkspace } from '../../support/memory-host.js';

const draftOf = (review, said) => answered(emptyDraft(review.id), review, { ...noAnswers(), ...said }, []);

function restIn(review, { said, draft = draftOf(review, said), files } = {}) {
  const workspace = memoryWorkspace({ 'now.review.json': review, ...files });
  const view = viewOf(workspace, workspace.get('now.review.json'));
  return theRest(view.review, draft, view);
}

/** The ids that are taken, and those left alone under each reason. */
function sorted(...given) {
  const { items, exempt } = restIn(...given);
  const ids = (some) => some.map(({ id }) => id);
  const left = [...exempt].map(([reason, questions]) => [reason, ids(questions.flatMap((one) => one.items))]);
  return { taken: ids(items), ...Object.fromEntries(left) };
}

const commentOnBeds = (comment) => {
  const place = { subject: { on: 'item', id: 'beds', title: 'Three raised beds' }, target: { quote: 'south' } };
  return withPassageComment(noAnswers(), 'added-1', place, { comment }).added;
};

describe('the rest', () => {
  test('is never an approval, a choice or a doubt', () => {
    expect(sorted(decision({ 'items/-': { id: 'seeds', title: 'Seeds' } }))).toEqual({
      taken: ['seeds'],
      choice: ['hedge', 'wall'],
      doubt: ['shade'],
      approval: ['soil'],
    });
  });

  test('gets the agreeing verdict, and other answers stay', () => {
    const said = { verdicts: { beds: 'disagree' }, notes: { beds: 'Two.' } };
    expect(withTheRest({ ...noAnswers(), ...said }, restIn(plan(), { said }))).toEqual({
      ...noAnswers(),
      verdicts: { beds: 'disagree', water: 'agree' },
      notes: { beds: 'Two.' },
    });
  });

  test('gets the first positive verdict, and does not exist without one', () => {
    expect(restIn(plan({ verdictSet: VERDICT_SETS.findings })).verdict.value).toBe('accept');
    expect(restIn(plan({ 'verdictSet/options/0': undefined }))).toBeUndefined();
  });

  const boxed = drawing(chart({ 'nodes/1/step': 'beds' }));
  test.each([
    ['a note', plan(), { notes: { beds: 'Hm.' } }],
    ['a request', plan(), { requests: { beds: { example: '' } } }],
    ['a picture', plan(), { pictures: [{ id: 'picture-1', on: 'beds' }] }],
    ['a comment on a passage', plan(), { added: commentOnBeds('North?') }],
    ['a comment on its box', boxed, { comments: [COMMENT] }],
    ['a proposal on its box', boxed, { proposals: [proposal({ op: 'remove-node', node: 'grow' })] }],
  ])('leaves an item with %s', (_, review, said) => {
    expect(sorted(review, { said })).toEqual({ taken: ['water'], remark: ['beds'] });
  });

  test('leaves a step with an answer on one of its entries', () => {
    const review = flow({ 'items/0/step/outcomes/0/system': [ENTRY] });
    const said = { layerVerdicts: { 'pick/stock': { verdict: 'disagree' } } };
    expect(sorted(review, { said })).toEqual({ taken: ['pay'], remark: ['pick'] });
  });

  test('leaves a verdict that was given to other words', () => {
    const draft = draftOf(plan(), { verdicts: { beds: 'disagree' } });
    const reworded = plan({ 'items/0/summary': 'Along the north wall.' });
    expect(sorted(reworded, { draft })).toEqual({ taken: ['water'], reworded: ['beds'] });
  });

  test.each([
    ['approval', { 'items/3/approval': 'yes' }, 'soil'],
    ['kind of section', { 'sections/1/kind': 'chalenge' }, 'shade'],
    ['id of a section', { 'items/0/sectionId': 'fense' }, 'hedge'],
  ])('takes nothing for plain because of a mistyped %s', (_, edits, id) => {
    const { taken, fault = [], approval = [] } = sorted(decision(edits));
    expect(taken).toEqual([]);
    expect([...fault, ...approval]).toContain(id);
  });
});

describe('the rest of a later round', () => {
  const [beds, water] = plan().items;
  const second = nextPlan({ items: [beds, water, { id: 'path', title: 'A gravel path' }] });
  const SILENT = { 'responses/0/note': null, 'responses/1/note': null };
  const roundBefore = (said, edits = SILENT) => ({
    'a.review.json': plan(),
    'a.feedback.json': feedback(
      plan(),
      { ...said, verdicts: { beds: 'unset', water: 'unset', ...said.verdicts } },
      edits,
    ),
  });

  test.each([
    ['an objection', roundBefore({ verdicts: { beds: 'disagree' } })],
    ['a reservation', roundBefore({ verdicts: { beds: 'partly' } })],
    ['a note without a verdict', roundBefore({}, { 'responses/1/note': null })],
    ['a request', roundBefore({ requests: [request('example')] })],
    ['a comment on a passage', roundBefore({ addedItems: [{ ...commentOnBeds('North?')[0], verdict: 'unset' }] })],
  ])('leaves what carries %s, and takes what is new or was only unanswered', (_, files) => {
    expect(sorted(second, { files })).toEqual({ taken: ['water', 'path'], objection: ['beds'] });
  });

  test('leaves an item that the reviewer added, and one that carries an objection by quoting it', () => {
    const quoting = { id: 'pots', title: 'Pots', affects: quoteOf({ verdict: 'disagree' }) };
    const review = nextPlan({ items: [quoting, water, { id: ADDED.id, title: ADDED.title }] });
    const files = roundBefore({ verdicts: { beds: 'disagree' }, addedItems: [ADDED] });
    expect(sorted(review, { files })).toEqual({ taken: ['water'], objection: ['pots', 'added-1'] });
  });

  test('leaves an objection that was passed over in the round between', () => {
    const files = {
      ...roundBefore({ verdicts: { beds: 'disagree' } }),
      'b.review.json': second,
      'b.feedback.json': feedback(second, { verdicts: { beds: 'unset', water: 'unset' } }, SILENT),
    };
    const third = edited(second, { id: 'garden-3', continues: 'garden-2', 'items/2': undefined });
    expect(sorted(third, { files })).toEqual({ taken: ['water'], objection: ['beds'] });
  });

  test.each([
    ['the round before', {}],
    ['its feedback', { 'a.review.json': plan() }],
  ])('is empty while %s is missing', (_, files) => {
    expect(sorted(second, { files })).toEqual({ taken: [], objection: ['beds', 'water', 'path'] });
  });
});
