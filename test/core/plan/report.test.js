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

  test('gives a plan that went ahead with notes, and says what they are', () => {
    const rounds = new PlanRounds(GARDEN).answer({ verdicts: { beds: 'drop' }, notes: { beds: 'No room.' } });
    const report = rounds.report();
    expect(agreedIn(report)).toMatch(/^\*\*It went ahead with these notes:\*\* Beds — Drop: No room\.\n\n> # Garden/);
    expect(report.markdown).toMatch(/APPROVED[\s\S]*\*\*Remaining:\*\* Went ahead with this open: Beds\n$/);
    expect(rounds.report({ pause: true }).markdown).toMatch(/as agreed[\s\S]*NEEDS_USER/);
  });

  test('reads a link whose path has a space, in the discussion and in the plan', () => {
    const text = 'See [the notes](docs/My notes.md), not `[a](b c.md)`.';
    const report = new PlanRounds(planWith(['Page', text])).answer({ notes: { page: 'Fine.' } }).report();
    expect(report.markdown).toContain('**E1:** See the notes (docs/My notes.md), not');
    expect(htmlOf(agreedIn(report))).toContain('<a href="docs/My%20notes.md">the notes</a>, not <code>[a](b c.md)');
  });

  test('holds while the plan is carried out', () => {
    const rounds = new PlanRounds(planWith(['Dig', '- [ ] Edit [it](src/a.js), at `src/a.js:1`.']));
    rounds.host.write('src/a.js', 'a\n');
    const decision = () => /decision:\*\* (\w+)/.exec(rounds.report({ root: '.' }).markdown)[1];
    rounds.answer();
    expect(decision()).toBe('APPROVED');
    rounds.host.write('src/a.js', 'b\n');
    rounds.host.write('plan.md', rounds.host.text('plan.md').replace('[ ]', '[x]'));
    expect(decision()).toBe('APPROVED');
  });

  test('calls no plan agreed without a go-ahead', () => {
    const report = new PlanRounds(GARDEN).askForChanges({ verdicts: { beds: 'change' } }).report({ pause: true });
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
