import { expect, it } from 'vitest';
import { newestOf } from '../../client/inbox/newest.ts';

const chains = (length) => Array.from({ length }, (_, index) => ({ lastStepAt: index, isSuperseded: index === 3 }));
const timesOf = (list) => list.map(({ lastStepAt }) => lastStepAt);

it('leaves a short group as it is', () => {
  expect(newestOf(chains(12))).toEqual({ shown: chains(12), older: [] });
});

it('shows the ten newest of a long group and the superseded, and loses none', () => {
  const { shown, older } = newestOf(chains(1000));
  expect(timesOf(shown)).toEqual([999, 998, 997, 996, 995, 994, 993, 992, 991, 990, 3]);
  expect(older).toHaveLength(989);
  expect(timesOf(older).slice(0, 2)).toEqual([989, 988]);
});
