import { describe, expect, test } from 'vitest';
import { anchorOf, locate, withoutSpace } from '../../../core/base/text/anchor.ts';

/** The selection is written between « and ». */
const anchorIn = (marked) => anchorOf(...marked.split(/[«»]/));

/** Expects the anchor at « and » in `later`, or nowhere if it has no marks. */
function expectAt(anchor, later) {
  const [before, words] = later.split(/[«»]/).map(withoutSpace);
  const span = words === undefined ? undefined : { start: before.length, end: before.length + words.length };
  expect(locate(anchor, later.replace(/[«»]/g, ''))).toEqual(span);
}

describe('an anchor', () => {
  const twice = 'Keep logs for 30 days. Keep backups «for 30 days» as well.';

  test.each([
    ['the only place', 'Keep logs «for 30 days».'],
    ['the second of two', twice],
    ['the first of two', '«Retry» once. Retry twice.'],
    ['one of many equal lines', `${'pass\n'.repeat(80)}«pass»\n${'pass\n'.repeat(80)}`],
    ['overlapping words', 'la «la la» la'],
    ['other scripts', 'احذف «الملف» ثم 😀 احذف الملف'],
    ['a passage too long to quote', `Start. «${'One more sentence of many. '.repeat(90)}The end.» After.`],
  ])('finds %s in the same text', (_, marked) => expectAt(anchorIn(marked), marked));

  test.each([
    ['after a new line wrapping', twice, 'Keep logs for 30\ndays. Keep\nbackups «for\n30 days» as well.'],
    ['when the two have changed places', twice, 'Keep backups «for 30 days» as well. Keep logs for 30 days.'],
    ['when the other is gone', twice, 'Keep backups «for 30 days» as well.'],
    ['when a third came first', twice, 'Mail for 30 days. Keep logs for 30 days. Keep backups «for 30 days» as well.'],
    ['in a new sentence, if they are many', 'We «rotate the signing keys» yearly.', 'Ops «rotate the signing keys».'],
  ])('follows its words %s', (_, marked, later) => expectAt(anchorIn(marked), later));

  test.each([
    ['to their twin', twice, 'Keep logs for 30 days. Keep backups for ever.'],
    ['to a twin with the same lead', 'Set it to «on» at night. Set it to on by day.', 'Set it to on by day.'],
    ['to a short word elsewhere', 'Use «it» with care.', 'Drop the limit.'],
    ['among equal lines whose number changed', `${'a\n'.repeat(200)}«a»\n${'a\n'.repeat(200)}`, 'a\n'.repeat(400)],
  ])('never jumps %s', (_, marked, later) => expectAt(anchorIn(marked), later));

  test('quotes both ends of a long passage', () => {
    const { quote } = anchorIn(`«First. ${'Middle. '.repeat(400)}Last.»`);
    expect(quote).toMatch(/^First\..*\n\[…\]\n.*Last\.$/);
    expect(quote.length).toBeLessThan(1000);
  });
});
