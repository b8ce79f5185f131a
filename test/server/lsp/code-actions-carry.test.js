import { expect, it } from 'vitest';
import {
  ADDED,
  APPROVAL,
  button,
  COMMENT,
  chart,
  decision,
  drawing,
  feedback,
  flow,
  nextPlan,
  plan,
  proposal,
  request,
} from '../../support/fixtures.js';

import { fixes, having, offered, server, TODO } from './fixing.js';

const after = (review, said) => ({ earlier: [review, feedback(review, said)] });
const carrying = (next, items, edits) => having(next, { items: [...next.items, ...items], ...edits });
const again = (item, edits) => ({ ...item, reply: TODO, ...edits });
const [BEDS, WATER] = plan().items;
const [HEDGE, WALL, SHADE, SOIL] = decision().items;
const [FENCE, DOUBTS] = decision().sections;
const only = (verdicts) => after(decision(), { verdicts: { shade: 'disagree', soil: 'decline', ...verdicts } });
const PAY = flow().items[1];
const UNPAID = after(flow(), { verdicts: { pay: 'disagree' } });
const nextFlow = (edits) => flow({ id: 'garden-2', continues: 'garden', 'items/1': undefined, ...edits });
const renamed = nextFlow({ 'flow/screens/1/blocks': [button('buy')] });
const EXAMPLE = { name: TODO, what: TODO, source: TODO };

fixes('carry a dropped point', [
  [
    'Carry "Three raised beds" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(BEDS)]),
    after(plan({ 'items/0/reply': 'Old.', 'items/0/answers': ['comment-3'] }), { verdicts: { beds: 'partly' } }),
  ],
  [
    'Carry "Three raised beds" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(BEDS, { summary: TODO, examples: [EXAMPLE] })]),
    after(plan(), { requests: [request('explain'), request('example')] }),
  ],
  [
    'Carry "A compost heap" into this round',
    nextPlan(),
    carrying(nextPlan(), [again({ id: 'added-1', title: ADDED.title })]),
    after(plan(), { addedItems: [ADDED] }),
  ],
  [
    'Carry all 2 dropped points into this round',
    nextPlan(),
    carrying(nextPlan(), [again(BEDS), again(WATER)]),
    after(plan(), { verdicts: { beds: 'later', water: 'disagree' } }),
  ],
  [
    'Carry "It may be too shady" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(SHADE)], { sections: [DOUBTS] }),
    only({ shade: 'later' }),
  ],
  [
    'Carry "It may be too shady" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(SHADE, { sectionId: undefined, title: `Known and accepted: ${SHADE.title}` })]),
    only({ shade: 'agree' }),
  ],
  [
    'Carry the options of "The fence" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(HEDGE), again(WALL)], { sections: [FENCE], fields: decision().fields }),
    only({ hedge: 'unset', wall: 'unset' }),
  ],
  [
    'Carry "A wall" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(WALL, { sectionId: undefined })]),
    only({ wall: 'partly' }),
  ],
  [
    'Carry "Order the soil" into this round',
    nextPlan(),
    carrying(nextPlan(), [again(SOIL, { sectionId: undefined, approval: { ...APPROVAL, expiresAt: TODO } })]),
    only({ soil: 'unset' }),
  ],
  ['Carry "Step pay" into this round', nextFlow(), carrying(nextFlow(), [again(PAY)]), UNPAID],
  ['Carry "Step pay" into this round', nextPlan(), carrying(nextPlan(), [again(PAY)], { flow: flow().flow }), UNPAID],
  [
    'Carry "Step pay" into this round',
    renamed,
    carrying(renamed, [again(PAY, { step: { ...PAY.step, on: TODO } })]),
    UNPAID,
  ],
  [
    'Add an item that answers comment-1',
    nextPlan(),
    carrying(nextPlan(), [{ id: 'on-comment-1', title: TODO, body: TODO, answers: ['comment-1'] }]),
    after(drawing(chart()), { comments: [COMMENT] }),
  ],
  [
    'Add an item that answers proposal-1',
    nextPlan(),
    carrying(nextPlan(), [
      {
        id: 'on-proposal-1',
        title: TODO,
        body: TODO,
        answers: [{ review: 'garden', id: 'proposal-1', outcome: TODO }],
      },
    ]),
    after(drawing(chart()), { proposals: [proposal({ op: 'rename', node: 'grow', text: 'Wait' })] }),
  ],
]);

it('does not copy an item of which a part was refused', async () => {
  await server.open('earlier.json', plan({ 'items/0/body': 7 }));
  await server.open('answers.json', feedback(plan(), { verdicts: { beds: 'disagree' } }));
  expect(await offered(nextPlan())).toMatchObject({ diagnostics: [{ code: 'gaps-carried' }], actions: [] });
});
