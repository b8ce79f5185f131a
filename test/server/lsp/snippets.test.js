// A snippet leaves valid JSON, with no problem but its placeholders.
import { describe, expect, it } from 'vitest';
import { Block } from '../../../core/schema/blocks.ts';
import { variantsOf } from '../../../core/schema/navigate.ts';
import { decision, edited, flow, plan } from '../../support/fixtures.js';
import { accepted, faultsIn, labels, writing } from './editing.js';

const DAY = 24 * 60 * 60 * 1000;
const BLOCKS = [...variantsOf(Block).keys()];
const KINDS = ['flowchart', 'system', 'sequence', 'database'];

const slotAt = (review, path) => writing(edited(review, { [path]: 0 }), path, '‸');

/** What the snippet puts at `path`. */
async function inserted(review, path, label, faults = []) {
  const text = await accepted(slotAt(review, path), label);
  expect(await faultsIn(text)).toEqual(faults);
  return path.split('/').reduce((value, key) => value[key], JSON.parse(text));
}

describe('a block', () => {
  const path = 'flow/screens/0/blocks/1';

  it('is one of 28', async () => {
    expect(await labels(slotAt(flow(), path))).toEqual(BLOCKS);
    expect(BLOCKS).toHaveLength(28);
  });

  it.each(BLOCKS)('%s', async (type) => {
    expect(await inserted(flow(), path, type)).toMatchObject({ type });
  });
});

it.each(KINDS)('a diagram: %s', async (kind) => {
  const { nodes, ...rest } = await inserted(plan({ diagrams: [] }), 'diagrams/0', kind);
  expect(rest.kind).toBe(kind);
  expect(nodes.length).toBeGreaterThan(1);
});

it('an item, with a section where there are some', async () => {
  expect(await inserted(plan(), 'items/2', 'item')).toEqual({ id: '[[fill in: id]]', title: '[[fill in: title]]' });
  expect(Object.keys(await inserted(decision(), 'items/4', 'item'))).toEqual(['id', 'sectionId', 'title']);
});

it('a step', async () => {
  const { step } = await inserted(flow(), 'items/2', 'step');
  expect(Object.keys(step)).toEqual(['goal', 'from', 'on', 'outcomes']);
  expect(await inserted(flow(), 'items/1/step', 'step')).toEqual(step);
});

it('an outcome, with a label beside another', async () => {
  const review = flow({ 'items/0/step/outcomes/0/label': 'It works' });
  const outcome = await inserted(review, 'items/0/step/outcomes/1', 'outcome');
  expect(Object.keys(outcome)).toEqual(['label', 'effect', 'to', 'canNow']);
});

it('a screen', async () => {
  expect(Object.keys(await inserted(flow(), 'flow/screens/3', 'screen'))).toEqual(['id', 'title', 'blocks']);
});

it('an approval that ends a week from now', async () => {
  const { approval } = await inserted(plan(), 'items/2', 'approval');
  expect((Date.parse(approval.expiresAt) - Date.now()) / DAY).toBeCloseTo(7, 1);
});

it.each(['test', 'decision', 'explanation', 'priority', 'findings'])('the verdict set %s', async (id) => {
  const verdictSet = await inserted(plan(), 'verdictSet', id);
  expect(verdictSet.id).toBe(id);
  expect(JSON.parse(await accepted('{ ‸ }', `verdictSet: ${id}`))).toEqual({ verdictSet });
});

it.each(['review', 'decision', 'plan', 'test', 'explain', 'flow', 'backlog', 'findings'])(
  'a whole %s in an empty file',
  async (label) => expect(await faultsIn(await accepted('‸', label))).toEqual([]),
);

it('gets its commas between two entries', async () => {
  const text = await accepted('{ "items": [{ "id": "a" }\n‸\n{ "id": "b" }] }', 'item');
  expect(JSON.parse(text).items.map(({ id }) => id)).toEqual(['a', '[[fill in: id]]', 'b']);
});
