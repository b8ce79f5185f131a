// Small valid files to break. Each takes edits by path: `{ 'items/0/id': 'x', ask: undefined, 'items/-': item }`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROTOCOLS } from '../../core/base/protocol.ts';
import { gapsOf, summaryOf } from '../../core/meaning/answers/derive.ts';
import { EXAMPLES } from '../../scripts/editor/profile.mjs';

/** The text of the examples that an agent writes as JSON, and of their code, by the path from `examples/`. */
export function exampleFiles() {
  const names = readdirSync(EXAMPLES, { recursive: true }).filter((name) =>
    /^(?!desk|plan|change).*\.js(on)?$/.test(name),
  );
  const read = (name) => [name.replaceAll('\\', '/'), readFileSync(join(EXAMPLES, name), 'utf8')];
  return Object.fromEntries(names.sort().map(read));
}

/** A changed copy. `undefined` removes, and a last step of `-` appends. */
export function edited(original, edits = {}) {
  const copy = structuredClone(original);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('/');
    const last = keys.pop();
    const owner = keys.reduce((node, key) => node[key], copy);
    if (last === '-') owner.push(structuredClone(value));
    else if (value !== undefined) owner[last] = structuredClone(value);
    else if (Array.isArray(owner)) owner.splice(Number(last), 1);
    else delete owner[last];
  }
  return copy;
}

const VERDICTS = {
  id: 'decision',
  options: [
    { value: 'agree', label: 'Agree', tone: 'positive' },
    { value: 'partly', label: 'Partly', tone: 'caution' },
    { value: 'disagree', label: 'Disagree', tone: 'negative' },
    { value: 'later', label: 'Later', tone: 'neutral' },
  ],
};

export function plan(edits) {
  const items = [
    { id: 'beds', title: 'Three raised beds', summary: 'Along the south wall.' },
    { id: 'water', title: 'A rain barrel' },
  ];
  const review = { protocol: PROTOCOLS.review, schemaVersion: 1, id: 'garden', title: 'A garden' };
  return edited({ ...review, verdictSet: VERDICTS, items }, edits);
}

export const APPROVAL = { action: 'Order soil', scope: 'Two tonnes', risk: 'low', expiresAt: '2030-02-01T00:00:00Z' };

/** Items 0 and 1 are options, 2 is a doubt, and 3 an approval. */
export function decision(edits) {
  const sections = [
    { id: 'fence', label: 'The fence', mode: 'choose-one', recommended: { itemId: 'hedge', why: 'Birds nest in it.' } },
    { id: 'doubts', label: 'Doubts', kind: 'challenge' },
    { id: 'orders', label: 'Orders' },
  ];
  const items = [
    { id: 'hedge', sectionId: 'fence', title: 'A hedge', fields: { cost: 'Low' } },
    { id: 'wall', sectionId: 'fence', title: 'A wall' },
    { id: 'shade', sectionId: 'doubts', title: 'It may be too shady' },
    { id: 'soil', sectionId: 'orders', title: 'Order the soil', approval: APPROVAL },
  ];
  return edited(plan({ items: undefined }), { fields: [{ key: 'cost', label: 'Cost' }], sections, items, ...edits });
}

export const button = (id) => ({ type: 'button', id, label: id });

export function stepItem(id, from, on, to) {
  const outcomes = [{ effect: 'It moves on.', to, canNow: 'Go on.' }];
  return { id, title: `Step ${id}`, step: { goal: 'to get seeds', from, on, outcomes } };
}

/** shelf → basket → thanks, by the steps `pick` and `pay`. */
export function flow(edits) {
  const screens = [
    { id: 'shelf', title: 'Shelf', blocks: [button('take')] },
    { id: 'basket', title: 'Basket', blocks: [button('checkout')] },
    { id: 'thanks', title: 'Thanks', end: true },
  ];
  const items = [stepItem('pick', 'shelf', 'take', 'basket'), stepItem('pay', 'basket', 'checkout', 'thanks')];
  return edited(plan({ items: undefined }), { flow: { start: 'shelf', screens }, items, ...edits });
}

export const ENTRY = { id: 'stock', kind: 'guard', name: 'In stock?', status: 'proposed' };

/** Boxes are written `id:kind` and arrows `from>to[:kind[:label]]`, each list with spaces between. */
export function diagram(kind, boxes, arrows = '', more = {}) {
  const words = (text) => text.split(' ').filter(Boolean);
  const nodes = words(boxes).map((box) => {
    const [id, boxKind] = box.split(':');
    const stops = more.agent && ['end', 'end-failed', 'exit', 'human-handoff'].includes(boxKind);
    return { id, kind: boxKind, label: id.toUpperCase(), ...(stops && { stop: { reason: 'Done.', next: 'Rest.' } }) };
  });
  const edges = words(arrows).map((arrow) => {
    const [from, to, arrowKind, label] = arrow.split(/[>:]/);
    return { from, to, ...(arrowKind && { kind: arrowKind }), ...(label && { label }) };
  });
  return { id: 'chart', kind, title: 'A chart', ...more, nodes, edges };
}

export const chart = (edits) =>
  edited(diagram('flowchart', 'sow:start grow:process eat:end', 'sow>grow grow>eat'), edits);

export function database(edits) {
  const column = (id, key = false) => ({ id, label: id, type: 'text', key });
  const nodes = [
    { id: 'beds', kind: 'table', label: 'Beds', columns: [column('id', true), column('name')] },
    { id: 'plants', kind: 'table', label: 'Plants', columns: [column('id', true), column('bed')] },
  ];
  const edges = [{ from: 'plants', fromColumn: 'bed', to: 'beds', toColumn: 'id', cardinality: 'many-to-one' }];
  return edited({ id: 'chart', kind: 'database', title: 'Tables', nodes, edges }, edits);
}

export const drawing = (drawn, edits) => plan({ diagrams: [drawn], ...edits });

/**
 * True feedback on a review. Items agree unless `verdicts` says otherwise; `said` holds further members.
 * Edits come after the counting, so they can make it lie.
 */
export function feedback(review, { verdicts = {}, ...said } = {}, edits = {}) {
  const responses = review.items.map(({ id, title, sectionId, approval }) => {
    const section = review.sections?.find((one) => one.id === sectionId);
    const verdict = Object.hasOwn(verdicts, id) ? verdicts[id] : approval ? 'approve' : 'agree';
    const echoes = { sectionId, sectionLabel: section?.label, sectionKind: section?.kind, approval };
    return { itemId: id, title, verdict, note: `On ${id}.`, ...echoes };
  });
  const choices = review.sections
    ?.filter(({ mode }) => mode === 'choose-one')
    .map(({ id, label }) => ({ sectionId: id, sectionLabel: label, itemId: null, title: null }));
  const answered = {
    protocol: PROTOCOLS.feedback,
    schemaVersion: 1,
    review: { id: review.id, title: review.title },
    respondedAt: '2030-01-10T12:00:00Z',
    verdictSet: review.verdictSet,
    responses,
    choices,
    ...said,
  };
  const counted = { ...answered, summary: summaryOf(answered), gaps: gapsOf(answered) };
  return edited(JSON.parse(JSON.stringify(counted)), edits);
}

export const PICK = {
  sectionId: 'fence',
  sectionLabel: 'The fence',
  itemId: 'hedge',
  title: 'A hedge',
  recommended: { itemId: 'hedge', title: 'A hedge' },
  followedRecommendation: true,
};
export const ADDED = { id: 'added-1', title: 'A compost heap', verdict: 'agree' };
export const COMMENT = { id: 'comment-1', diagram: 'chart', node: 'grow', label: 'GROW', note: 'How long?' };
export const proposal = (change, number = 1) => ({
  id: `proposal-${number}`,
  diagram: 'chart',
  label: 'A box',
  ...change,
});
export const request = (kind) => ({ itemId: 'beds', title: 'Three raised beds', kind });
export const LAYER_VERDICT = {
  id: 'pick/stock',
  stepId: 'pick',
  entryId: 'stock',
  stepTitle: 'Step pick',
  layer: 'system',
  outcome: null,
  entry: 'guard In stock? · proposed',
  verdict: 'agree',
};

/** The round after `plan()`, which carries nothing yet. */
export function nextPlan(edits) {
  return plan({ id: 'garden-2', continues: 'garden', items: [{ id: 'path', title: 'A gravel path' }], ...edits });
}

export function quoteOf(edits) {
  const quoted = { review: 'garden', itemId: 'beds', title: 'Three raised beds', verdict: 'agree', ...edits };
  return [{ decision: quoted, effect: 'extends', why: 'It runs between them.' }];
}

/** The base64 of a PNG's chunks. The checker reads its size and chunk names, and never its pixels. */
export function png({ width = 1, height = 1, chunks = [], padding = 0 } = {}) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, data) => Buffer.concat([number(data.length), Buffer.from(name), data, number(0)]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])])),
    ...chunks.map((name) => chunk(name, Buffer.from('Place\0Home'))),
    chunk('IDAT', Buffer.alloc(padding)),
    chunk('IEND', Buffer.alloc(0)),
  ]).toString('base64');
}
