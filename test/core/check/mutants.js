// Files with random faults, for properties that must hold whatever is typed.
import fc from 'fast-check';
import { edited } from '../../support/fixtures.js';

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  1e13,
  '',
  ' ',
  'x',
  'Not An Id',
  'constructor',
  'unset',
  'user-flow',
  '2030-02-30T00:00:00Z',
  '🌱'.repeat(301),
  [],
  [null],
  [[]],
  ['x'],
  {},
  { id: 'x' },
];

function entriesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    { path: [...path, key], child, owner: value },
    ...entriesIn(child, [...path, key]),
  ]);
}

/** One fault: `place` and `other` pick among the file's values, whatever their number. */
export const fault = fc.record({
  kind: fc.constantFrom('remove', 'odd', 'borrow', 'slip', 'misspell key', 'repeat', 'extra key'),
  place: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
});

export function withFault(value, { kind, place, other }) {
  const entries = entriesIn(value);
  const { path, child, owner } = entries[place % entries.length];
  const [here, beside] = [path.join('/'), (key) => [...path.slice(0, -1), key].join('/')];
  const isInList = Array.isArray(owner);
  const edits = {
    remove: { [here]: undefined },
    odd: { [here]: ODD_VALUES[other % ODD_VALUES.length] },
    borrow: { [here]: entries[other % entries.length].child },
    slip: { [here]: typeof child === 'string' ? child.slice(0, -1) : String(child) },
    'misspell key': isInList ? {} : { [here]: undefined, [beside(`${path.at(-1)}x`)]: child },
    repeat: isInList ? { [beside('-')]: child } : {},
    'extra key': isInList ? {} : { [beside('extra')]: 1 },
  };
  return edited(value, edits[kind]);
}
