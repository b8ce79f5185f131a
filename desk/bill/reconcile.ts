import type Big from 'big.js';
import { groupBy } from '../../core/toolkit.ts';
import { sum, timeOf } from '../figures.ts';
import { adjustmentsByUnit, isAdjustment } from './adjustments.ts';
import type { Bill, Event, Line, Span } from './schema.ts';

export type UnitClass = 'matched' | 'disputed' | 'unmatched' | 'uncounted' | 'outside_coverage';

export interface NumberedLine extends Line {
  /** Its place on the bill, from 1. */
  line: number;
}

export interface Unit extends NumberedLine {
  class: UnitClass;
  /** From the ledger: the solve that was billed, and the first reopening after it. */
  solvedAt?: string;
  reopenedAt?: string;
  adjustments: NumberedLine[];
  /** Adjustments that name this unit but belong to another period's bill. */
  droppedAdjustments: NumberedLine[];
  net: Big;
}

export interface Reconciliation {
  units: Unit[];
  dropped: NumberedLine[];
  /** Adjustments within the period that name no unit of it. */
  unapplied: NumberedLine[];
  /** The cost of every line within the period. */
  total: Big;
  importRejected: number;
  /** Disputed and unmatched units; null while it is withheld. */
  difference: Unit[] | null;
}

export function reconcile(bill: Bill): Reconciliation {
  const lines = bill.billed.map((line, index) => ({ ...line, line: index + 1 }));
  const period = within(bill.period);
  const isInPeriod = (line: Line) => period(timeOf(line.billed_at));
  const kept = lines.filter(isInPeriod);
  const adjustmentsOf = adjustmentsByUnit(lines);
  const classify = classifier(bill);

  const units = kept
    .filter((line) => !isAdjustment(line))
    .map((line): Unit => {
      const named = adjustmentsOf.get(line) ?? [];
      const adjustments = named.filter(isInPeriod);
      const droppedAdjustments = named.filter((adjustment) => !isInPeriod(adjustment));
      return { ...line, ...classify(line), adjustments, droppedAdjustments, net: costOf([line, ...adjustments]) };
    });

  const applied = new Set(units.flatMap((unit) => unit.adjustments));
  const importRejected = bill.import_rejected_count ?? 0;
  const isWithheld = importRejected > 0 || ofClass(units, 'uncounted').length > 0;
  return {
    units,
    dropped: lines.filter((line) => !isInPeriod(line)),
    unapplied: kept.filter((line) => isAdjustment(line) && !applied.has(line)),
    total: costOf(kept),
    importRejected,
    difference: isWithheld ? null : ofClass(units, 'disputed', 'unmatched'),
  };
}

export function ofClass(units: Unit[], ...classes: UnitClass[]): Unit[] {
  return units.filter((unit) => classes.includes(unit.class));
}

export function costOf(lines: Line[]): Big {
  return sum(lines.map((line) => line.cost_usd));
}

export function netOf(units: Unit[]): Big {
  return sum(units.map((unit) => unit.net));
}

function within({ from, to }: Span): (time: number) => boolean {
  const [start, end] = [timeOf(from), to === null ? Number.POSITIVE_INFINITY : timeOf(to)];
  return (time) => start <= time && time < end;
}

function classifier({ covered_spans: spans = [], ledger = [], rejected_ids, resolved_ids }: Bill) {
  const rejected = new Set(rejected_ids);
  const resolved = new Set(resolved_ids);
  const inOrder = ledger
    .map((event) => ({ ...event, time: timeOf(event.occurred_at) }))
    .sort((a, b) => a.time - b.time);
  const eventsOf = groupBy(inOrder, (event) => event.external_id);
  const covers = spans.map(within);

  return ({ external_id: ticket, billed_at }: Line): Pick<Unit, 'class' | 'solvedAt' | 'reopenedAt'> => {
    const billedAt = timeOf(billed_at);
    const history = historyOf(eventsOf.get(ticket) ?? [], billedAt);
    const as = (name: UnitClass) => ({ class: name, ...history });
    if (covers.length > 0 && !covers.some((isWithin) => isWithin(billedAt))) return as('outside_coverage');
    if (rejected.has(ticket)) return as('uncounted');
    if (history.reopenedAt) return as('disputed');
    return as(resolved.has(ticket) ? 'matched' : 'unmatched');
  };
}

/** The solve that was billed is the last one by then. Without one, the time of billing stands in for it. */
function historyOf(events: (Event & { time: number })[], billedAt: number) {
  const solved = events.findLast(({ event_type, time }) => event_type === 'solved' && time <= billedAt);
  const reopened = events.find(
    ({ event_type, time }) => event_type === 'reopened' && time > (solved?.time ?? billedAt),
  );
  return { solvedAt: solved?.occurred_at, reopenedAt: reopened?.occurred_at };
}
