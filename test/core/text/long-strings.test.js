// At this length, a pattern that starts again at each character would not end.
import { expect, test } from 'vitest';
import { pointsIn } from '../../../core/features/report/prose.ts';
import { referredPaths } from '../../../core/features/report/referred-paths.ts';
import { digits } from '../../../desk/figures.ts';

const LONG = 1_000_000;

test('a block of code keeps a long run of spaces, and loses those around its line ends', () => {
  const spaces = ' '.repeat(LONG);
  expect(pointsIn(`~~~\ndig${spaces}deep \n\n  sow\n~~~`)).toEqual([`dig${spaces}deep ⏎ sow`]);
});

test('a ref loses its fragment, however long it is and whatever it holds', () => {
  const items = [{ id: 'beds', title: 'Beds', ref: `beds.md${'#'.repeat(LONG)}\nnorth` }];
  expect(referredPaths({ items })).toEqual(['beds.md']);
});

test('a figure keeps every digit and its sign', () => {
  expect(digits(`1${'0'.repeat(3000)}`)).toBe(`1${',000'.repeat(1000)}`);
  expect([digits(-1234.5, 2), digits(-0.5), digits(999)]).toEqual(['-1,234.50', '-0.5', '999']);
});
