// Two valid rounds and the feedback between them, which make every kind of reference. No two things share an id.
import {
  ADDED,
  button,
  COMMENT,
  diagram,
  ENTRY,
  edited,
  feedback,
  flow,
  LAYER_VERDICT,
  PICK,
  plan,
  png,
  proposal,
  quoteOf,
} from './fixtures.js';

const tabs = (active, other) => ({ type: 'tabs', items: [active, other].map((id) => ({ id, label: id })), active });
const column = (id, key = false) => ({ id, label: id.toUpperCase(), type: 'text', key });

const CHART = edited(diagram('flowchart', 'sow:start grow:process eat:end', 'sow>grow grow>eat'), {
  lanes: [{ id: 'gardener', title: 'The gardener' }],
  'nodes/1/lane': 'gardener',
  'nodes/1/step': 'pick',
  'nodes/1/part': 'shop',
  'nodes/1/subflow': 'tables',
  'nodes/1/component': tabs('sun', 'rain'),
});

const TABLES = {
  id: 'tables',
  kind: 'database',
  title: 'Tables',
  nodes: [
    { id: 'plots', kind: 'table', label: 'Plots', columns: [column('number', true), column('size')] },
    {
      id: 'plants',
      kind: 'table',
      label: 'Plants',
      columns: [column('species', true), column('home')],
      sampleRows: [{ species: 'Kale', home: '1' }],
    },
  ],
  edges: [{ from: 'plants', fromColumn: 'home', to: 'plots', toColumn: 'number', cardinality: 'many-to-one' }],
};

export const FIRST = flow({
  title: 'A garden 🌱',
  focus: 'chart',
  brief: { highlights: { screens: ['basket'], nodes: ['screen:basket', 'step:pay', 'grow'] } },
  fields: [{ key: 'cost', label: 'Cost' }],
  sections: [
    { id: 'fence', label: 'The fence', mode: 'choose-one', recommended: { itemId: 'hedge', why: 'Birds.' } },
    { id: 'moves', label: 'Moves' },
  ],
  'flow/parts': [
    { id: 'shop', title: 'The shop' },
    { id: 'till', title: 'The till', parent: 'shop' },
  ],
  'flow/screens/0/blocks': [button('take'), tabs('seeds', 'bulbs')],
  'items/0/sectionId': 'moves',
  'items/0/step/part': 'shop',
  'items/0/step/outcomes/0/system': [ENTRY],
  'items/1/sectionId': 'moves',
  'items/1/step/part': 'till',
  'items/2': { id: 'hedge', sectionId: 'fence', title: 'A hedge', fields: { cost: 'Low' } },
  'items/3': { id: 'wall', sectionId: 'fence', title: 'A wall' },
  diagrams: [CHART, TABLES],
});

const PICTURE = { id: 'picture-1', on: 'pay', onTitle: 'Step pay', screen: 'basket', type: 'image/png' };

export const ANSWERS = feedback(FIRST, {
  verdicts: { pay: 'disagree' },
  choices: [PICK],
  addedItems: [ADDED],
  layerVerdicts: [LAYER_VERDICT],
  requests: [{ itemId: 'wall', title: 'A wall', kind: 'explain' }],
  comments: [COMMENT],
  proposals: [proposal({ op: 'rename', node: 'eat', text: 'Feast' })],
  pictures: [{ ...PICTURE, width: 1, height: 1, data: png() }],
});

export const SECOND = plan({
  id: 'garden-2',
  continues: 'garden',
  items: [
    { id: 'wall', title: 'A wall', summary: 'Of bricks.', answers: ['comment-1'] },
    { id: 'added-1', title: 'A compost heap' },
    {
      id: 'card',
      title: 'Pay by card',
      affects: quoteOf({ itemId: 'pay', title: 'Step pay', verdict: 'disagree' }),
      answers: [{ review: 'garden', id: 'proposal-1', outcome: 'not-drawn', why: 'It is only lunch.' }],
    },
  ],
});

export const ROUNDS = { 'first.json': FIRST, 'answers.json': ANSWERS, 'second.json': SECOND };
