import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../core/base/limits.ts';
import { readDocument } from '../../../core/document/read.ts';
import { diagramsOf } from '../../../core/meaning/diagrams/user-flow.ts';
import { directionsOf, layoutDiagram, whyNotDrawn } from '../../../core/meaning/layout/layout.ts';
import { wrap } from '../../../core/meaning/layout/text.ts';
import { chart, database, diagram, edited, exampleFiles } from '../../support/fixtures.js';
import { sampleDiagrams } from '../../support/sample-diagrams.js';
import { crossingsIn, flawsOf } from './flaws.js';

const steps = (ids) => ids.replace(/\S+/g, '$&:process');
const flowchart = (ids, arrows) => diagram('flowchart', steps(ids), arrows);
const numbered = (amount) => Array.from({ length: amount }, (_, place) => `n${place}`);
const middleOf = ({ y, height }) => y + height / 2;

describe('a flow', () => {
  it('runs from its start, in whatever order it is written', () => {
    const { boxes } = layoutDiagram(diagram('flowchart', 'c:end b:process a:start', 'b>c b>a a>b'));
    expect(boxes.map(({ col }) => col)).toEqual([2, 1, 0]);
  });

  it('keeps its main line straight, and takes a loop underneath', () => {
    const { boxes, arrows } = layoutDiagram(flowchart('a b c', 'a>b b>c c>a'));
    expect(arrows.map(({ points }) => points.length)).toEqual([2, 2, 4]);
    expect(arrows[2].points[1].y).toBeGreaterThan(boxes[1].y + boxes[1].height);
  });

  it.each([
    ['pairs written crosswise', 'a b c x y z', 'a>z b>y c>x'],
    ['a tree written out of order', 'r a b b1 a1 b2 a2', 'r>a r>b a>a1 b>b1 a>a2 b>b2'],
    ['a shared box between two others', 'a b c x y', 'a>x c>x c>y b>y'],
    ['loops within loops', 'a b c d', 'a>b b>c c>d c>b d>a'],
    ['a way out of every step to one end', 'a b c d e f z', 'a>b b>c c>d d>e e>f a>z b>z c>z d>z e>z f>z'],
    ['labelled ways out to one end', 'a b c d y z', 'a>b b>c c>d d>y a>z::no b>z::no c>z::no d>z::no'],
    ['branches of unlike length to one end', 's a b c d e f z', 's>a s>b s>d b>c d>e e>f a>z c>z f>z s>z'],
  ])('has no crossing in %s', (_name, boxes, arrows) => {
    for (const direction of ['right', 'down']) {
      expect(crossingsIn(layoutDiagram(flowchart(boxes, arrows), direction))).toBe(0);
    }
  });

  it.each(['right', 'down'])('crosses no two arrows of one box in the example of a return (%s)', (direction) => {
    const [, flow] = sampleDiagrams().find(([name]) => name === 'returns.review.json: user-flow');
    const { arrows } = layoutDiagram(flow, direction);
    for (const { id } of flow.nodes) {
      const own = arrows.filter(({ index }) => [flow.edges[index].from, flow.edges[index].to].includes(id));
      expect(crossingsIn({ arrows: own }), id).toBe(0);
    }
  });

  it('keeps a crossing that its pins ask for, and is not turned', () => {
    const pinned = flowchart('a b c x y z', 'a>z b>y c>x');
    for (const [place, box] of pinned.nodes.entries()) box.row = place % 3;
    const layout = layoutDiagram(pinned, 'down');
    expect(layout.direction).toBe('right');
    expect(crossingsIn(layout)).toBeGreaterThan(0);
  });

  it('leaves no room for the columns and rows that a huge pin skips', () => {
    const sizeWith = (pin) => {
      const { width, height } = layoutDiagram(chart({ 'nodes/1/col': pin, 'nodes/1/row': pin }));
      return { width, height };
    };
    expect(sizeWith(1e300)).toEqual(sizeWith(1));
  });

  it('keeps a long way round on the sheet', () => {
    const crowded = flowchart('a b c', 'a>b a>c b>c a>c a>c');
    expect(flawsOf(crowded, layoutDiagram(crowded))).toEqual([]);
  });
});

describe('a sequence', () => {
  it('has its participants as written, and its messages from the top down', () => {
    const { boxes, arrows } = layoutDiagram(diagram('sequence', 'b:client a:service', 'a>b::one a>a::two b>a::three'));
    expect(boxes[0].x).toBeLessThan(boxes[1].x);
    const heights = arrows.flatMap(({ points }) => [...new Set(points.map(({ y }) => y))]);
    expect(heights).toHaveLength(4);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  });
});

describe('a database', () => {
  it.each(['right', 'down'])('joins the rows of the two columns (%s)', (direction) => {
    const { boxes, arrows } = layoutDiagram(database(), direction);
    const rowOf = ({ content, origin }, name) =>
      origin.y + middleOf(content.texts.find(({ lines }) => lines[0] === name));
    expect(arrows[0].points[0].y).toBe(rowOf(boxes[1], 'bed'));
    expect(arrows[0].points.at(-1).y).toBe(rowOf(boxes[0], 'id'));
  });

  it('takes the two sides of a table where one would mean a crossing', () => {
    const { nodes, edges } = database();
    const chain = database({
      'nodes/-': { ...nodes[1], id: 'fruit' },
      'edges/-': { ...edges[0], from: 'fruit', to: 'plants' },
    });
    expect(crossingsIn(layoutDiagram(chain, 'down'))).toBe(0);
  });
});

describe('wrapping', () => {
  it.each([
    ['between words', 'Check the order', ['Check the', 'order']],
    ['after the parts of a path', 'src/orders/list', ['src/orders/', 'list']],
    ['before a capital', 'maxRetryCount', ['maxRetry', 'Count']],
    ['after an abbreviation', 'HTTPResponse', ['HTTP', 'Response']],
    ['after a dot, sooner than before a capital', 'cart.toJsonText', ['cart.', 'toJsonText']],
    ['no name that fits a line', 'Run a.toText', ['Run', 'a.toText']],
    ['at a line break', 'One\r\nTwo', ['One', 'Two']],
    ['never inside an emoji', '👩‍🌾👩‍🌾👩‍🌾', ['👩‍🌾👩‍🌾', '👩‍🌾']],
  ])('breaks %s', (_name, text, lines) => expect(wrap(text, 'label', 72).lines).toEqual(lines));
});

describe('a diagram that is being typed', () => {
  function expectDrawn(drawn) {
    for (const direction of directionsOf(drawn)) expect(flawsOf(drawn, layoutDiagram(drawn, direction))).toEqual([]);
  }

  it.each([
    ['no boxes', chart({ nodes: [] })],
    ['no participants', diagram('sequence', '', 'a>b')],
    ['no tables', database({ nodes: [] })],
    ['an id twice', chart({ 'nodes/2/id': 'sow' })],
    ['no ids', chart({ 'nodes/0/id': '', 'nodes/1/id': '', 'edges/0/from': '' })],
    [
      'a lane twice, and one unknown',
      chart({ lanes: [1, 2].map(() => ({ id: 'a', title: '' })), 'nodes/0/lane': 'b' }),
    ],
  ])('is drawn with %s', (_name, drawn) => expectDrawn(drawn));

  const pathsIn = (value, path) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, inner]) => [`${path}/${key}`, ...pathsIn(inner, `${path}/${key}`)])
      : [];
  const review = JSON.parse(exampleFiles()['flow/returns.review.json']);

  it.each(review.diagrams)('is drawn with any one value of a $kind missing or wrong', (written) => {
    const alone = { ...review, flow: undefined, items: [], diagrams: [written] };
    const wrongs = [undefined, '', -1.5, null, [], {}];
    for (const [place, path] of pathsIn(written, 'diagrams/0').entries()) {
      const text = JSON.stringify(edited(alone, { [path]: wrongs[place % wrongs.length] }));
      const drawn = diagramsOf(readDocument('a.review.json', text, 'review').value);
      expect(drawn, path).toHaveLength(1);
      expectDrawn(drawn[0]);
    }
  });
});

describe('the limits', () => {
  const withBoxes = (amount) => flowchart(numbered(amount).join(' '), '');

  it('allow the longest chain', () => {
    const ids = numbered(LIMITS.drawnBoxes);
    const arrows = ids.map((id, place) => `${id}>${ids[place + 1] ?? ids[0]}`);
    const longest = flowchart(ids.join(' '), arrows.join(' '));
    expect(whyNotDrawn(longest)).toBeUndefined();
    expect(flawsOf(longest, layoutDiagram(longest))).toEqual([]);
  });

  it.each([
    ['301 boxes, and at most 300', withBoxes(301)],
    ['901 arrows, and at most 900', flowchart('a b', 'a>b '.repeat(901))],
    ['101 lanes, and at most 100', chart({ lanes: numbered(101).map((id) => ({ id, title: id })) })],
  ])('refuse %s', (excess, large) => {
    expect(whyNotDrawn(large)).toBe(`This diagram has ${excess} can be drawn. Split it into smaller ones.`);
  });
});
