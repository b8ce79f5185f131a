import { type Item, LIMITS, type VerdictSet } from '../../core/index.ts';
import { count, series } from '../../core/toolkit.ts';
import type { Content } from '../desk.ts';
import { dayOf, digits, INSUFFICIENT, momentOf, money, periodOf } from '../figures.ts';
import { plain, presentTexts, table } from '../text.ts';
import { costOf, netOf, ofClass, type Reconciliation, type Unit, type UnitClass } from './reconcile.ts';
import type { Bill } from './schema.ts';

/** A bill has at most 500 lines, so this keeps a review under its comfortable length. */
const GROUP = 10;

const CLASSES: Record<UnitClass, string> = {
  matched: 'Matched: resolved in your records',
  disputed: 'Disputed: reopened after the solve',
  unmatched: 'Unmatched: not resolved in your records',
  uncounted: 'Uncounted: your record was rejected',
  outside_coverage: 'Outside the time that your records cover',
};

const SECTIONS = [
  {
    id: 'disputed',
    label: 'Disputed',
    description: 'Your ledger shows these reopened after the solve that was billed.',
  },
  { id: 'unmatched', label: 'Unmatched', description: 'These were billed, but are not among your resolved tickets.' },
] as const;

const FIELDS = [
  { key: 'amount', label: 'Amount' },
  { key: 'tier', label: 'Tier' },
  { key: 'solved', label: 'Solved' },
  { key: 'billed', label: 'Billed' },
  { key: 'reopened', label: 'Reopened' },
  { key: 'elsewhere', label: 'On another bill' },
];

const VERDICTS: VerdictSet = {
  id: 'bill',
  options: [
    { value: 'accept', label: 'Accept', tone: 'positive', hint: 'The charge is fair.' },
    { value: 'contest-part', label: 'Contest a part', tone: 'caution', hint: 'Say in the note which part.' },
    { value: 'contest', label: 'Contest', tone: 'negative', hint: 'The vendor should take the charge back.' },
    { value: 'unsure', label: 'Not sure', tone: 'neutral', hint: 'Somebody must look at the ticket first.' },
  ],
};

export function billReview(bill: Bill, found: Reconciliation): Content {
  const items = itemsOf(found.units);
  const sections = SECTIONS.filter(({ id }) => items.some((item) => item.sectionId === id));
  const hasQuestions = items.length > 0;
  return {
    title: `Vendor bill, ${periodOf(bill.period)}`,
    subtitle: headline(found),
    ask: hasQuestions
      ? 'Your own records do not bear out the charges below. Accept or contest each.'
      : 'No unit is disputed or unmatched. Say whether the bill can stand.',
    afterwards: 'Your answers are recorded as a list to take to the vendor. Nothing is sent, paid or held back.',
    brief: {
      question: hasQuestions ? 'Which of these charges do you contest?' : 'Do you accept this bill?',
      explains: overview(found),
    },
    verdictSet: VERDICTS,
    addNoun: 'charge',
    ...(hasQuestions ? { fields: FIELDS, sections, items } : { items: [wholeBill(found)] }),
  };
}

function headline({ units, total, difference }: Reconciliation): string {
  const billed = `${money(total)} billed for ${count(units.length, 'unit')}`;
  if (difference === null) return `${billed} (measured). The difference is withheld: ${INSUFFICIENT}.`;
  if (difference.length === 0) return `${billed} (measured). None is disputed or unmatched.`;
  return `${billed}, with a difference of ${money(netOf(difference))} in ${digits(difference.length)} of them (measured).`;
}

function overview({ units, unapplied, dropped, total }: Reconciliation): string {
  const rows = Object.entries(CLASSES).map(([name, meaning]) => {
    const members = ofClass(units, name as UnitClass);
    return [meaning, digits(members.length), money(netOf(members))];
  });
  if (unapplied.length) rows.push(['Adjustments of no unit in this period', '0', money(costOf(unapplied))]);
  rows.push(['Billed in all', digits(units.length), money(total)]);
  const remarks = presentTexts(
    'The difference is the disputed and the unmatched units together.',
    units.some((unit) => unit.adjustments.length > 0) && 'Amounts are net of their adjustments.',
    dropped.length > 0 && `Left out: ${count(dropped.length, 'line')} dated outside the period.`,
  );
  return `${table(['Class', 'Units', 'Amount (measured)'], rows)}\n\n${remarks.join(' ')}`;
}

/** An item for each unit while they fit. Beyond that, a class with more than one group's worth is grouped. */
function itemsOf(units: Unit[]): Item[] {
  const classes = SECTIONS.map(({ id }) => ofClass(units, id));
  const fits = classes.flat().length < LIMITS.comfortableItems;
  return classes.flatMap((members) => (fits || members.length <= GROUP ? members.map(unitItem) : groupItems(members)));
}

function unitItem(unit: Unit): Item {
  const { line, solvedAt, reopenedAt, adjustments, droppedAdjustments: elsewhere } = unit;
  const netting = `: ${money(unit.cost_usd)} billed, adjusted by ${money(costOf(adjustments))}`;
  const fields = Object.entries({
    amount: `${money(unit.net)} (measured)${adjustments.length ? netting : ''}`,
    tier: plain(unit.tier_name ?? '', 100),
    solved: solvedAt && momentOf(solvedAt),
    billed: momentOf(unit.billed_at),
    reopened: reopenedAt && momentOf(reopenedAt),
    elsewhere: elsewhere.length > 0 && `Adjusted by ${money(costOf(elsewhere))} (measured), which is not netted here`,
  });
  return {
    id: `line-${line}`,
    sectionId: unit.class,
    title: `Ticket ${plain(unit.external_id, 200)} ${reopenedAt ? 'was reopened' : 'is not resolved in your records'}`,
    fields: Object.fromEntries(fields.filter((field): field is [string, string] => Boolean(field[1]))),
    ref: `Line ${line} of the bill${unit.id ? ` (${plain(unit.id, 200)})` : ''}`,
  };
}

function groupItems(units: Unit[]): Item[] {
  const [first] = units;
  if (!first || units.length === 1) return units.map(unitItem);
  return [groupItem(first, units.slice(0, GROUP)), ...groupItems(units.slice(GROUP))];
}

function groupItem(first: Unit, units: Unit[]): Item {
  const tickets = units.map((unit) => plain(unit.external_id));
  // Days, not moments, so that the table fits beside an editor.
  const rows = units.map(({ line, external_id, billed_at, reopenedAt, net }) => [
    String(line),
    plain(external_id, 100),
    ...presentTexts(billed_at, reopenedAt).map(dayOf),
    money(net),
  ]);
  return {
    id: `lines-from-${first.line}`,
    sectionId: first.class,
    title: `${units.length} ${first.class} units: ${series(tickets, 'and', 3)}`,
    body: table(presentTexts('Line', 'Ticket', 'Billed', first.reopenedAt && 'Reopened', 'Amount'), rows),
    fields: { amount: `${money(netOf(units))} in all (measured)` },
    // Feedback repeats "ref", so an answer says by itself which units it is about.
    ref: `Lines ${units.map(({ line }) => line).join(', ')} of the bill`,
  };
}

function wholeBill({ units, total }: Reconciliation): Item {
  const matched = ofClass(units, 'matched').length;
  const unchecked = matched < units.length ? ' The others could not be checked.' : '';
  return {
    id: 'whole-bill',
    title: `The bill as a whole: ${money(total)} (measured)`,
    summary: `Your records bear out ${digits(matched)} of ${count(units.length, 'unit')}.${unchecked}`,
  };
}
