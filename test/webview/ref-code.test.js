import { expect, test } from 'vitest';
import { plan } from '../support/fixtures.js';
import { describePanel, textOf } from '../support/panel-suite.js';
import { axeViolations, THEME_NAMES } from '../support/themes.js';

const BEDS = 'Three raised beds';
const CODE = Array.from({ length: 40 }, (_, index) => `const bed${index + 1} = 'soil';\n`).join('');

describePanel('the code under a ref', (open) => {
  async function unfold(ref, options) {
    const files = { 'src/raised beds.js': CODE, 'src/photo.js': 'a\0b' };
    const panel = await open({ review: plan({ 'items/0/ref': ref }), files, ...options });
    await panel.button('Code', panel.item(BEDS)).click();
    return { panel, code: panel.item(BEDS).locator('.ref-code') };
  }

  test('unfolds to its lines with four around them, coloured, and opens no editor', async () => {
    const { panel, code } = await unfold('src/raised beds.js:20-21');
    await textOf(code).toContain('bed20');
    expect((await code.innerText()).match(/bed\d+/g)).toEqual(CODE.match(/bed\d+/g).slice(15, 25));
    expect((await code.locator('[data-marked]').allInnerTexts()).join().match(/bed\d+/g)).toEqual(['bed20', 'bed21']);
    const colourOf = (words) =>
      code
        .getByText(words, { exact: true })
        .first()
        .evaluate((word) => getComputedStyle(word).color);
    expect(await colourOf('const')).not.toBe(await colourOf("'soil'"));
    await code.getByText("'soil'").first().dblclick();
    expect(panel.posted.map(({ type }) => type)).toEqual(['ready', 'readCode']);
  });

  test('is read anew each time', async () => {
    const { panel, code } = await unfold('src/raised beds.js:1');
    await textOf(code).toContain('bed1');
    await panel.button('Code').click();
    await code.waitFor({ state: 'detached' });
    panel.files['src/raised beds.js'] = 'const pond = 1;\n';
    await panel.button('Code').click();
    await textOf(code).toContain('const pond');
  });

  test.each([
    ['src/gone.js:3', 'The project has no file "src/gone.js".'],
    ['src/raised beds.js:41', 'has only 40 lines, so there is no line 41.'],
    ['src/raised beds.js:39-45', 'The file ends at line 40, before line 45.'],
    ['src/photo.js:1', 'is a binary file'],
    ['../beds.js:1', 'leads out of the project.'],
  ])('says what is wrong with %s', async (ref, reason) => {
    await textOf((await unfold(ref)).code).toContain(reason);
  });

  test.each(THEME_NAMES)('is accessible in the %s theme, in a narrow panel', async (theme) => {
    const { panel, code } = await unfold('src/raised beds.js:20', { theme, width: 360 });
    await textOf(code).toContain('bed20');
    expect(await axeViolations(panel.page)).toEqual([]);
    expect(await panel.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
