// Which unit each adjustment belongs to.

import { groupBy } from '../../core/toolkit.ts';
import { timeOf } from '../figures.ts';
import type { Line } from './schema.ts';

/** Exports write an empty cell as "", which names nothing. */
export function isAdjustment(line: Line): boolean {
  return Boolean(line.adjustment_of);
}

/** The adjustments by the unit's line at the end of their chain. Those that lead to none are under `undefined`. */
export function adjustmentsByUnit<T extends Line>(lines: readonly T[]): Map<T | undefined, T[]> {
  const namedBy = namesIn(lines);
  const units = new Map<T, T | undefined>();
  return groupBy(lines.filter(isAdjustment), (adjustment) => {
    const trail = new Set<T>();
    let line: T | undefined = adjustment;
    while (line && isAdjustment(line) && !units.has(line) && !trail.has(line)) {
      trail.add(line);
      line = namedBy(line);
    }
    // An adjustment here was either followed before, or closes a loop.
    const unit = line && isAdjustment(line) ? units.get(line) : line;
    for (const step of trail) units.set(step, unit);
    return unit;
  });
}

/** Gives the line that an adjustment names by id, or else by ticket. Of several, the last billed before it. */
function namesIn<T extends Line>(lines: readonly T[]): (adjustment: T) => T | undefined {
  const inOrder = lines.map((line) => ({ line, time: timeOf(line.billed_at) })).sort((a, b) => a.time - b.time);
  const units = inOrder.filter(({ line }) => !isAdjustment(line));
  // A vendor may give an adjustment the id of the line that it corrects, so units come first.
  const readings = [
    groupBy(units, ({ line }) => line.id),
    groupBy(inOrder, ({ line }) => line.id),
    groupBy(units, ({ line }) => line.external_id),
  ];
  return (adjustment) => {
    const billedAt = timeOf(adjustment.billed_at);
    for (const reading of readings) {
      const named = reading.get(adjustment.adjustment_of ?? '') ?? [];
      const found =
        named.findLast(({ line, time }) => time <= billedAt && line !== adjustment) ??
        named.find(({ line }) => line !== adjustment);
      if (found) return found.line;
    }
    return undefined;
  };
}
