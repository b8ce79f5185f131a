import { decision, exampleFiles, feedback, nextPlan, plan, quoteOf } from '../../support/fixtures.js';
import { checks, error, folder, warning } from './check.js';

const refusal = feedback(plan(), { verdicts: { beds: 'disagree' } });
const FIRST = { 'a.review.json': plan(), 'a.feedback.json': feedback(plan()) };
const unlinked = (at, words, file) => error('each-round-continues-the-one-before', at, words, { file });
const twin = (file) => error('each-round-has-its-own-id', '"garden"', 'Two reviews', { file });
const dropped = (more) => error('gaps-carried', '"items"', undefined, more);

checks('files find each other by id', {
  'whatever they are called': [
    folder({ 'x.json': nextPlan(), 'y.json': plan(), 'z.json': refusal }),
    dropped({ file: 'x.json', related: ['z.json "beds"'] }),
  ],
  'in other folders': [folder({ 'new/x.json': nextPlan(), 'old/y.json': plan(), 'mail/z.json': refusal }), dropped()],
  'in their own folder first': [
    folder({ ...FIRST, 'b.review.json': nextPlan(), 'copy/a.review.json': plan(), 'copy/a.feedback.json': refusal }),
  ],
  'feedback is held against its review': [
    folder({ ...FIRST, 'a.review.json': plan({ 'items/0/title': 'Beds' }) }),
    error('echoes-the-review', '"Three raised beds"'),
  ],
  'feedback without a review is checked alone': [folder({ 'a.feedback.json': refusal })],
  'a quote is held against feedback outside the chain': [
    folder({ ...FIRST, 'b.review.json': plan({ id: 'yard', 'items/0/affects': quoteOf({ verdict: 'later' }) }) }),
    error('earlier-decisions-quoted-truthfully', '"later"'),
  ],
  'a lapsed approval blocks nothing': [
    folder({ 'a.feedback.json': feedback(decision()) }).with({ now: Date.parse('2031-01-01') }),
    warning('approvals-still-valid', '"approve"'),
  ],
  'a first round has nothing to reply to': [
    folder({ 'a.review.json': plan({ 'items/0/reply': 'Done.' }) }),
    error('replies-answer-something', '"reply"', '"continues"'),
  ],
});

checks('a broken chain is named', {
  'a missing round': [folder({ 'b.review.json': nextPlan() }), unlinked('"garden"', 'is missing', 'b.review.json')],
  'a slip in continues': [
    folder({ ...FIRST, 'b.review.json': nextPlan({ continues: 'gardn' }) }),
    unlinked('"gardn"', 'Did you mean "garden"?', 'b.review.json'),
  ],
  'a round without feedback': [
    folder({ 'a.review.json': plan(), 'b.review.json': nextPlan() }),
    unlinked('"garden"', 'has no feedback', 'b.review.json'),
  ],
  'a round that continues itself': [
    folder({ 'a.review.json': plan({ continues: 'garden' }) }),
    unlinked('"garden"', 'itself', 'a.review.json'),
  ],
  'a loop': [
    folder({ 'a.review.json': plan({ continues: 'garden-2' }), 'b.review.json': nextPlan() }),
    unlinked('"garden-2"', 'loop', 'a.review.json'),
    unlinked('"garden"', 'loop', 'b.review.json'),
  ],
  'twins, and the round that must choose': [
    folder({ ...FIRST, 'twin.review.json': plan(), 'b.review.json': nextPlan() }),
    twin('a.review.json'),
    twin('twin.review.json'),
    twin('b.review.json'),
  ],
  'feedback that must choose': [
    folder({ 'x/a.review.json': plan(), 'y/a.review.json': plan(), 'b.feedback.json': refusal }),
    twin('b.feedback.json'),
  ],
  'competing feedback': [
    folder({ ...FIRST, 'other.json': refusal }),
    error('copies-agree', '"disagree"', '"a.feedback.json"', { file: 'other.json' }),
  ],
  'feedback that is there twice': [
    folder({ ...FIRST, 'other.json': feedback(plan()) }),
    warning('copies-are-the-same-answers', '"garden"'),
  ],
  'earlier feedback that is cut off': [
    folder({ ...FIRST, 'a.feedback.json': JSON.stringify(refusal).slice(0, -1), 'b.review.json': nextPlan() }),
    error('json-syntax', ']'),
    warning('rounds-not-verified', '"garden"', '"a.feedback.json"'),
  ],
});

checks('the examples have no problems', {
  today: [folder(exampleFiles()).with({ now: Date.now() })],
  'in 2090': [folder(exampleFiles()).with({ now: Date.parse('2090-01-01') })],
});
