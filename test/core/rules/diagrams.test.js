import { chart, database, diagram, drawing, edited, flow } from '../../support/fixtures.js';
import { checks, error, warning } from '../check/check.js';

const unresolved = (at, words) => error('diagrams-resolve', at, words);
const senseless = (at, words) => error('diagrams-make-sense', at, words);
const drawn = (edits) => drawing(chart(edits));
const of = (kind, more) => (boxes, arrows, edits) => drawing(edited(diagram(kind, boxes, arrows, more), edits));
const flowchart = of('flowchart');
const agent = of('flowchart', { agent: true });
const system = of('system');
const sequence = of('sequence');
const LANES = [
  { id: 'me', title: 'Me' },
  { id: 'sun', title: 'Sun' },
];
const tokens = (total, ...ids) =>
  drawn({ tokenUsage: { basis: 'estimated', total, parts: ids.map((id) => ({ id, label: id, tokens: 10 })) } });

checks('references in diagrams', {
  'a repeated diagram id': [drawing(chart(), { 'diagrams/-': chart() }), unresolved('"chart"')],
  'the id of the computed chart': [flow({ diagrams: [chart({ id: 'user-flow' })] }), unresolved('"user-flow"')],
  'a repeated box id': [drawn({ 'nodes/-': { id: 'grow', kind: 'process' } }), unresolved('"grow"')],
  'an unknown arrow start': [drawn({ 'edges/1/from': 'grew' }), unresolved('"grew"', 'Did you mean "grow"?')],
  'an unknown arrow end': [drawn({ 'edges/0/to': 'grew' }), unresolved('"grew"')],
  'an unknown lane': [drawn({ lanes: LANES, 'nodes/0/lane': 'moon' }), unresolved('"moon"')],
  'a repeated lane': [drawn({ lanes: [...LANES, LANES[0]] }), warning('declared-once', '"me"')],
  'any item is a step without a flow': [drawn({ 'nodes/1/step': 'beds' })],
  'an unknown step': [drawn({ 'nodes/1/step': 'shed' }), unresolved('"shed"')],
  'an item without a step, in a flow': [
    flow({ 'items/-': { id: 'aside', title: 'A' }, diagrams: [chart({ 'nodes/1/step': 'aside' })] }),
    unresolved('"aside"', 'has no "step"'),
  ],
  'an unknown step in a later round': [
    drawing(chart({ 'nodes/1/step': 'shed' }), { continues: 'before' }),
    warning('diagrams-point-at-earlier-rounds', '"shed"'),
  ],
  'an unknown part': [drawn({ 'nodes/1/part': 'yard' }), unresolved('"yard"')],
  'a subflow is a diagram': [drawing(chart({ 'nodes/1/subflow': 'other' }), { 'diagrams/-': chart({ id: 'other' }) })],
  'an unknown subflow': [drawn({ 'nodes/1/subflow': 'other' }), unresolved('"other"')],
  'a broken component': [drawn({ 'nodes/1/component': { type: 'progress', value: 200 } }), unresolved('200')],
  'tokens that add up': [tokens(20, 'a', 'b')],
  'tokens that do not': [tokens(25, 'a', 'b'), unresolved('25', 'add up to 20')],
  'a repeated token part': [tokens(20, 'a', 'a'), unresolved('"a"')],
});

const pinned = (lane) =>
  drawn({
    lanes: LANES,
    'nodes/0': { id: 'sow', kind: 'start', lane: 'me', col: 1, row: 0 },
    'nodes/1': { id: 'grow', kind: 'process', lane, col: 1, row: 0 },
  });

checks('flowcharts', {
  'entry and exit will do': [flowchart('a:entry z:exit', 'a>z')],
  'no start': [flowchart('a:process z:end', 'a>z'), senseless('"nodes"', 'no beginning')],
  'no end': [flowchart('a:start z:process', 'a>z'), senseless('"nodes"', 'never ends')],
  'an unreachable box': [flowchart('a:start b:process z:end', 'a>z b>z'), senseless('"b"', 'No path')],
  'annotations need no arrows': [flowchart('a:start z:end n:note g:group c:connector o:off-page', 'a>z')],
  'an association reaches nothing': [flowchart('a:start b:process z:end', 'a>z a>b:association'), senseless('"b"')],
  'an association may leave an end': [flowchart('a:start z:end n:note', 'a>z z>n:association')],
  'an arrow into the start': [flowchart('a:start b:process z:end', 'a>b b>a b>z'), senseless('"a"', 'into the start')],
  'an arrow out of an end': [flowchart('a:start y:end z:end', 'a>y y>z'), senseless('"y"', 'leaves an "end"')],
  'an arrow out of a failed end': [flowchart('a:start y:end-failed z:end', 'a>y y>z'), senseless('"y"')],
  'an arrow may leave an exit': [flowchart('a:start y:exit z:end', 'a>y y>z')],
  'a decision with one way out': [
    flowchart('a:start d:decision z:end', 'a>d d>z::yes'),
    senseless('"d"', 'two or more'),
  ],
  'an unlabelled way out': [
    flowchart('a:start d:decision y:end z:end', 'a>d d>y::yes d>z'),
    senseless('/diagrams/0/edges/2', '"label"'),
  ],
  'a split into one': [flowchart('a:start p:parallel-start z:end', 'a>p p>z'), senseless('"p"', 'arrows out')],
  'a join of one': [flowchart('a:start p:parallel-join z:end', 'a>p p>z'), senseless('"p"', 'arrows in')],
  'a message between lanes': [
    drawn({ lanes: LANES, 'nodes/0/lane': 'me', 'nodes/1/lane': 'sun', 'edges/0/kind': 'message' }),
  ],
  'a message within a lane': [
    drawn({ lanes: LANES, 'nodes/0/lane': 'me', 'nodes/1/lane': 'me', 'edges/0/kind': 'message' }),
    senseless('"message"'),
  ],
  'a box of a system diagram': [drawn({ 'nodes/1/kind': 'queue' }), warning('box-from-another-kind', '"queue"')],
  'one pin twice in a lane': [pinned('me'), error('diagram-pins-don-t-collide', '1', '"sow" is already pinned')],
  'one pin in two lanes': [pinned('sun')],
});

checks('agent flows', {
  'a final handoff is an end': [agent('a:start m:model-call h:human-handoff', 'a>m m>h')],
  'a handoff may lead on': [agent('a:start h:human-handoff z:end', 'a>h h>z')],
  'an arrow out of an exit': [agent('a:start y:exit z:end', 'a>y y>z'), unresolved('"y"')],
  'an arrow to an annotation is no control flow': [agent('a:start z:end n:note', 'a>z z>n')],
  'a box with no way out': [agent('a:start t:tool-call z:end', 'a>t a>z'), unresolved('"t"', 'without saying why')],
  'an endless loop is one fault': [
    agent('a:start m:model-call t:tool-call z:end', 'a>z a>m m>t t>m'),
    unresolved('"m"', 'for ever'),
  ],
  'a loop with a way out': [agent('a:start m:model-call t:tool-call z:end', 'a>m m>t t>m m>z')],
  'a stop without a reason': [
    agent('a:start z:end', 'a>z', { 'nodes/1/stop': undefined }),
    error('matches-the-schema', '/diagrams/0/nodes/1', '"stop"'),
  ],
  'an AI box outside an agent flow': [
    flowchart('a:start m:model-call z:end', 'a>m m>z'),
    error('matches-the-schema', '/diagrams/0', '"agent": true'),
  ],
});

checks('system diagrams', {
  'AI boxes and annotations belong': [system('c:client g:guard m:model-call n:note', 'c>g g>m')],
  'a flowchart box does not': [system('c:client p:process', 'c>p'), unresolved('"process"')],
  'a box on no arrow': [system('c:client s:service q:queue', 'c>s'), senseless('"q"')],
  'a guard with no way out': [system('c:client g:guard', 'c>g'), senseless('"g"')],
  'a guard with no way in': [system('c:client g:guard', 'g>c'), senseless('"g"')],
  'pins may be shared': [
    system('c:client s:service', 'c>s', { 'nodes/0/col': 0, 'nodes/0/row': 0, 'nodes/1/col': 0, 'nodes/1/row': 0 }),
  ],
});

checks('sequences', {
  'a call and its return': [sequence('c:client s:service n:note', 'c>s::ask s>c:return:tell')],
  'a guard does not belong': [sequence('c:client g:guard', 'c>g::ask'), unresolved('"guard"')],
  'a message without a label': [sequence('c:client s:service', 'c>s'), senseless('/diagrams/0/edges/0')],
  'a return before its call': [sequence('c:client s:service', 's>c:return:tell c>s::ask'), senseless('"return"')],
  'a silent participant': [sequence('c:client s:service q:queue', 'c>s::ask'), senseless('"q"')],
});

const tables = (edits) => drawing(database(edits));

checks('databases', {
  'tables with rows': [tables({ 'nodes/0/sampleRows': [{ id: 1, name: null }] })],
  'a repeated column': [tables({ 'nodes/0/columns/1/id': 'id' }), unresolved('"id"', 'already called')],
  'no key': [tables({ 'nodes/0/columns/0/key': false }), unresolved('"columns"', 'no key')],
  'two keys': [tables({ 'nodes/0/columns/1/key': true }), unresolved('true', 'exactly one key')],
  'an unknown table': [tables({ 'edges/0/to': 'pots' }), unresolved('"pots"')],
  'an unknown column': [tables({ 'edges/0/fromColumn': 'pot' }), unresolved('"pot"', 'in the table "plants"')],
  'a toColumn that is not the key': [tables({ 'edges/0/toColumn': 'name' }), unresolved('"name"', 'not the key')],
  'a repeated relationship': [tables({ 'edges/-': database().edges[0] }), unresolved('/diagrams/0/edges/1')],
  'a row with a cell too few': [
    tables({ 'nodes/0/sampleRows': [{ id: 1 }] }),
    unresolved('/diagrams/0/nodes/0/sampleRows/0', '"name"'),
  ],
  'a row with a cell too many': [
    tables({ 'nodes/0/sampleRows': [{ id: 1, name: 'a', size: 2 }] }),
    unresolved('"size"'),
  ],
  'a misspelt cell is not also missing': [
    tables({ 'nodes/0/sampleRows': [{ id: 1, nmae: 'a' }] }),
    unresolved('"nmae"', 'Did you mean "name"?'),
  ],
});
