import type Big from 'big.js';
import { groupBy } from '../../core/toolkit.ts';
import { sum, timeOf } from '../figures.ts';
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
  const isInPeriod = (line: Line) => isWithin(bill.period, line.billed_at);
  const kept = lines.filter(isInPeriod);
  const adjustmentsOf = groupBy(lines.filter(isAdjustment), (adjustment) => adjustedLine(adjustment, lines));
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

function isWithin({ from, to }: Span, moment: string): boolean {
  return timeOf(from) <= timeOf(moment) && (to === null || timeOf(moment) < timeOf(to));
}

/** Exports write an empty cell as "", which names nothing. */
function isAdjustment(line: Line): boolean {
  return Boolean(line.adjustment_of);
}

/** The unit's line at the end of a chain of adjustments. */
function adjustedLine(adjustment: NumberedLine, lines: NumberedLine[]): NumberedLine | undefined {
  const seen = new Set<Line>();
  let line: NumberedLine | undefined = adjustment;
  while (line && isAdjustment(line)) {
    if (seen.has(line)) return undefined;
    seen.add(line);
    line = namedBy(line, lines);
  }
  return line;
}

/** The line that an adjustment names by id, or else by ticket. Of several, the last billed before it. */
function namedBy(adjustment: NumberedLine, lines: NumberedLine[]): NumberedLine | undefined {
  const name = adjustment.adjustment_of;
  const units = lines.filter((line) => !isAdjustment(line));
  // A vendor may give an adjustment the id of the line that it corrects, so units come first.
  const readings = [
    units.filter((line) => line.id === name),
    lines.filter((line) => line.id === name && line !== adjustment),
    units.filter((line) => line.external_id === name),
  ];
  const named = readings.find((found) => found.length > 0) ?? [];
  named.sort((a, b) => timeOf(a.billed_at) - timeOf(b.billed_at));
  return named.findLast((line) => timeOf(line.billed_at) <= timeOf(adjustment.billed_at)) ?? named[0];
}

function classifier({ covered_spans: spans = [], ledger = [], rejected_ids, resolved_ids }: Bill) {
  const rejected = new Set(rejected_ids);
  const resolved = new Set(resolved_ids);
  const inOrder = ledger.toSorted((a, b) => timeOf(a.occurred_at) - timeOf(b.occurred_at));
  const eventsOf = groupBy(inOrder, (event) => event.external_id);

  return ({ external_id: ticket, billed_at }: Line): Pick<Unit, 'class' | 'solvedAt' | 'reopenedAt'> => {
    const history = historyOf(eventsOf.get(ticket) ?? [], billed_at);
    const as = (name: UnitClass) => ({ class: name, ...history });
    if (spans.length > 0 && !spans.some((span) => isWithin(span, billed_at))) return as('outside_coverage');
    if (rejected.has(ticket)) return as('uncounted');
    if (history.reopenedAt) return as('disputed');
    return as(resolved.has(ticket) ? 'matched' : 'unmatched');
  };
}

/** The solve that was billed is the last one by then. Without one, the time of billing stands in for it. */
function historyOf(events: Event[], billedAt: string) {
  const timesOf = (type: Event['event_type']) =>
    events.filter((event) => event.event_type === type).map((event) => event.occurred_at);
  const solvedAt = timesOf('solved').findLast((time) => timeOf(time) <= timeOf(billedAt));
  const reopenedAt = timesOf('reopened').find((time) => timeOf(time) > timeOf(solvedAt ?? billedAt));
  return { solvedAt, reopenedAt };
}
