// Valid inputs of each kind, drawn from the desk's own schemas, with the worst text that they allow.
import fc from 'fast-check';
import { KINDS } from '../../desk/index.ts';

const TAIL = 'Z9'.repeat(20);
export const SECRET_PART = TAIL.slice(0, 12);

const PIECES = [
  ...['[[fill in: a name]]', '[[fill\nin:', '[[[fill in:', '[[fill', ' in:'],
  ...[` sk-${TAIL} `, `AKIA${TAIL.slice(0, 16)}`, ` ghp_${TAIL} `, ` https://user:${TAIL}@example.com `],
  ...[`AKIA${'B'.repeat(16)}sk-${TAIL} `, '-----BEGIN\tPRIVATE KEY-----', 'a://b:', '@', 'sk-', 'x'.repeat(19)],
  ...['[link](https://example.com)', '<https://example.com>', '![](x)', '*a*', '_a_', '`', '~~a~~', '&amp;', '\\'],
  ...['\n\n# Heading\n', '\n> ', '\n---\n', '```', ' | ', '<b>', '\r\n', '\u202e', '\0', '\ud83d', ' '],
  ...['🙂'.repeat(150), 'long '.repeat(900), '*'.repeat(300), 'constructor', '__proto__', 'a', 'b'],
];

const dateTimes = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 10, max: 20 }).map((day) => `2030-01-${day}T12:00:00Z`) },
  fc.constantFrom('0000-01-01T00:00:00+14:00', '9999-12-31T23:59:59-12:00', '2030-01-15t12:00:00.123456z'),
);

function anyText({ minLength = 0, maxLength, format, pattern, expects }) {
  if (format) return format === 'uri' ? fc.constant('https://example.com/a') : dateTimes;
  if (expects === 'a UUID')
    return fc.constantFrom(...'abcdA').map((digit) => `00000000-0000-4000-8000-00000000000${digit}`);
  if (pattern && !expects.includes('path')) return fc.stringMatching(new RegExp(pattern));
  return fc
    .array(fc.constantFrom(...PIECES), { minLength, maxLength: 4 })
    .map((pieces) => cut([pattern ? '/' : '', ...pieces], maxLength));
}

/** Leaves out a secret that does not fit, since half of one is no secret. */
function cut(pieces, limit = 10_000) {
  const fitting = pieces.reduce((text, piece) => {
    const longer = text + piece;
    return piece.includes(SECRET_PART) && longer.length > limit ? text : longer;
  }, '');
  return [...fitting].slice(0, limit).join('');
}

function anyOf(schema) {
  if (schema.const) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const { minimum = Number.MIN_VALUE, maximum = Number.MAX_VALUE, items, minItems = 0, properties, required } = schema;
  const byType = {
    null: () => fc.constant(null),
    boolean: () => fc.boolean(),
    string: () => anyText(schema),
    integer: () => fc.oneof(fc.constantFrom(minimum, maximum), fc.integer({ min: minimum, max: 100 })),
    number: () =>
      fc.oneof(
        fc.double({ min: minimum, max: maximum, noNaN: true }),
        fc.integer({ min: 1, max: 9999 }).map((cents) => cents / 100),
      ),
    array: () => fc.array(anyOf(items), { minLength: minItems, maxLength: 6 }),
    object: () => {
      const members = Object.entries(properties).map(([key, member]) => [key, anyOf(member)]);
      return fc.record(Object.fromEntries(members), { requiredKeys: required, noNullPrototype: true });
    },
  };
  return fc.oneof(...[schema.type].flat().map((type) => byType[type]()));
}

export function anyInput(kind) {
  const period = { from: '2030-01-11T00:00:00Z', to: '2030-01-20T00:00:00Z' };
  return anyOf(KINDS[kind].schema).map((input) => (kind === 'bill' ? { ...input, period } : input));
}
