import { expect, it } from 'vitest';
import { decodeUnicode } from '../../client/plans/unicode.ts';

const PLAN = '# Café 🌱\r\n';
const utf16 = () => Buffer.from(`\uFEFF${PLAN}`, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(PLAN)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${PLAN}`)],
  ['UTF-16', utf16()],
  ['big-endian UTF-16', utf16().swap16()],
])('reads a plan in %s', (_, bytes) => expect(decodeUnicode(bytes, 'plan.md')).toBe(PLAN));

it.each([
  [Buffer.from('# Café', 'latin1'), 'Cannot read plan.md: it is not UTF-8 text. Save it as UTF-8.'],
  [Buffer.from([1, 0, 2]), 'plan.md is not a Markdown plan: it holds binary data.'],
])('refuses what it would garble (%#)', (bytes, message) => {
  expect(() => decodeUnicode(bytes, 'plan.md')).toThrow(message);
});
