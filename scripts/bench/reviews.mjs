// Generated reviews. They are valid, and use what real ones do: sections, fields, a flow and diagrams.
import { crc32, deflateSync } from 'node:zlib';

const WORDS =
  'the order is kept until a buyer pays for it and then each packed goes out with one label from our depot'.split(' ');
const ITEMS_PER_SCREEN = 5;
const BOXES_PER_DIAGRAM = 20;

export const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const sentence = (seed, words) =>
  `${range(words, (at) => WORDS[(seed * 7 + at * (seed + 3)) % WORDS.length]).join(' ')}.`;

export const textOf = (value) => JSON.stringify(value, null, 2);

function screen(index, isLast) {
  const buttons = range(ITEMS_PER_SCREEN, (at) => ({ type: 'button', id: `go-${at}`, label: `Go ${at}` }));
  const blocks = [{ type: 'heading', text: `Screen ${index}` }, ...(isLast ? [] : buttons)];
  return { id: `screen-${index}`, title: `Screen ${index}`, blocks, ...(isLast && { end: true }) };
}

function item(index) {
  const from = Math.floor(index / ITEMS_PER_SCREEN);
  const outcome = { effect: sentence(index, 8), to: `screen-${from + 1}`, canNow: sentence(index + 1, 5) };
  return {
    id: `item-${index}`,
    sectionId: `section-${index % 4}`,
    title: `Step ${index}`,
    summary: sentence(index, 12),
    fields: { cost: sentence(index, 3) },
    step: { goal: 'to go on', from: `screen-${from}`, on: `go-${index % ITEMS_PER_SCREEN}`, outcomes: [outcome] },
  };
}

/** A line of boxes in three lanes. Arrows beyond those of the line skip ahead, and every fifth of them loops back. */
function flowchart(id, boxes, arrows) {
  const kindOf = (at) => (at === 0 ? 'start' : at === boxes - 1 ? 'end' : 'process');
  const arrow = (from, to) => ({ from: `box-${from}`, to: `box-${to}` });
  const extra = (at) => {
    const from = 1 + ((at * 7) % (boxes - 2));
    const to = at % 5 === 0 ? Math.max(1, from - 3) : Math.min(boxes - 1, from + 2 + (at % 4));
    return { ...arrow(from, to), ...(at % 2 === 0 && { label: sentence(at, 2) }) };
  };
  return {
    id,
    kind: 'flowchart',
    title: `Diagram ${id}`,
    lanes: range(3, (at) => ({ id: `lane-${at}`, title: `Lane ${at}` })),
    nodes: range(boxes, (at) => ({
      id: `box-${at}`,
      kind: kindOf(at),
      label: sentence(at, 3),
      lane: `lane-${at % 3}`,
    })),
    edges: [...range(boxes - 1, (at) => arrow(at, at + 1)), ...range(arrows - boxes + 1, extra)],
  };
}

/** The hard case for a layout: past those that make it connected, its arrows join any two boxes. */
export function tangle(boxes, arrows, seed) {
  let state = seed + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const { nodes, ...chart } = flowchart('tangle', boxes, boxes - 1);
  const kinds = ['process', 'decision', 'system-action', 'data-store', 'user-action'];
  const edges = range(arrows, (at) => {
    const [from, to] = at < boxes - 1 ? [Math.max(0, at - below(4)), at + 1] : [below(boxes), below(boxes)];
    return { from: `box-${from}`, to: `box-${to}`, label: below(3) ? undefined : 'when it is paid' };
  });
  const vary = (box, at) => ({ ...box, kind: kinds[below(5)], label: sentence(at, 8), lane: `lane-${below(3)}` });
  return { ...chart, nodes: nodes.map(vary), edges };
}

export function review(items, id = 'bench') {
  const screens = items / ITEMS_PER_SCREEN;
  return {
    protocol: 'letmeshowyousomething/review',
    schemaVersion: 1,
    id,
    title: 'A generated review',
    verdictSet: {
      id: 'decision',
      options: [
        { value: 'agree', label: 'Agree', tone: 'positive' },
        { value: 'disagree', label: 'Disagree', tone: 'negative' },
      ],
    },
    fields: [{ key: 'cost', label: 'Cost' }],
    sections: range(4, (at) => ({ id: `section-${at}`, label: `Section ${at}` })),
    flow: { start: 'screen-0', screens: range(screens + 1, (at) => screen(at, at === screens)) },
    diagrams: range(Math.ceil(items / 100), (at) => flowchart(`chart-${at}`, BOXES_PER_DIAGRAM, 30)),
    items: range(items, item),
  };
}

/** A real PNG of noise, which does not compress: about 0.9 MB. */
function screenshot(seed) {
  const [width, height] = [500, 625];
  const rows = Buffer.alloc((width * 3 + 1) * height);
  let state = seed + 1;
  for (let at = 0; at < rows.length; at++) {
    state = Math.imul(state, 1103515245) + 12345;
    rows[at] = at % (width * 3 + 1) === 0 ? 0 : state >>> 24;
  }
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, data) => {
    const named = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([number(data.length), named, number(crc32(named))]);
  };
  const png = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return { src: `data:image/png;base64,${png.toString('base64')}`, alt: 'Noise' };
}

/** 60 items, with 10 MB of screenshots in the text. */
export function reviewWithScreenshots() {
  const pictured = review(60, 'pictured');
  for (const [index, shown] of pictured.flow.screens.slice(0, 8).entries()) shown.image = screenshot(index);
  return pictured;
}

/** Three rounds by file name. Every item is objected to, and carried. */
export function chain(items, toFeedback) {
  const files = {};
  for (const number of [1, 2, 3]) {
    const round = review(items, `round-${number}`);
    if (number > 1) round.continues = `round-${number - 1}`;
    files[`${round.id}.review.json`] = textOf(round);
    const byItem = (value) => Object.fromEntries(round.items.map(({ id }) => [id, value]));
    const answers = { verdicts: byItem('disagree'), notes: byItem(sentence(number, 9)) };
    if (number < 3) files[`${round.id}.feedback.json`] = textOf(toFeedback(round, answers));
  }
  return files;
}
