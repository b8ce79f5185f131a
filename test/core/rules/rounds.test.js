import {
  ADDED,
  COMMENT,
  chart,
  database,
  decision,
  drawing,
  ENTRY,
  feedback,
  flow,
  LAYER_VERDICT,
  nextPlan,
  PICK,
  plan,
  proposal,
  quoteOf,
  request,
} from '../../support/fixtures.js';
import { checks, error, mode, warning } from '../check/check.js';

const after = (review, said, next, edits) => mode('rounds', next, review, feedback(review, said, edits));
const afterPlan = (said, edits) => after(plan(), said, nextPlan(edits));
const verdict = (beds) => ({ verdicts: { beds } });
const dropped = (code, words, more) => error(code, '"items"', words, { file: '1.json', ...more });
const layered = flow({ 'items/0/step/outcomes/0/system': [ENTRY] });
const nextFlow = (edits) => flow({ id: 'garden-2', continues: 'garden', 'items/0': undefined, ...edits });
const layer = (value) => ({ layerVerdicts: [{ ...LAYER_VERDICT, verdict: value }] });

checks('what must be carried', {
  'an agreed item need not be': [afterPlan()],
  'each dropped point is named, not just the first': [
    afterPlan({ verdicts: { beds: 'disagree', water: 'unset' } }),
    dropped('gaps-carried', 'Three raised beds'),
    dropped('gaps-carried', 'A rain barrel'),
  ],
  'a refusal': [
    afterPlan(verdict('disagree')),
    dropped('gaps-carried', '"Three raised beds" was answered "Disagree", with the note "On beds."', {
      related: ['3.json "beds"'],
    }),
  ],
  'an unanswered item': [afterPlan(verdict('unset')), dropped('gaps-carried', 'left unanswered')],
  'a caution': [afterPlan(verdict('partly')), dropped('open-answers-carried')],
  'a neutral answer': [afterPlan(verdict('later')), dropped('open-answers-carried')],
  'an agreed doubt': [after(decision(), { choices: [PICK] }, nextPlan()), dropped('gaps-carried', 'the doubt')],
  'an added item, as that alone': [
    afterPlan({ addedItems: [{ ...ADDED, verdict: 'disagree' }] }),
    dropped('added-items-carried'),
  ],
  'a gap that an absent "gaps" would hide': [
    after(plan(), verdict('disagree'), nextPlan(), { gaps: undefined }),
    dropped('gaps-carried'),
  ],
  'a refused entry': [after(layered, layer('disagree'), nextFlow()), dropped('gaps-carried', 'the entry')],
  'a doubted entry': [after(layered, layer('partly'), nextFlow()), dropped('open-answers-carried')],
  'an entry is carried with its step': [
    after(layered, layer('disagree'), flow({ id: 'garden-2', continues: 'garden' })),
  ],
  'the same id carries': [afterPlan(verdict('disagree'), { 'items/0/id': 'beds' })],
  'a quote carries': [afterPlan(verdict('disagree'), { 'items/0/affects': quoteOf({ verdict: 'disagree' }) })],
  'a quote of another review does not': [
    afterPlan(verdict('disagree'), { 'items/0/affects': quoteOf({ review: 'yard' }) }),
    dropped('gaps-carried'),
    warning('decision-not-verified', '"yard"'),
  ],
});

const asked = (kind, item) =>
  afterPlan({ requests: [request(kind)] }, item && { 'items/0': { id: 'beds', title: 'Beds', ...item } });
const unmet = (at, words) => error('requests-answered', at, words);

checks('requests and comments', {
  'a requested item is dropped': [asked('example'), dropped('requests-answered', 'an example')],
  'no example is given': [asked('example', {}), unmet('/items/0', '"examples"')],
  'an example is given': [asked('example', { examples: [{ name: 'N', what: 'W', source: 'https://example.com' }] })],
  'no explanation is given': [asked('explain', {}), unmet('/items/0')],
  'the explanation is unchanged': [
    asked('explain', { summary: 'Along the south wall. ' }),
    unmet('"Along the south wall. "'),
  ],
  'a new body explains': [asked('explain', { summary: 'Along the south wall.', body: 'Where the sun is.' })],
  'a comment is dropped': [
    after(drawing(chart()), { comments: [COMMENT] }, nextPlan()),
    dropped('comments-answered', '"How long?"'),
  ],
  'a comment is answered': [
    after(drawing(chart()), { comments: [COMMENT] }, nextPlan({ 'items/0/answers': ['comment-1'] })),
  ],
  'a reply to a carried answer': [afterPlan({}, { 'items/0/id': 'beds', 'items/0/reply': 'Done.' })],
  'a reply to nothing': [afterPlan({}, { 'items/0/reply': 'Done.' }), error('replies-answer-something', '"reply"')],
});

const quoting = (edits, said) =>
  mode('history', nextPlan({ 'items/0/affects': quoteOf(edits) }), feedback(plan(), said));
const misquote = (at, words) => error('earlier-decisions-quoted-truthfully', at, words);

checks('quotes', {
  'a true one': [quoting()],
  'of an added item': [quoting({ itemId: 'added-1', title: ADDED.title }, { addedItems: [ADDED] })],
  'of no answer': [quoting({ itemId: 'bed' }), misquote('"bed"', 'Did you mean "beds"?')],
  'with another title': [quoting({ title: 'Beds' }), misquote('"Beds"', '"Three raised beds"')],
  'with another verdict': [quoting({}, verdict('disagree')), misquote('"agree"', '"disagree"')],
  'without feedback': [quoting({ review: 'yard' }), warning('decision-not-verified', '"yard"')],
});

const outcome = (name, edits) => ({ review: 'garden', id: 'proposal-1', outcome: name, why: 'Because.', ...edits });
const BEFORE = chart({
  'nodes/-': { id: 'weed', kind: 'end', label: 'WEED' },
  'edges/-': { from: 'grow', to: 'weed' },
  'edges/3': { from: 'sow', to: 'weed' },
});
const answering = (change, answers, later = BEFORE) =>
  after(
    drawing(BEFORE),
    { proposals: [proposal(change)] },
    nextPlan({ 'items/0/answers': answers, diagrams: [later] }),
  );
const untrue = (at, words) => error('proposal-outcomes-true', at, words);
const RENAME = { op: 'rename', node: 'grow', text: 'Wait' };
const DRAWINGS = [
  [RENAME, { nodes: BEFORE.nodes.with(1, { id: 'grow', kind: 'process', label: 'Wait' }) }],
  [{ op: 'remove-node', node: 'weed' }, chart()],
  [
    { op: 'add-node', from: 'grow', text: 'Hoe' },
    {
      nodes: [...BEFORE.nodes, { id: 'hoe', kind: 'manual', label: 'Hoe' }],
      edges: [...BEFORE.edges, { from: 'grow', to: 'hoe' }],
    },
  ],
  [{ op: 'add-edge', from: 'sow', to: 'eat' }, { edges: [...BEFORE.edges, { from: 'sow', to: 'eat' }] }],
  [{ op: 'remove-edge', from: 'sow', to: 'weed' }, { edges: BEFORE.edges.slice(0, 3) }],
  [
    { op: 'relabel-edge', from: 'sow', to: 'grow', text: 'rain' },
    { edges: BEFORE.edges.with(0, { from: 'sow', to: 'grow', label: 'rain' }) },
  ],
];

for (const [change, drawn] of DRAWINGS) {
  const later = { ...BEFORE, ...drawn };
  checks(`the outcome of ${change.op}`, {
    'is drawn, and says so': [answering(change, [outcome('drawn')], later)],
    'is not drawn, and says so': [answering(change, [outcome('not-drawn')])],
    'is drawn, and denies it': [answering(change, [outcome('not-drawn')], later), untrue('"not-drawn"')],
    'is not drawn, and claims to be': [answering(change, [outcome('drawn')]), untrue('"drawn"')],
  });
}

checks('proposals', {
  'one is dropped': [
    answering(RENAME, undefined),
    dropped('proposals-answered', 'to rename "A box" to "Wait". List "proposal-1"'),
  ],
  'its id alone answers it': [answering(RENAME, ['proposal-1'])],
  'a question claims nothing': [answering(RENAME, [outcome('question')])],
  'an outcome names another review': [answering(RENAME, [outcome('question', { review: 'yard' })]), untrue('"yard"')],
  'an outcome names no proposal': [
    answering(RENAME, [outcome('question', { id: 'proposal-2' })]),
    untrue('"proposal-2"'),
  ],
  'two outcomes differ': [
    answering(RENAME, [outcome('question'), outcome('not-drawn')]),
    untrue('"not-drawn"', 'one outcome'),
  ],
});

const afterFlow = (edits, before = flow()) => after(before, {}, nextFlow(edits));
const acrossRounds = (at) => error('flow-is-whole-across-the-rounds', at);
const PARTS = {
  'flow/parts': [
    { id: 'look', title: 'Look' },
    { id: 'buy', title: 'Buy' },
  ],
};

checks('a flow across rounds', {
  'earlier steps count': [afterFlow()],
  'a screen that no round reaches': [
    afterFlow({ 'flow/screens/-': { id: 'shed', title: 'Shed', end: true } }),
    acrossRounds('"shed"'),
  ],
  'a dead end in all rounds': [afterFlow({ 'flow/screens/2/end': undefined }), acrossRounds('"thanks"')],
  'the latest step of an id counts': [afterFlow({ 'items/0/step/outcomes/0/to': 'shelf' }), acrossRounds('"thanks"')],
  'a link to a screen that is gone is ignored': [afterFlow({ 'flow/start': 'basket', 'flow/screens/0': undefined })],
  'a part that was settled earlier': [
    afterFlow(
      { ...PARTS, 'items/0/step/part': 'buy' },
      flow({ ...PARTS, 'items/0/step/part': 'look', 'items/1/step/part': 'buy' }),
    ),
  ],
  'a box points at an earlier item': [afterPlan({}, { diagrams: [chart({ 'nodes/1/step': 'beds' })] })],
  'so may a table': [afterPlan({}, { diagrams: [database({ 'nodes/0/step': 'beds' })] })],
  'a box points at no round': [
    afterPlan({}, { diagrams: [chart({ 'nodes/1/step': 'shed' })] }),
    error('diagrams-resolve-across-the-rounds', '"shed"'),
  ],
});

const charted = drawing(chart());
const copies = (said, review = charted) => mode('copies', review, feedback(review), feedback(review, said));
const differ = (at, words) => error('copies-agree', at, words, { file: '3.json' });

checks('copies', {
  'who answered, and when, is no difference': [
    copies({ via: 'chat', respondedAt: '2030-01-11T00:00Z' }),
    warning('copies-are-the-same-answers', '"garden"'),
  ],
  'each difference is named': [
    copies({ verdicts: { beds: 'partly', water: 'later' } }),
    differ('"partly"', 'is "partly" here, but "agree" in "2.json"'),
    differ('"later"'),
  ],
  'a note': [
    mode('copies', plan(), feedback(plan()), feedback(plan(), {}, { 'responses/0/note': 'Four.' })),
    differ('"Four."'),
  ],
  'a pick': [copies({ choices: [PICK] }, decision()), differ('"hedge"', 'The pick')],
  'an added item': [copies({ addedItems: [{ ...ADDED, verdict: 'unset' }] }), differ('"added-1"')],
  'a request': [copies({ requests: [request('explain')] }), differ('"explain"')],
  'a comment': [copies({ comments: [COMMENT] }), differ('"comment-1"')],
  'a proposal': [copies({ proposals: [proposal(RENAME)] }), differ('"proposal-1"')],
  'a layer verdict': [copies(layer('agree'), layered), differ('"agree"', '"pick/stock"')],
});
