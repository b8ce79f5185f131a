import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { directionsOf, layoutDiagram } from '../../../core/meaning/layout/layout.ts';
import { nextBox } from '../../../core/meaning/layout/neighbours.ts';
import { anyBoxDiagram, anyDatabase } from '../../support/any-diagram.js';
import { sampleDiagrams } from '../../support/sample-diagrams.js';
import { flawsOf } from './flaws.js';

const RUNS = { seed: 7, numRuns: Number(process.env.VERDICT_RUNS ?? 80) };
const WAYS = [-1, 1].flatMap((step) => [
  { x: step, y: 0 },
  { x: 0, y: step },
]);

function reachedByKeys(layout) {
  const reached = new Set([0]);
  for (const box of reached) for (const way of WAYS) reached.add(nextBox(layout, box, way) ?? box);
  return reached.size;
}

function expectSound(diagram) {
  const before = structuredClone(diagram);
  for (const direction of directionsOf(diagram)) {
    const layout = layoutDiagram(diagram, direction);
    expect(flawsOf(diagram, layout), direction).toEqual([]);
    expect(reachedByKeys(layout)).toBe(diagram.nodes.length);
    expect(JSON.stringify(layoutDiagram(before, direction))).toBe(JSON.stringify(layout));
  }
  expect(diagram).toEqual(before);
}

describe('a layout is sound, and the same each time', () => {
  it.each(sampleDiagrams())('for %s', (_name, diagram) => expectSound(diagram));

  it.each([
    ['flowchart', anyBoxDiagram('flowchart')],
    ['system diagram', anyBoxDiagram('system')],
    ['sequence diagram', anyBoxDiagram('sequence')],
    ['database', anyDatabase()],
  ])('for any %s', (_name, diagrams) => fc.assert(fc.property(diagrams, expectSound), RUNS));
});
