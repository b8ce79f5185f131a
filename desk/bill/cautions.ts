import { count, groupBy, quoteAll, series } from '../../core/toolkit.ts';
import { money, timeOf } from '../figures.ts';
import { plain, presentTexts } from '../text.ts';
import { costOf, type NumberedLine, ofClass, type Reconciliation } from './reconcile.ts';
import type { Bill } from './schema.ts';

/** Warnings about what the classes of units leave out, or what makes them uncertain. */
export function billCautions(bill: Bill, found: Reconciliation): string[] {
  const { units, unapplied } = found;
  const late = units.flatMap((unit) => unit.droppedAdjustments);
  const credits = units.filter((unit) => unit.cost_usd < 0);
  const tickets = repeated(units.map((unit) => unit.external_id));
  const ids = repeated(bill.billed.flatMap((line) => line.id ?? []));
  const hasEmptySpan = bill.covered_spans?.some(({ from, to }) => to !== null && timeOf(to) <= timeOf(from));
  return presentTexts(
    found.difference === null && whyWithheld(found),
    units.length === 0 && 'No unit was billed within the period.',
    units.length > 0 && !bill.resolved_ids?.length && 'There are no "resolved_ids", so no unit can be matched.',
    units.length > 0 && !bill.ledger?.length && 'There is no "ledger", so no unit can be found to be disputed.',
    hasEmptySpan && 'One of the "covered_spans" does not end after it starts, so it covers nothing.',
    tickets.length > 0 && `Billed more than once, and counted as a unit each time: ${listed(tickets)}.`,
    ids.length > 0 && `More than one line of the bill has the same id: ${listed(ids)}.`,
    unapplied.length > 0 &&
      `Adjusting no unit of this period, and so in the total but in no class: ${linesOf(unapplied)}.`,
    late.length > 0 && `Adjusting a unit of this period, but dated outside it and so not netted: ${linesOf(late)}.`,
    credits.length > 0 && `Negative, but counted as a unit for want of an "adjustment_of": ${linesOf(credits)}.`,
  );
}

function whyWithheld({ units, importRejected }: Reconciliation): string {
  const uncounted = ofClass(units, 'uncounted').length;
  const causes = presentTexts(
    uncounted > 0 && `${count(uncounted, 'billed unit is', 'billed units are')} uncounted`,
    importRejected > 0 && `${count(importRejected, 'record')} of yours could not be imported`,
  );
  return `The difference is withheld, because ${series(causes, 'and')}. Mend those records and check again.`;
}

function repeated(names: string[]): string[] {
  return [...groupBy(names, (name) => name)].flatMap(([name, all]) => (all.length > 1 ? name : []));
}

function listed(names: string[]): string {
  return quoteAll(
    names.map((name) => plain(name, 40)),
    'and',
    6,
  );
}

function linesOf(lines: NumberedLine[]): string {
  const numbers = lines.map(({ line }) => String(line));
  return `${lines.length > 1 ? 'lines' : 'line'} ${series(numbers, 'and')}, ${money(costOf(lines))} (measured)`;
}
