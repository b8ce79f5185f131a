import { STARTERS } from '../../../core/features/starters/starters.ts';
import { feedback, plan, quoteOf } from '../../support/fixtures.js';
import { checks, error, folder, warning } from '../check/check.js';

const { verdictSet, fields } = STARTERS.findings.content;
const SUPPORTED = { class: 'BLOCKER', criterion: 'Drains', evidence: 'A puddle', risk: 'Rot', outcome: 'Dry soil' };
const finding = (changes, edits) =>
  plan({ verdictSet, fields, 'items/0/fields': { ...SUPPORTED, ...changes }, ...edits });
const weak = (words, at = '"BLOCKER"') => warning('blocker-is-supported', at, words);
const UNPROVEN = { evidence: undefined };
const answered = (beds) => {
  const review = finding(UNPROVEN);
  return folder({ 'r.json': review, 'f.json': feedback(review, { verdicts: { beds, water: 'accept' } }) });
};

checks('a blocker', {
  'needs no remedy': [finding()],
  'needs a criterion': [finding({ criterion: undefined }), weak('fill in "criterion". Or make it a QUESTION')],
  'needs evidence that is not blank': [finding({ evidence: ' ' }), weak('fill in "evidence".')],
  'gets one warning for all that it lacks': [finding({ risk: '', outcome: undefined }), weak('"risk" and "outcome"')],
  'is known in small letters': [finding({ ...UNPROVEN, class: 'Blocker ' }), weak('"evidence"', '"Blocker "')],
  'is not blamed for a placeholder': [
    finding({ risk: '[[fill in: harm]]' }),
    error('nothing-left-to-fill-in', '[[fill in: harm]]'),
  ],
  'is not blamed for a value that the schema refused': [finding({ risk: 3 }), error('matches-the-schema', '3')],
  'is not blamed for a slip in a key': [
    finding({ ...UNPROVEN, evidense: 'A puddle' }),
    error('item-fields-declared', '"evidense"'),
  ],
  'may be downgraded while it is unanswered': [answered('unset'), weak('Or make it')],
  'stays one once it is answered': [answered('accept'), weak('it stays one')],
});

checks('no supports are asked', {
  'of a question': [finding({ ...UNPROVEN, class: 'QUESTION' })],
  'with another verdict set': [finding(UNPROVEN, { verdictSet: plan().verdictSet })],
  'of what the reviewer added': [finding(UNPROVEN, { 'items/0/id': 'added-1' })],
  'of an item that quotes what the reviewer added': [
    finding(UNPROVEN, { 'items/0/affects': quoteOf({ review: 'before', itemId: 'added-1' }) }),
  ],
});
