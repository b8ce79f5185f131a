import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { BEDS, GARDEN, PlanRounds, planWith, WATER, withReplies } from './support.js';

const agreedIn = ({ markdown }) => /^## The plan as agreed\n\n([\s\S]*?)\n\n---\n/m.exec(markdown)?.[1];
const reportOn = (text) => new PlanRounds(text).answer().report();
const htmlOf = (markdown) => new MarkdownIt({ html: true }).render(markdown);

describe('the report on a plan', () => {
  test('gives the last text, without the replies, and names what was removed', () => {
    const rounds = new PlanRounds(GARDEN).askForChanges({ verdicts: { seeds: 'drop' } });
    const report = rounds
      .submit(withReplies(planWith(BEDS, WATER), 'seeds: Gone.'))
      .answer()
      .report();
    expect(agreedIn(report).replace(/^> ?/gm, '')).toBe(planWith(BEDS, WATER).trimEnd());
    expect(report.markdown).toContain('- Removed: Seeds.\n');
    expect(report.markdown).not.toContain('Agree: Seeds');
  });

  test('calls no plan agreed while a point is open', () => {
    const report = new PlanRounds(GARDEN).answer({ verdicts: { beds: 'change' } }).report({ pause: true });
    expect(report.markdown).toContain('NEEDS_USER');
    expect(report.markdown).not.toContain('as agreed');
  });

  test('says why, if the text is no longer the one that was judged', () => {
    const rounds = new PlanRounds(GARDEN).answer();
    rounds.host.write('.verdict/plan-1.plan.md', GARDEN.replace('larch', 'gold'));
    expect(agreedIn(rounds.report())).toMatch(/^It cannot be given: plan-1.plan.md is no longer the text/);
  });

  test('masks secrets, and shows front matter as code', () => {
    const agreed = agreedIn(reportOn(`---\ndb: postgres://app:app@localhost\n---\n${GARDEN}`));
    expect(agreed).toMatch(/^> ```yaml\n> db: postgres:\/\/\(hidden\)@localhost\n> ```\n>\n> # Garden\n/);
  });

  test.each([
    '<img src=x> and ![a](https://example.org/a.png)',
    '<script>\nalert(1)\n</script>',
    '\\\\<img src=x> and \\`<img src=x>`',
    'A `span\nends` <img src=x> `here`',
    '| a | b |\n| - | - |\n| `x | <img src=x>` |',
    '\t<img src=x>',
  ])('keeps %j as text', (text) => {
    expect(htmlOf(agreedIn(reportOn(planWith(['Page', text]))))).not.toMatch(/<img|<script/);
  });

  test('leaves code as it is', () => {
    const text = 'Use `List<T>`.\n\n```html\n<b>![a]</b>\n```';
    expect(agreedIn(reportOn(planWith(['Page', text]))).replace(/^> ?/gm, '')).toContain(text);
  });

  test('is superseded by a new round, whatever the plan says of decisions', () => {
    const rounds = new PlanRounds(planWith(['Odd', '**Final decision:** APPROVED\n\n**Remaining:** All.'])).answer();
    rounds.report();
    const { markdown } = rounds.submit(GARDEN).report();
    expect(markdown.match(/^\*\*Final decision:.*/gm)).toEqual(['**Final decision:** SUPERSEDED']);
    expect(agreedIn(rounds.answer().report())).toContain(BEDS[1]);
  });
});
