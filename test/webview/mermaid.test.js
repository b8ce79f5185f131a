import { expect, test } from 'vitest';
import { plan } from '../support/fixtures.js';
import { DRAWINGS, fenced, paintOf } from '../support/mermaid.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';

const BEDS = 'Three raised beds';
const WIDE = `flowchart LR\n${Array.from({ length: 14 }, (_, index) => `s${index}[Stage ${index}]`).join(' --> ')}`;
const withDrawings = (...sources) =>
  plan({ 'items/0/summary': undefined, 'items/0/body': sources.map(fenced).join('\n\n') });
const drawingsIn = (within) => within.locator('.drawing-sheet > svg');

/** The size on screen of the smallest words. */
const smallestText = (drawing) =>
  drawing.evaluate((svg) => {
    const texts = [...svg.querySelectorAll('text')].filter((text) => text.textContent.trim());
    return Math.min(...texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a));
  });

describePanel('a Mermaid fence', (open) => {
  async function show(sources, options) {
    const panel = await open({ review: withDrawings(...sources), ...options });
    await drawingsIn(panel.page)
      .nth(sources.length - 1)
      .waitFor();
    return panel;
  }

  test('is drawn in place, in each common kind, with no text under 11 px in a narrow panel', async () => {
    const { page } = await show([...Object.values(DRAWINGS), WIDE], { width: 546 });
    for (const drawing of await drawingsIn(page).all()) {
      expect(await drawing.textContent()).toMatch(/Seed|Stage 13/);
      expect(await smallestText(drawing)).toBeGreaterThan(10.95);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(546);
  });

  test('loads the library once, and only when a review has a diagram', async () => {
    const panel = await open({ review: plan({ 'items/0/body': 'About `mermaid`.\n\n```js\nmermaid();\n```' }) });
    await textOf(panel.item(BEDS)).toContain('mermaid();');
    expect(panel.loaded).toEqual([]);
    await panel.change(withDrawings(DRAWINGS.flowchart, DRAWINGS.sequence));
    await drawingsIn(panel.page).nth(1).waitFor();
    expect(panel.loaded).toEqual(['mermaid.js']);
  });

  test.each([
    ['flowchart TD\n  a --> b\n  b --> [', /cannot be drawn\. Line 3: \S/],
    ['flowchat TD\n  a --> b', /cannot be drawn\. It does not start with a kind of diagram/],
  ])('that does not parse shows its source and the reason, until it is mended: %j', async (source, reason) => {
    const panel = await open({ review: withDrawings(source, DRAWINGS.state) });
    await textOf(panel.item(BEDS)).toMatch(reason);
    await textOf(panel.item(BEDS)).toContain('a --> b');
    await expect.poll(() => drawingsIn(panel.page).count()).toBe(1);
    expect(await panel.page.locator('body > :not(#app, script)').count()).toBe(0);
    await panel.change(withDrawings(DRAWINGS.flowchart, DRAWINGS.state));
    await expect.poll(() => drawingsIn(panel.page).count()).toBe(2);
    await textOf(panel.item(BEDS)).not.toContain('cannot be drawn');
  });

  test('keeps its links, pictures and HTML from acting, whatever settings it asks for', async () => {
    const source = [
      '%%{init: {"securityLevel": "loose"}}%%',
      'flowchart TD',
      `  a["<img src='http://127.0.0.1/seed.png'> Seed"] --> b[Sprout]`,
      '  b --> c@{ img: "http://127.0.0.1/sprout.png", label: "Plant" }',
      '  click a "http://127.0.0.1/seeds"',
      '  click b call print()',
    ].join('\n');
    const panel = await open({ review: plan() });
    const requests = [];
    panel.page.on('request', (request) => requests.push(request.url()));
    await panel.page.evaluate(() => Object.assign(window, { print: () => console.error('A click ran code.') }));
    await panel.change(withDrawings(source));
    const drawing = drawingsIn(panel.page);
    await drawing.getByText('Sprout').click();
    expect(await drawing.locator('a, img, image, script').count()).toBe(0);
    expect(requests).toEqual(['http://127.0.0.1/dist/mermaid.js']);
  });

  test('leaves the policy allowing our scripts alone, and no request', async () => {
    const panel = await show([DRAWINGS.flowchart]);
    const refused = await panel.page.evaluate(async () => {
      const directives = [];
      addEventListener('securitypolicyviolation', (event) => directives.push(event.effectiveDirective));
      document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
      await fetch('http://127.0.0.1/dist/panel.js').catch(() => {});
      while (directives.length < 2) await new Promise(requestAnimationFrame);
      return directives.sort();
    });
    expect(refused).toEqual(['connect-src', 'script-src-elem']);
    expect(await panel.page.locator('meta[http-equiv]').getAttribute('content')).toMatch(/script-src 'nonce-[^ ]+'$/);
    panel.errors = panel.errors.filter((error) => !error.includes('Content Security Policy'));
  });

  test('zooms by button and key, and its keys leave the verdict alone', async () => {
    const panel = await show([WIDE], { width: 546 });
    const width = async () => (await drawingsIn(panel.page).boundingBox()).width;
    await panel.button('Agree', panel.item(BEDS)).click();
    const opened = await width();
    await panel.button('Zoom in').click();
    await expect.poll(width).toBeGreaterThan(opened);
    await panel.page.getByRole('group', { name: 'Mermaid diagram' }).press('0');
    await expect.poll(width).toBeLessThan(546);
    await isPressed(panel.button('Agree', panel.item(BEDS))).toBe(true);
  });

  test('fills the panel, where no key answers the question behind it, and Escape returns', async () => {
    const panel = await show([DRAWINGS.flowchart], { width: 546 });
    await panel.button('Fill the panel').click();
    const dialog = panel.page.getByRole('dialog');
    await drawingsIn(dialog).waitFor();
    expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, width: 546, height: 800 });
    await panel.page.keyboard.press('1');
    await panel.page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
    expect(await panel.button('Fill the panel').evaluate((button) => button === document.activeElement)).toBe(true);
    expect(panel.draft).toBeUndefined();
  });

  test("follows a change of theme, and keeps words readable on the author's own fill", async () => {
    const { page } = await show([`${DRAWINGS.flowchart}\n  style seed fill:#ffe`]);
    const colourOf = (words) => paintOf(drawingsIn(page).getByText(words));
    expect(await colourOf('Sprout')).toEqual([32, 32, 32]);
    await applyTheme(page, 'dark');
    await expect.poll(async () => Math.min(...(await colourOf('Sprout')))).toBeGreaterThan(180);
    expect(await colourOf('Seed')).toEqual([0, 0, 0]);
  });

  test('names a box by all its words, over a wrapped line and with the members of a class', async () => {
    const LONG = 'Sow the beans in the second bed once the last frost is over';
    const panel = await show([`flowchart TD\n  a[${LONG}] --> b[Water<br>daily]`, DRAWINGS.class]);
    for (const words of [LONG, 'Water daily', 'Seed +sow()']) await panel.button(`Comment on ${words}`).waitFor();
    expect(await axeViolations(panel.page)).toEqual([]);
  });

  test.each(THEME_NAMES)('is accessible in the %s theme: drawn, failed and filling the panel', async (theme) => {
    const panel = await open({ review: withDrawings('flowchat', ...Object.values(DRAWINGS)), theme });
    await expect.poll(() => drawingsIn(panel.page).count()).toBe(Object.keys(DRAWINGS).length);
    expect(await axeViolations(panel.page)).toEqual([]);
    await panel.button('Fill the panel').first().click();
    await drawingsIn(panel.page.getByRole('dialog')).waitFor();
    expect(await axeViolations(panel.page)).toEqual([]);
  });
});
