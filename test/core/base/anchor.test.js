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
    ['part of a word', 'It is un«safe» to.'],
    ['part of a word at the end', 'It is un«safe»'],
    ['a word with little around it', 'A «b».'],
    ['other scripts', 'احذف «الملف» ثم 😀 احذف الملف'],
    ['a passage too long to quote', `Start. «${'One more sentence of many. '.repeat(90)}The end.» After.`],
  ])('finds %s in the same text', (_, marked) => expectAt(anchorIn(marked), marked));

  test.each([
    ['after a new line wrapping', twice, 'Keep logs for 30\ndays. Keep\nbackups «for\n30 days» as well.'],
    ['when the two have changed places', twice, 'Keep backups «for 30 days» as well. Keep logs for 30 days.'],
    ['when the other is gone', twice, 'Keep backups «for 30 days» as well.'],
    ['when a third came first', twice, 'Mail for 30 days. Keep logs for 30 days. Keep backups «for 30 days» as well.'],
    ['when one side is rewritten', 'Keep logs for «30» days.', 'Keep logs for «30» hours.'],
    ['in a script without spaces', '記録は最長で毎回«三十日»保存する', '記録は最長で毎回«三十日»だけ残す'],
    ['in a new sentence, if they are many', 'We «rotate the signing keys» yearly.', 'Ops «rotate the signing keys».'],
  ])('follows its words %s', (_, marked, later) => expectAt(anchorIn(marked), later));

  test.each([
    ['to their twin', twice, 'Keep logs for 30 days. Keep backups for ever.'],
    ['to a twin with the same lead', 'Set it to «on» at night. Set it to on by day.', 'Set it to on by day.'],
    [
      'to a twin that moved up',
      'Add a parser. Commit. Add a lexer. «Commit.» Ship it.',
      'Add a parser. Commit. Ship it.',
    ],
    ['to a twin that now ends the text', 'Dig a bed, and rest. Water «a bed».', 'Dig a bed.'],
    ['for the sake of a full stop', 'Water the beans «daily».', 'Water the beans weekly. Check the pump daily.'],
    ['into a longer word', 'This is «safe» to run twice.', 'This is unsafe to run twice.'],
    ['into a longer number', 'Keep logs for «30» days.', 'Keep logs for 300 days.'],
    ['to a short word elsewhere', 'Use «it» with care.', 'Drop the limit.'],
    ['among equal lines whose number changed', `${'a\n'.repeat(200)}«a»\n${'a\n'.repeat(200)}`, 'a\n'.repeat(400)],
  ])('never jumps %s', (_, marked, later) => expectAt(anchorIn(marked), later));

  test('has whole words around it', () => {
    expect(
      anchorIn('Next steps Check the order of all the «rows» before anything is sent to the warehouses today'),
    ).toMatchObject({
      before: 'steps Check the order of all the',
      after: 'before anything is sent to the warehouses',
    });
    expect(anchorIn('Some further steps Check the order of them all «rows»').before).toBe(
      'steps Check the order of them all',
    );
    expect(anchorIn(`${'記'.repeat(200)}«三十日»`).before).toBe('記'.repeat(32));
  });

  test('is found by a stored context that begins and ends within a word', () => {
    const stored = { quote: 'rows', before: 'teps Check the', after: 'before sen', occurrence: { number: 2, of: 2 } };
    expectAt(stored, 'Count the rows. Steps Check the «rows» before sending.');
  });

  test('quotes both ends of a long passage', () => {
    const { quote } = anchorIn(`«First. ${'Middle. '.repeat(400)}Last.»`);
    expect(quote).toMatch(/^First\..*\n\[…\]\n.*Last\.$/);
    expect(quote.replace('[…]', '')).toMatch(/^First\.(\s+Middle\.)+ Last\.$/);
    expect(quote.length).toBeLessThan(1000);
  });
});
