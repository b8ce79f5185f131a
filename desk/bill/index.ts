import type { Assessment, Inputs, InvalidInput } from '../desk.ts';
import { timeOf } from '../figures.ts';
import { billCautions } from './cautions.ts';
import { costOf, netOf, ofClass, type Reconciliation, reconcile, type Unit, type UnitClass } from './reconcile.ts';
import { billReview } from './review.ts';
import type { Bill } from './schema.ts';

export function judgeBill([{ value: bill, faultAt }]: Inputs<Bill>): Assessment | InvalidInput {
  const { from, to } = bill.period;
  if (timeOf(from) >= timeOf(to)) {
    return { faults: [faultAt(['period', 'from'], `"from" must be before "to", which is ${to}.`)] };
  }
  const found = reconcile(bill);
  const cautions = billCautions(bill, found);
  const data = {
    period: { from, to },
    summary: summaryOf(found),
    rows: found.units.map(rowOf),
    dropped_outside_period: found.dropped.length,
    label: 'measured',
    note: 'Measured from the bill and your own records. This is a reconciliation: it does not say what is owed.',
  };
  return { response: { data, warnings: cautions }, cautions, content: billReview(bill, found) };
}

function summaryOf({ units, unapplied, total, importRejected, difference }: Reconciliation) {
  const countOf = (name: UnitClass) => ofClass(units, name).length;
  const usdOf = (name: UnitClass) => netOf(ofClass(units, name)).toNumber();
  return {
    matched: countOf('matched'),
    disputed: countOf('disputed'),
    unmatched: countOf('unmatched'),
    uncounted: countOf('uncounted'),
    outside_coverage: countOf('outside_coverage'),
    import_rejected: importRejected,
    withheld: difference === null,
    delta_count: difference?.length ?? null,
    their_usd: total.toNumber(),
    delta_usd: difference && netOf(difference).toNumber(),
    matched_usd: usdOf('matched'),
    disputed_usd: usdOf('disputed'),
    unmatched_usd: usdOf('unmatched'),
    uncounted_usd: usdOf('uncounted'),
    outside_coverage_usd: usdOf('outside_coverage'),
    unapplied_adjustments_usd: costOf(unapplied).toNumber(),
  };
}

function rowOf(unit: Unit) {
  return {
    line: unit.line,
    id: unit.id ?? null,
    external_id: unit.external_id,
    billed_at: unit.billed_at,
    tier_name: unit.tier_name ?? null,
    class: unit.class,
    cost_usd: unit.cost_usd,
    adjusted_by_lines: unit.adjustments.map(({ line }) => line),
    net_usd: unit.net.toNumber(),
    solved_at: unit.solvedAt ?? null,
    reopened_at: unit.reopenedAt ?? null,
  };
}
