import { expect, test } from 'vitest';
import { plan } from '../support/fixtures.js';
import { describePanel, textOf } from '../support/panel-suite.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';

const fenced = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
const each = (locator, read) => locator.evaluateAll((all, name) => all.map((element) => element[name]), read);
const styles = (locator, property) =>
  locator.evaluateAll((all, name) => all.map((element) => getComputedStyle(element)[name]), property);

const TASKS = '- [x] Dig\n- [ ] Plant\n  - [X] Beans\n- \\[ ] Escaped\n- [a] Other\n\n3. [ ] Water\n\n[ ] Alone';
const ALERTS = ['NOTE', 'TIP', 'IMPORTANT', 'WARNING', 'caution', 'OTHER'].map((kind) => `> [!${kind}]\n> Frost.`);
const TABLE = '| | Bed | Sun | Cost |\n|-|:-|:-:|-:|\n| 1 | Peas<br>Kale<BR />Leek | `<br>` | \\<br> <b>2</b> |';
const WIDE_TABLE = `|${' Raspberries |'.repeat(12)}\n|${'-|'.repeat(12)}\n|${' 1 |'.repeat(12)}`;
const HEADINGS = '### One\n\n###### Two\n\n#### Three\n\n##\n\n# Four';
const CODE = `// Counts.\nclass Bed { depth = 40; water() { return "${'wet '.repeat(60)}"; } }`;
const DIFF = '--- a/beds.js\n+++ b/beds.js\n@@ -1,2 +1,2 @@\n same\n-old\n+new';

describePanel('text', (open) => {
  async function show(body, options) {
    const panel = await open({ review: plan({ 'items/1/body': body }), ...options });
    const text = panel.item('A rain barrel').locator('.markdown');
    await text.waitFor();
    return { panel, page: panel.page, text };
  }
  const opened = (panel) =>
    expect.poll(() => panel.posted.filter(({ type }) => type === 'openRef').map(({ ref }) => ref));

  test('tasks have boxes that cannot be ticked, and keep their numbers', async () => {
    const { text } = await show(TASKS);
    expect(await each(text.getByRole('checkbox', { disabled: true }), 'checked')).toEqual([true, false, true, false]);
    await textOf(text).toBe('Dig Plant Beans [ ] Escaped [a] Other Water [ ] Alone');
    expect(await styles(text.locator('ol > li'), 'listStyleType')).toEqual(['decimal']);
  });

  test('an alert has a title that is no part of the text', async () => {
    const { text } = await show(ALERTS.join('\n\n'));
    const titles = await text.getByRole('note').locator('[data-chrome]').allTextContents();
    expect(titles).toEqual(['Note', 'Tip', 'Important', 'Warning', 'Caution']);
    expect(await text.locator('[data-block]').allTextContents()).toEqual([
      ...Array(5).fill('Frost.'),
      '[!OTHER] Frost.',
    ]);
  });

  test('a table aligns its columns, and only there is <br> a break', async () => {
    const { text } = await show(`${TABLE}\n\nA<br>B <!-- c -->`);
    const cells = text.locator('tbody td');
    expect(await cells.allTextContents()).toEqual(['1', 'Peas\nKale\nLeek', '<br>', '<br> <b>2</b>']);
    expect(await text.locator('br').count()).toBe(2);
    expect(await styles(cells, 'textAlign')).toEqual(['start', 'left', 'center', 'right']);
    await textOf(text.locator('p')).toBe('A<br>B <!-- c -->');
  });

  test('a row with too many cells loses none', async () => {
    const { text } = await show('> | A | B |\n> |-|-|\n> | `x | y` | z |\n> | 1 | 2 | 3 |\n> | 4 \\| 5 | 6 |');
    expect(await text.locator('td').allTextContents()).toEqual(['x | y', 'z', '1', '2 | 3', '4 | 5', '6']);
  });

  test('wide tables and code scroll by themselves', async () => {
    const { page, text } = await show(`${WIDE_TABLE}\n\n${fenced('js', CODE)}`, { width: 360 });
    const widths = await each(text.locator('.table-frame, pre'), 'scrollWidth');
    expect(widths.map((width) => width > 360)).toEqual([true, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('headings go on from the one above them, without a gap', async () => {
    const brief = { recommendation: HEADINGS };
    const { page } = await open({ review: plan({ intro: HEADINGS, brief, 'items/1/body': HEADINGS }) });
    const tags = await each(page.locator('.markdown').getByRole('heading'), 'tagName');
    expect(tags.join(' ')).toBe('H2 H3 H3 H2 H3 H4 H4 H3 H4 H5 H5 H4');
  });

  test('wrapped lines are joined, except at a label or a written break', async () => {
    const { text } = await show('One\n**two** three  \nfour\\\nfive\n**Date:** May\n**Bed**: south');
    expect(await text.textContent()).toBe('One two three\nfour\nfive\nDate: May\nBed: south');
  });

  test('code is coloured, and is copied exactly', async () => {
    const { panel, page, text } = await show(fenced('js title="beds.js"', CODE));
    expect(await text.locator('pre').textContent()).toBe(`${CODE}\n`);
    const words = text
      .locator('pre')
      .getByText(/^(\/\/ Counts\.|class|Bed|40|"wet.*)\s*$/)
      .and(page.locator('[class^=hljs]'));
    expect(new Set(await styles(words, 'color')).size).toBe(5);
    await page.evaluate(() =>
      addEventListener('copy', ({ clipboardData }) => {
        window.copied = clipboardData.getData('text/plain');
      }),
    );
    await panel.button('Copy the code').click();
    await textOf(text).toContain('Copied');
    expect(await page.evaluate(() => window.copied)).toBe(CODE);
  });

  test('a diff marks its lines, and an unknown language is plain', async () => {
    const { text } = await show(`${fenced('diff', DIFF)}\n\n${fenced('runes', '+ class')}`);
    const changes = await text.locator('.code-line').evaluateAll((all) => all.map(({ dataset }) => dataset.change));
    expect(changes).toEqual(['file', 'file', 'hunk', undefined, 'removed', 'added', undefined]);
    expect(await text.locator('[class^=hljs]').count()).toBe(0);
  });

  test('titles and summaries show code, and no other Markdown', async () => {
    const edits = {
      title: 'The `garden`',
      'items/0/title': 'Call `dig()` in __init__',
      'items/0/summary': '*See* `a.js:2`',
    };
    const panel = await open({ review: plan(edits) });
    const codes = () => expect.poll(() => panel.page.locator('code').allTextContents());
    await textOf(panel.item('Call dig() in __init__')).toContain('Call dig() in __init__ *See* a.js:2');
    await codes().toEqual(['garden', 'dig()', 'a.js:2']);
    await panel.page.getByRole('link').click();
    await opened(panel).toEqual(['a.js:2']);
    await panel.button('Finish').click();
    await codes().toEqual(['garden', 'dig()']);
  });

  test('links to files and code with lines open them, by a click or by Enter', async () => {
    const links = [
      '[a](docs/My plan.md)',
      '[b](<my src/b.ts#L3-L9>)',
      '[c](c.md "A title")',
      '[`d.ts:1`][d]',
      '`e f.ts:2-4`',
    ];
    const { panel, text } = await show(`${links.join(', ')}\n\n[d]: src/d.ts:1`);
    await textOf(text).toBe('a, b, c, d.ts:1, e f.ts:2-4');
    for (const link of await text.getByRole('link').all()) await link.click();
    await text.getByRole('link').first().press('Enter');
    await opened(panel).toEqual([
      'docs/My plan.md',
      'my src/b.ts:3-9',
      'c.md',
      'src/d.ts:1',
      'e f.ts:2-4',
      'docs/My plan.md',
    ]);
  });

  test('selecting the words of a link does not follow it', async () => {
    const { panel, page, text } = await show('`src/garden/beds.js:2` and `a.js:1`');
    const { x, y, width, height } = await text.getByRole('link').first().boundingBox();
    await page.mouse.move(x + 6, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 6, y + height / 2, { steps: 3 });
    await page.mouse.up();
    expect(await page.evaluate(() => String(getSelection()))).toContain('garden/beds');
    await text.getByRole('link').last().click();
    await opened(panel).toEqual(['a.js:1']);
  });

  test('a bare web address is a link, and what only looks like a link keeps its words', async () => {
    const { text } = await show(
      'https://example.com/a, plan.md, calls[0](x), [up](#top), a@example.com\n\n[TODO]: later',
    );
    expect(await each(text.locator('a'), 'href')).toEqual(['https://example.com/a']);
    await textOf(text).toBe('https://example.com/a, plan.md, calls[0](x), up, a@example.com [TODO]: later');
  });

  test.each([
    ['short', 'Oak. '.repeat(400), 'In brief.', true],
    ['long', 'Oak. '.repeat(401), 'In brief.', false],
    ['tall', '- Oak\n'.repeat(41), 'In brief.', false],
    ['long, but all there is', 'Oak. '.repeat(401), undefined, true],
  ])('a body that is %s', async (_, body, summary, isOpen) => {
    const { page } = await open({ review: plan({ 'items/0/body': body, 'items/0/summary': summary }) });
    expect(await page.locator('.markdown').isVisible()).toBe(isOpen);
  });

  test('axe finds nothing, in any theme', { timeout: 120_000 }, async () => {
    const links = '[a](a.md) `a.js:2` `code`';
    const inAlerts = ALERTS.map((alert) => `${alert} ${links}`);
    const code = [fenced('js', CODE), fenced('diff', DIFF)];
    const body = [HEADINGS, TASKS, links, ...inAlerts, TABLE, WIDE_TABLE, ...code].join('\n\n');
    const { page } = await open({ review: plan({ intro: HEADINGS, 'items/1/body': body }), width: 546, height: 2400 });
    for (const theme of THEME_NAMES) {
      await applyTheme(page, theme);
      expect(await axeViolations(page), theme).toEqual([]);
    }
  });
});
