import { gather } from '../../base/collections.ts';
import { didYouMean, nearest } from '../../base/text/nearest.ts';
import { isClockTime, isDate, parseUtc } from '../../base/text/time.ts';
import { count, isBlank, quote, quoteAll } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt, type Place } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import type { Block, BlockOf } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';
import type { RuleFix } from '../rule-fix.ts';

type Fault = [place: Place, message: string, fix?: RuleFix];

export function* checkComponents({ review }: ReviewContext) {
  for (const block of gather(review.flow?.screens, (screen) => screen.blocks)) {
    for (const [place, message, fix] of faultsOf(block)) {
      yield error('components-are-consistent', place, message, { fix });
    }
    if (block.type === 'banner' || block.type === 'empty-state') yield* checkNextAction(block);
  }
  for (const diagram of review.diagrams ?? []) {
    for (const { component } of diagram.kind === 'database' ? [] : diagram.nodes) {
      for (const [place, message, fix] of component ? faultsOf(component) : []) {
        yield error('diagrams-resolve', place, message, { fix });
      }
    }
  }
}

function* checkNextAction(block: BlockOf<'banner' | 'empty-state'>) {
  if (block.type === 'banner' && (block.tone === 'caution' || block.tone === 'negative') && isBlank(block.canNow)) {
    const message = 'This banner brings bad news and no way on. Say in "canNow" what the person can do.';
    yield warning('components-explain-themselves', atOrAbsent(block, 'canNow'), message);
  }
  if (block.type === 'empty-state' && !block.action) {
    const message = 'This empty state offers nothing to do. Add an "action".';
    yield warning('components-explain-themselves', atOrAbsent(block, 'action'), message);
  }
}

function faultsOf(block: Block): Iterable<Fault> {
  switch (block.type) {
    case 'list':
      return checkLength(block, 'items', 1);
    case 'tab-bar':
      return checkLength(block, 'items', 2, 5);
    case 'tabs':
    case 'breadcrumb':
      return checkLength(block, 'items', 2);
    case 'radio-group':
      return checkLength(block, 'options', 2);
    case 'dialog':
      return checkLength(block, 'actions', 1);
    case 'select':
      return block.options.length ? checkSelectValue(block) : checkLength(block, 'options', 1);
    case 'date-time':
      return checkDateValue(block);
    case 'stepper':
    case 'slider':
      return checkRange(block);
    case 'table':
      return checkRows(block);
    case 'progress':
      return block.value !== undefined && (block.value < 0 || block.value > 100)
        ? [[at(block, 'value'), `Progress runs from 0 to 100, but this is ${block.value}.`]]
        : [];
    default:
      return [];
  }
}

function checkLength<K extends string>(
  block: Block & Record<K, unknown[]>,
  key: K,
  least: number,
  most?: number,
): Fault[] {
  const { length } = block[key];
  if (length >= least && length <= (most ?? length)) return [];
  const advice = length < least ? `Add ${least - length}, or remove the block.` : `Remove ${length - (most ?? 0)}.`;
  const wanted = most ? `${least} to ${most} entries` : `at least ${count(least, 'entry', 'entries')}`;
  return [
    [
      keyAt<Record<string, unknown>>(block, key),
      `A ${block.type} block needs ${wanted} in "${key}", but has ${length || 'none'}. ${advice}`,
    ],
  ];
}

function checkSelectValue(block: BlockOf<'select'>): Fault[] {
  const { value, options } = block;
  if (value === undefined || options.includes(value) || !isWhole(block, 'options')) return [];
  const place = at(block, 'value');
  const name = nearest(value, options);
  const advice = didYouMean(name) ?? `Use ${quoteAll(options, 'or')}.`;
  return [[place, `${quote(value)} is not among this select's options. ${advice}`, { kind: 'near-name', place, name }]];
}

const DATE_FORMS = {
  date: { fits: isDate, form: 'a real date, written like "2030-01-31"' },
  time: { fits: isClockTime, form: 'a 24-hour time, written like "17:00"' },
  'date-time': {
    fits: (text: string) => parseUtc(text) !== undefined,
    form: 'a moment in UTC, written like "2030-01-31T17:00:00Z"',
  },
};

function checkDateValue(block: BlockOf<'date-time'>): Fault[] {
  const { fits, form } = DATE_FORMS[block.mode];
  if (block.value === undefined || fits(block.value) || !isSound(block, 'mode')) return [];
  const place = at(block, 'value');
  const message = `In the mode "${block.mode}" the value must be ${form}, but is ${quote(block.value)}.`;
  return [[place, message, block.mode === 'date-time' ? { kind: 'not-utc', place } : undefined]];
}

function checkRange(block: BlockOf<'stepper' | 'slider'>): Fault[] {
  const { min, max, value } = block;
  if (!isSound(block, 'min', 'max')) return [];
  if (min > max)
    return [[at(block, 'min'), `"min" is ${min}, which is above the "max" of ${max}. Swap or correct them.`]];
  return value < min || value > max
    ? [[at(block, 'value'), `The value must be from ${min} to ${max}, but is ${value}.`]]
    : [];
}

function* checkRows(block: BlockOf<'table'>): Iterable<Fault> {
  if (!isSound(block, 'columns')) return;
  for (const [index, row] of block.rows.entries()) {
    if (row.length === block.columns.length) continue;
    const message = `This row has ${count(row.length, 'cell')}, but the table has ${count(block.columns.length, 'column')}. Use "" for an empty cell.`;
    yield [at(block.rows, index), message];
  }
}
