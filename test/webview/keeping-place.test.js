import { expect, test } from 'vitest';
import { edited, exampleFiles } from '../support/fixtures.js';
import { describePanel, textOf } from '../support/panel-suite.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';

const [, TEXT] = Object.entries(exampleFiles()).find(([file]) => file.endsWith('returns.review.json'));
const RETURNS = JSON.parse(TEXT);
const CODE = 'Get a drop-off code';

const topOf = async (locator) => Math.round((await locator.boundingBox()).y);
const isInSight = (locator) =>
  expect.poll(() =>
    locator.evaluate((one) => one.getBoundingClientRect().top > 0 && one.getBoundingClientRect().bottom <= innerHeight),
  );

describePanel("the reader's place in a narrow panel", (open) => {
  async function show(review = RETURNS) {
    const panel = await open({ review, width: 546 });
    const player = panel.page.getByRole('region', { name: 'Flow', exact: true });
    const click = async (...names) => {
      for (const name of names) await panel.button(name).click();
    };
    return {
      panel,
      page: panel.page,
      player,
      click,
      screen: player.getByRole('heading', { level: 3 }),
      story: player.locator('.story'),
      cursorIn: (pointer) => panel.post({ type: 'reveal', pointer }),
      titleOf: (title) => panel.item(title).getByRole('heading', { name: title }),
      async scrollTo(title) {
        await panel.item(title).evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 90));
      },
      async startReturn(outcome) {
        for (const step of ['Open the order', 'Start a return'])
          await panel.button(step, player.locator('.step-list')).click();
        await click(`Go this way: ${outcome}`);
      },
    };
  }

  test('the cursor shows each screen that it passes, and leaves the history alone', async () => {
    const { screen, story, cursorIn, startReturn, click } = await show();
    await startReturn('Too late');
    for (const index of [0, 3, 4]) {
      await cursorIn(`/flow/screens/${index}/title`);
      await textOf(screen).toBe(RETURNS.flow.screens[index].title);
    }
    await cursorIn('/items/0/title');
    await textOf(screen).toBe('With support');
    await textOf(story).toContain('Too late');
    await click('Back');
    await textOf(screen).toBe('The order');
  });

  test("a step taken from the cursor's screen is played, and Back retraces it", async () => {
    const { screen, cursorIn, click } = await show();
    for (const index of [1, 2, 4]) await cursorIn(`/flow/screens/${index}`);
    await click('Go back and change the reason');
    await textOf(screen).toBe('Why return it?');
    await click('Back');
    await textOf(screen).toBe('Show the damage');
    await click('Back');
    await textOf(screen).toBe('Your orders');
  });

  test.each([
    ['different screens', RETURNS],
    ['one screen', edited(RETURNS, { 'items/1/step/outcomes/0/to': 'with-support' })],
  ])('swapping outcomes that lead to %s does not change what just happened', async (_name, review) => {
    const { panel, story, startReturn } = await show(review);
    const [inTime, late] = review.items[1].step.outcomes;
    await startReturn('Too late');
    await panel.change(edited(review, { 'items/1/step/outcomes': [inTime] }));
    await textOf(story).not.toContain(inTime.effect);
    await panel.change(edited(review, { 'items/1/step/outcomes': [late, inTime] }));
    await textOf(story.locator('.outcome')).toContain(late.effect);
  });

  test('an outcome is still the one taken after its label is retyped', async () => {
    const { panel, story, startReturn } = await show();
    await startReturn('Too late');
    await panel.change(edited(RETURNS, { 'items/1/step/outcomes/1/label': 'Overdue' }));
    await textOf(story.locator('.outcome')).toContain('Overdue');
  });

  test.each([
    ['everywhere', TEXT.replaceAll('"with-support"', '"helped"')],
    ['in the screen alone', edited(RETURNS, { 'flow/screens/7/id': 'helped' })],
    ['in the outcome alone', edited(RETURNS, { 'items/1/step/outcomes/1/to': 'helped' })],
  ])('the current screen stays when it is renamed %s', async (_name, renamed) => {
    const { panel, player, screen, story, startReturn } = await show();
    await startReturn('Too late');
    await panel.change(renamed);
    await textOf(screen).toBe('With support');
    await textOf(story).toContain('Too late');
    expect(await player.locator('.mock-screen').count()).toBe(1);
  });

  test('the first screen stays when it is renamed, and one that is removed gives way to the one before', async () => {
    const { panel, screen, startReturn, click } = await show();
    await startReturn('Too late');
    await panel.change(edited(RETURNS, { 'flow/screens/7': undefined, 'items/1/step/outcomes/1': undefined }));
    await textOf(screen).toBe('The order');
    await click('Restart');
    await panel.change(edited(RETURNS, { 'flow/screens/0/id': 'list' }));
    await textOf(screen).toBe('Your orders');
  });

  test('a renamed question, diagram or box stays open', async () => {
    const { panel, page, click, cursorIn } = await show();
    await cursorIn('/diagrams/0/nodes/1');
    const selected = await page.locator('.selection h3').innerText();
    await panel.change(edited(RETURNS, { 'diagrams/0/id': 'box', 'diagrams/0/nodes/1/id': 'other' }));
    await textOf(page.locator('.selection h3')).toBe(selected);

    await cursorIn('/title');
    await click('One at a time', 'Start answering');
    await panel.change(edited(RETURNS, { 'items/0/id': 'look' }));
    await textOf(page.locator('h1')).toContain('Question 1 of 6');
  });

  test.each([
    ['One page', 'Play this step', '.player h3'],
    ['One page', 'Show on the diagram', '.board h2'],
    ['One at a time', 'Play this step', '.player h3'],
    ['One at a time', 'Show on the diagram', '.board h2'],
  ])('in "%s", "%s" offers the way back', async (mode, link, heading) => {
    const { panel, page, click, scrollTo, titleOf } = await show();
    await scrollTo(CODE);
    await click(mode);
    await panel.button(link, panel.item(CODE)).click();
    await isInSight(page.locator(heading).first()).toBe(true);
    const back = panel.button(`Back to “${CODE}”`);
    await isInSight(back).toBe(true);
    await back.click();
    await isInSight(titleOf(CODE)).toBe(true);
    expect(await back.count()).toBe(0);
  });

  test.each(THEME_NAMES)('axe finds nothing in the way back or the full view (%s)', async (theme) => {
    const { panel, page, click } = await show();
    await applyTheme(page, theme);
    await panel.button('Show on the diagram', panel.item(CODE)).click();
    expect(await axeViolations(page)).toEqual([]);
    await click('Fill the panel');
    expect(await axeViolations(page)).toEqual([]);
  });

  test('each mode opens at the question that was being read in the other', async () => {
    const { page, click, scrollTo, titleOf } = await show();
    await scrollTo(CODE);
    await click('One at a time');
    await textOf(page.locator('h1')).toContain('Question 4 of 6');
    await click('Next', 'One page');
    await isInSight(titleOf('Send a photo of the damage')).toBe(true);
  });

  test.each(['Back to the review', 'One page'])('"%s" leads from Finish to the same place', async (way) => {
    const { panel, page, click, scrollTo } = await show();
    // This fold is closed again on the way back, which makes the page shorter.
    await panel.item('Open the order').getByText('What runs').click();
    await scrollTo(CODE);
    await click('Finish');
    await page.mouse.wheel(0, 200);
    await click(way);
    await expect.poll(() => topOf(panel.item(CODE))).toBe(90);
  });

  test('the focus reaches the bar without moving the page', async () => {
    const { panel, scrollTo } = await show();
    await scrollTo(CODE);
    await panel.button('Finish').focus();
    expect(await topOf(panel.item(CODE))).toBe(90);
  });

  test('a diagram keeps its zoom and place behind another tab, and over a reload', async () => {
    const { panel, page, click } = await show();
    const canvas = page.locator('.board .diagram-canvas');
    const view = async () => [
      await page.locator('.zoom-level').innerText(),
      await canvas.evaluate((one) => one.scrollTop),
    ];
    await click('Zoom in', 'Zoom in');
    await canvas.evaluate(async (one) => {
      one.scrollTo(0, 333);
      await new Promise((done) => one.addEventListener('scroll', done));
    });
    await page.getByRole('tab', { name: 'What is stored' }).click();
    await expect.poll(view).toEqual(['100%', 0]);
    await page.getByRole('tab', { name: 'User flow' }).click();
    await expect.poll(view).toEqual(['156%', 333]);

    await click('Zoom in');
    await expect.poll(() => panel.state.position.views['user-flow'].scale).toBeCloseTo(1.95);
    const before = await view();
    await panel.load();
    await expect.poll(view).toEqual(before);
  });

  test("a screen's box leads to its screen", async () => {
    const { page, screen, click } = await show();
    await page.locator('.board [data-pointer="/flow/screens/2"]').click();
    await click('Show this screen');
    await textOf(screen).toBe('Why return it?');
    await isInSight(screen).toBe(true);
  });

  test.each(['/system/0/name', '/system'])('the cursor in %s of an outcome unfolds it', async (end) => {
    const { panel, cursorIn } = await show();
    const entry = panel.item(CODE).locator('[data-pointer="/items/3/step/outcomes/0/system/0"]');
    expect(await entry.isVisible()).toBe(false);
    await cursorIn(`/items/3/step/outcomes/0${end}`);
    expect(await entry.isVisible()).toBe(true);
    await isInSight(entry).toBe(true);
  });
});
