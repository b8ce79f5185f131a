import { chart, decision, drawing, feedback, flow, nextPlan, plan, quoteOf } from '../../support/fixtures.js';
import { checks, error, mode } from '../check/check.js';

const shape = (at, words) => error('matches-the-schema', at, words);
const TODO = '[[fill in: a name]]';
const unfilled = error('nothing-left-to-fill-in', TODO, '"a name"');
const refusal = feedback(plan(), { verdicts: { beds: 'disagree' } });

checks('one fault gives one problem', {
  'a refused reference is not also unknown': [flow({ 'flow/start': 'The Shelf' }), shape('"The Shelf"')],
  'a refused id leaves its references alone': [flow({ 'flow/screens/1/id': 7 }), shape('7')],
  'an unreadable entry does': [flow({ 'flow/screens/1': null }), shape('null')],
  'an unreadable list does': [decision({ sections: 'none' }), shape('"none"')],
  'a block of an unknown type may be the element': [
    flow({ 'flow/screens/0/blocks/0/type': 'buton' }),
    shape('"buton"', 'Unknown block type "buton". Did you mean "button"?'),
  ],
  'a misspelt key is not also missing': [
    plan({ 'items/1': { id: 'water', titel: 'Water' } }),
    shape('"titel"', 'Did you mean "title"?'),
  ],
  'a misspelt optional key is not missed by rules': [
    flow({ 'flow/screens/2': { id: 'thanks', title: 'T', ends: true } }),
    shape('"ends"'),
  ],
  'an unreadable step strands no screen': [flow({ 'items/0/step': [] }), shape('"step"')],
  'an unreadable box strands no other': [drawing(chart({ 'nodes/0/kind': 'begin' })), shape('"begin"')],
  'a slip in a section leaves no choice short': [
    decision({ 'items/0/sectionId': 'fense' }),
    error('sections-resolve', '"fense"'),
  ],
  'a placeholder for an id': [flow({ 'flow/screens/1/id': TODO }), unfilled],
  'a placeholder for a reference': [decision({ 'items/0/sectionId': TODO }), unfilled],
  'a placeholder for a date': [decision({ 'items/3/approval/expiresAt': TODO }), unfilled],
  'a placeholder for a name from a list': [decision({ 'items/3/approval/risk': TODO }), unfilled],
  'a placeholder beside a secret': [plan({ intro: `${TODO} sk-${'a'.repeat(20)}` }), unfilled],
  'a refused id may be the carried one': [
    mode('rounds', nextPlan({ 'items/0/id': 'Beds' }), plan(), refusal),
    shape('"Beds"'),
  ],
  'a misquote still carries': [
    mode('rounds', nextPlan({ 'items/0/affects': quoteOf({ itemId: 'x', verdict: 'disagree' }) }), plan(), refusal),
    error('earlier-decisions-quoted-truthfully', '"x"'),
  ],
  'an unknown verdict spoils no count': [
    mode('feedback', feedback(plan(), { verdicts: { beds: 'disagree' } }, { 'responses/0/verdict': 'no' })),
    error('verdicts-in-vocabulary', '"no"'),
  ],
});

checks('a fault hides no other', {
  'of shape, and of reference': [
    flow({ title: 7, 'items/0/step/on': 'grab' }),
    shape('7'),
    error('flow-resolves', '"grab"'),
  ],
  'within one item': [
    decision({ 'items/3/title': 7, 'items/3/approval/action': ' ' }),
    shape('7'),
    error('approvals-well-formed', '" "'),
  ],
  'in a broken block, and on another screen': [
    flow({ 'flow/screens/0/blocks/0': 7, 'items/1/step/on': 'grab' }),
    shape('7'),
    error('flow-resolves', '"grab"'),
  ],
  'in two diagrams': [
    drawing(chart({ 'edges/0/to': 'x' }), { 'diagrams/-': chart({ id: 'other', 'edges/1': undefined }) }),
    error('diagrams-resolve', '"x"'),
    error('diagrams-make-sense', '"eat"'),
  ],
  'a placeholder, and a dropped gap': [
    mode('rounds', nextPlan({ title: TODO }), plan(), refusal),
    unfilled,
    error('gaps-carried', '"items"'),
  ],
});
