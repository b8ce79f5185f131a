import { expect, test } from 'vitest';
import { sampleReviews } from '../support/any-answers.js';
import { decision, exampleFiles, flow, plan, quoteOf } from '../support/fixtures.js';
import { describePanel, textOf } from '../support/panel-suite.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';

const BRIEF = {
  question: 'Where do the beds go?',
  explains: 'The plot is narrow.',
  recommendation: 'Go south.',
  examples: [
    { name: 'Next door', what: 'Built two.' },
    { name: 'A guide', what: 'Advises sun.', shows: 'A map.', source: 'https://example.com/sun' },
  ],
  risks: ['Slugs.'],
};
const USAGE = {
  status: 'partial',
  reason: 'One log is missing.',
  scope: 'This review',
  source: { host: 'agent', method: 'session-transcript', since: '2030-01-01T00:00Z', capturedAt: '2030-01-01T01:00Z' },
  calls: 3,
  tokens: { input: 1000, output: 200, cacheRead: 30, cacheWrite: 4 },
};

/** The words that an author wrote for a person, as opposed to names and settings. */
function proseIn(value, key) {
  const PROSE =
    /^(title|subtitle|ask|afterwards|audience|question|summary|goal|effect|because|canNow|why|what|shows|action|scope|description|name|entity|note|risks|before|after)$/;
  if (typeof value === 'string') return PROSE.test(key) && !/^[a-z-]+$/.test(value) ? [value] : [];
  if (typeof value !== 'object' || ['diagrams', 'screens', 'verdictSet'].includes(key)) return [];
  return Object.entries(value).flatMap(([inner, child]) => proseIn(child, Array.isArray(value) ? key : inner));
}

describePanel('reading a review', (open) => {
  test('the ask comes first, then the brief in its order', async () => {
    const { page } = await open({
      review: plan({ ask: 'Judge the plan.', afterwards: 'I dig.', brief: BRIEF, usage: USAGE }),
    });
    await textOf(page).toMatch(
      /Where do the beds go\?.*Judge the plan.*Go south.*Next door.*Unverified.*A guide.*A map.*example\.com\/sun.*Slugs.*I dig.*1,234 tokens in 3 model calls \(partial\).*Three raised beds/,
    );
    expect(await page.getByText('Unverified').count()).toBe(1);
  });

  test('an item has its summary, its body, its quotes, its reply and a ref that opens', async () => {
    const edits = {
      'items/0/body': 'In **cedar**.',
      'items/0/ref': 'src/beds.js:3',
      'items/0/affects': quoteOf(),
      'items/0/reply': 'Moved.',
    };
    const panel = await open({ review: plan(edits) });
    const item = panel.item('Three raised beds');
    await textOf(item).toMatch(
      /Along the south wall\. Details In cedar\. The agent replies Moved\..*Builds on an earlier answer.*It runs between them/,
    );
    await textOf(item.locator('.markdown strong')).toBe('cedar');
    await panel.button('src/beds.js:3').click();
    await expect.poll(() => panel.posted.at(-1)).toMatchObject({ type: 'openRef', ref: 'src/beds.js:3' });
  });

  test('a numbered list starts where its author started it', async () => {
    const body = '1. Dig\n2. Plant\n\nLater:\n\n7. Water\n\nOr from nothing:\n\n0. Wait';
    const panel = await open({ review: plan({ 'items/0/body': body }) });
    const lists = panel.item('Three raised beds').locator('.markdown ol');
    await expect.poll(() => lists.evaluateAll((all) => all.map(({ start }) => start))).toEqual([1, 7, 0]);
  });

  test('code reads from left to right inside Hebrew', async () => {
    const panel = await open({
      review: plan({ 'items/0/summary': undefined, 'items/0/body': 'קוראים אל `delete()` בסוף' }),
    });
    const code = panel.item('Three raised beds').locator('code');
    await code.waitFor();
    const [first, last] = await code.evaluate(({ firstChild: text }) =>
      [0, text.length - 1].map((index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(first).toBeLessThan(last);
  });

  test('an Arabic paragraph ends on the left, in a text that begins in English', async () => {
    const panel = await open({ review: plan({ 'items/0/body': 'Dig first.\n\nاحذف الملف.' }) });
    const [first, fullStop] = await panel.page.getByText('احذف الملف.').evaluate(({ lastChild: text }) =>
      [0, text.length - 1].map((index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      }),
    );
    expect(fullStop).toBeLessThan(first);
  });

  test('options stand side by side, doubts explain themselves, and an approval shows its terms', async () => {
    const panel = await open({ review: decision({ 'items/3/approval/preview': 'order --soil 2t' }) });
    const [hedge, wall] = await Promise.all(['A hedge', 'A wall'].map((title) => panel.item(title).boundingBox()));
    expect([wall.y, wall.x > hedge.x]).toEqual([hedge.y, true]);
    await textOf(panel.item('A hedge')).toContain('Recommended. Birds nest in it.');
    await textOf(panel.item('A wall')).not.toContain('Recommended');
    await textOf(panel.item('It may be too shady')).toContain('agreeing means that the concern is real');
    await textOf(panel.item('Order the soil')).toMatch(/Order soil.*Two tonnes.*Low risk.*16 days.*order --soil 2t/);
  });

  test('options that are steps show their screens', async () => {
    const sections = [{ id: 'way', label: 'Way', mode: 'choose-one' }];
    const panel = await open({ review: flow({ sections, 'items/0/sectionId': 'way', 'items/1/sectionId': 'way' }) });
    expect(
      await panel
        .item('Step pay')
        .getByRole('img', { name: /Thanks/ })
        .count(),
    ).toBe(1);
  });

  test('text stays text', async () => {
    const body =
      '<img src=x onerror=alert(1)> ![a](https://example.com/a.png) [b](javascript:alert(1)) [c](command:run) [d](https://example.com)';
    const panel = await open({ review: plan({ title: '<b>Bold</b>', 'items/1/body': body }) });
    await textOf(panel.page.locator('h1')).toBe('<b>Bold</b>');
    await textOf(panel.item('A rain barrel')).toContain('<img src=x onerror=alert(1)>');
    expect(await panel.page.locator('img').count()).toBe(0);
    const links = await panel.page.locator('a').evaluateAll((all) => all.map((link) => link.href));
    expect(links).toEqual(['https://example.com/a.png', 'https://example.com/']);
  });

  test('one question at a time has progress, and the screen and box beside the question', async () => {
    const panel = await open({ review: flow() });
    const { page } = panel;
    await panel.button('One at a time').click();
    await panel.button('Start answering').click();
    await panel.button('Agree').click();
    await panel.button('Next').click();
    await textOf(page).toMatch(/1 of 2 answered.*Question 2 of 2/);
    expect(await page.getByRole('article').count()).toBe(1);
    expect(await page.locator('.context [data-element="checkout"][data-mark="active"]').count()).toBe(1);
    expect(await page.locator('.context svg [data-pointer="/items/1"]').count()).toBe(1);
    await panel.button('Read over your answers').click();
    await textOf(page.locator('h1')).toBe('Your answers');
  });

  test.each(sampleReviews())('all the prose of $name is shown, and fits 360 px', async ({ name, review, files }) => {
    const { page } = await open({ files, show: name, width: 360 });
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
    });
    if (review.flow) await page.getByRole('tab', { name: 'All screens' }).click();
    const shown = await page.locator('main').textContent();
    expect(proseIn(review).filter((text) => !shown.includes(text))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  const examples = ['decision/order-emails', 'flow/returns', 'rounds/delete-account-2'];
  test.each(examples)('axe finds nothing in %s, in any theme', { timeout: 180_000 }, async (name) => {
    const panel = await open({ files: exampleFiles(), show: `${name}.review.json` });
    const { page } = panel;
    const inEveryTheme = async () => {
      for (const theme of THEME_NAMES) {
        await applyTheme(page, theme);
        expect(await axeViolations(page), theme).toEqual([]);
      }
    };
    await page.getByRole('article').getByRole('group', { name: 'Verdict' }).last().getByRole('button').last().click();
    await inEveryTheme();
    await panel.button('One at a time').click();
    await inEveryTheme();
    await panel.button('Finish').click();
    await inEveryTheme();
  });
});
