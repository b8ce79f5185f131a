import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { MODES } from '../../../core/features/check/modes.ts';
import { runRules, warning as warn } from '../../../core/rules/findings.ts';
import { ENTRY, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { checks, error, mode, warning } from './check.js';

const faulty = plan({ focus: 'nothing' });
const ofReview = (file) => error('focus-resolves', '"nothing"', undefined, { file });
const lying = feedback(plan(), {}, { 'summary/total': 9 });
const ofFeedback = (file) => error('summary-is-true', '9', undefined, { file });

checks('what each mode judges', {
  'review: the review': [mode('review', faulty), ofReview('1.json')],
  'feedback: not its review': [mode('feedback', lying, faulty), ofFeedback('1.json')],
  'pair: both': [mode('pair', faulty, lying), ofReview('1.json'), ofFeedback('2.json')],
  'history: not the feedback': [mode('history', faulty, lying), ofReview('1.json')],
  'followup: not the earlier review': [
    mode('followup', nextPlan({ focus: 'nothing' }), faulty, lying),
    ofReview('1.json'),
    ofFeedback('3.json'),
  ],
  'rounds: every file': [
    mode('rounds', nextPlan({ focus: 'nothing' }), faulty, lying),
    ofReview('2.json'),
    ofFeedback('3.json'),
    ofReview('1.json'),
  ],
  'copies: every file': [
    mode('copies', faulty, lying, feedback(plan())),
    ofReview('1.json'),
    ofFeedback('2.json'),
    warning('copies-are-the-same-answers', '"garden"'),
  ],
  'a consulted file that cannot be read is named': [
    mode('history', plan(), '{"a'),
    error('json-syntax', '"a', undefined, { file: '2.json' }),
  ],
  'swapped files get a problem each': [
    mode('pair', feedback(plan()), plan()),
    error('matches-the-schema', '"letmeshowyousomething/feedback"', 'where a review was expected'),
    error('matches-the-schema', '"letmeshowyousomething/review"'),
  ],
});

const answered = (review) => [review, feedback(review)];
const round = (number) => plan({ id: `round-${number}`, continues: number > 1 ? `round-${number - 1}` : undefined });
const chain = (length) =>
  mode('rounds', round(length), ...Array.from({ length: length - 1 }, (_, index) => answered(round(index + 1))).flat());
const unlinked = (at, words) => error('each-round-continues-the-one-before', at, words);

checks('rounds that are named', {
  'followup finds a dropped gap': [
    mode('followup', nextPlan(), plan(), feedback(plan(), { verdicts: { beds: 'unset' } })),
    error('gaps-carried', '"items"'),
  ],
  'followup does not ask for continues': [mode('followup', nextPlan({ continues: undefined }), ...answered(plan()))],
  'followup with one id twice': [
    mode('followup', plan(), ...answered(plan())),
    error('next-review-has-its-own-id', '"garden"'),
  ],
  'rounds with one id twice': [
    mode('rounds', nextPlan({ id: 'garden' }), ...answered(plan())),
    error('each-round-has-its-own-id', '"garden"'),
  ],
  'another continues': [
    mode('rounds', nextPlan({ continues: 'yard' }), ...answered(plan())),
    unlinked('"yard"', '"garden"'),
  ],
  'no continues': [mode('rounds', nextPlan({ continues: undefined }), ...answered(plan())), unlinked('{')],
  'the first round is left out': [
    mode('rounds', round(3), ...answered(round(2))),
    unlinked('"round-1"', 'oldest first'),
  ],
  '20 earlier rounds': [chain(21)],
  '21 earlier rounds': [chain(22), error('within-the-limits', '"round-21"')],
});

const stale = flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, status: 'exists', ref: 'gone.js:1' }] });
const moved = (severity) => severity('references-resolve', '"gone.js:1"');

checks('code may move on', {
  'not while a round is open': [mode('pair', stale, feedback(stale, { verdicts: { pay: 'partly' } })), moved(error)],
  'once it is settled': [mode('pair', ...answered(stale)), moved(warning)],
  'once it is continued': [mode('rounds', nextPlan(), ...answered(stale)), moved(warning)],
});

describe('the number of files', () => {
  const taken = {
    review: [1],
    feedback: [1, 2],
    pair: [2],
    history: [2, 3, 4, 5],
    followup: [3],
    rounds: [1, 3, 5],
    copies: [3, 4, 5],
  };
  it.each(Object.entries(taken))('for %s', (name, counts) => {
    expect([1, 2, 3, 4, 5].filter((count) => MODES[name].kinds(count))).toEqual(counts);
  });
});

it('turns a rule that throws into one problem, and runs the others', () => {
  const document = readDocument('a.json', JSON.stringify(plan()));
  const broken = () => {
    throw new Error('Oops');
  };
  const sound = () => [warn('no-notes', { owner: document.value, key: 'id' }, 'Still here.')];
  expect(runRules(document, [broken, sound], {})).toMatchObject([
    { code: 'checker-failed', message: expect.stringContaining('Oops') },
    { message: 'Still here.' },
  ]);
});
