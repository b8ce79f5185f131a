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

const SEQUENCE_BOXES = '"client", "service", "component", "queue", "data-store", "external" or "note".';
const sequence = (more) => drawing({ id: 'login', kind: 'sequence', title: 'Log in', ...more });

checks('one check is enough to mend a guess', {
  'a box is offered the kinds of its own diagram': [
    sequence({ nodes: [{ id: 'user', kind: 'actor' }] }),
    shape('"actor"', `Unknown box kind "actor". Use ${SEQUENCE_BOXES}`),
  ],
  'so is a box without a kind': [
    sequence({ nodes: [{ id: 'user' }] }),
    shape('/diagrams/0/nodes/0', `For "kind", use ${SEQUENCE_BOXES}`),
  ],
  'a long list is whole': [drawing(chart({ 'nodes/1/kind': 'task' })), shape('"task"', '"connector" or "off-page".')],
  'so is the list of blocks': [flow({ 'flow/screens/0/blocks/0/type': 'widget' }), shape('"widget"', 'or "progress".')],
  '"sync" is no typo for its opposite': [
    drawing(chart({ 'edges/0/kind': 'sync' })),
    shape('"sync"', 'Use "sequence",'),
  ],
  'what lies under the keys of another format is checked too': [
    drawing({
      id: 'login',
      type: 'sequence',
      title: 'Log in',
      participants: [{ id: 'user', type: 'actor', name: 'User' }],
    }),
    shape('"type"', 'in this diagram. Did you mean "kind"?'),
    shape('"participants"', 'Did you mean "nodes"?'),
    shape('"type"', 'in this box. Did you mean "kind"?'),
    shape('"actor"', SEQUENCE_BOXES),
    shape('"name"', 'Did you mean "label"?'),
  ],
  'but not a value of another type than the key takes': [
    plan({ 'items/0/steps': ['Dig'] }),
    shape('"steps"', 'Did you mean "step"?'),
  ],
});
