import { expect, test } from 'vitest';
import { decision, exampleFiles, feedback, nextPlan, plan } from '../support/fixtures.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';

const WIDE = 1300;
const PHONE = 360;

const seeds = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `s${index + 1}`, title: `Seed ${index + 1}` }));
const longPlan = (count = 22) => plan({ items: seeds(count) });
const mixed = () => decision({ items: [...decision().items, ...seeds(2)] });

const focusIn = (page) => expect.poll(() => page.evaluate(() => document.activeElement.dataset.answer));
const outlineOf = (page) => page.getByRole('navigation', { name: 'Outline' });
const currentIn = (page) => textOf(outlineOf(page).locator('[aria-current]'));

describePanel('Agree with the rest', (open) => {
  test('agreeing with 20 things, objecting to 2 with a note each, and sending takes 6 clicks', async () => {
    const panel = await open({ review: longPlan() });
    const { page } = panel;
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener('pointerdown', () => window.clicks++, true);
    });
    for (const title of ['Seed 4', 'Seed 17']) {
      await panel.button('Disagree', panel.item(title)).click();
      await panel.item(title).getByRole('textbox', { name: 'Note' }).click();
      await page.keyboard.type('Too late to sow.');
    }
    await panel.button('Agree with the rest (20)').click();
    await textOf(page.getByRole('region', { name: 'Everything else' })).toContain('Everything else 20');
    expect(panel.feedback).toBeNull();
    await panel.button('Send').click();

    await expect.poll(() => panel.feedback?.summary.byVerdict).toMatchObject({ agree: 20, disagree: 2, unset: 0 });
    expect(panel.feedback.gaps).toEqual(['s4', 's17']);
    expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(6);
  });

  test('says what it leaves, and Undo takes back only what it gave', async () => {
    const panel = await open({ review: mixed() });
    const { page } = panel;
    await panel.item('Seed 1').getByRole('textbox', { name: 'Note' }).fill('Which kind?');
    await panel.button('Finish').click();
    await textOf(page).toContain('This leaves 1 choice, 1 doubt, 1 approval and 1 item that you remarked on');
    await panel.button('Agree with the rest (1)').dblclick();
    await textOf(page.getByRole('status')).toContain('You answered “Agree” to 1 item.');
    await expect.poll(() => panel.draft.answers.verdicts).toEqual({ s2: 'agree' });
    expect(panel.draft.answers.choices).toEqual({});
    expect(await page.getByRole('button', { name: 'the rest' }).count()).toBe(0);

    await panel.button('Undo').click();
    await expect.poll(() => panel.draft.answers.verdicts).toEqual({});
    expect(panel.draft.answers.notes).toEqual({ s1: 'Which kind?' });
  });

  test('leaves a carried objection, and names a verdict other than Agree', async () => {
    const files = {
      'old.review.json': plan(),
      'old.feedback.json': feedback(plan(), { verdicts: { beds: 'disagree' } }),
    };
    const review = nextPlan({ 'items/-': plan().items[0], 'verdictSet/options/0/label': 'Works' });
    const panel = await open({ review, files });
    await textOf(panel.page).toContain('This leaves 1 point from an earlier round for you to answer.');
    await panel.button('Answer “Works” to the rest (1)').click();
    await expect.poll(() => panel.draft?.answers.verdicts).toEqual({ path: 'agree' });
  });
});

describePanel('moving by keys', (open) => {
  test('J and K go through every question, from the overview to Finish and back', async () => {
    const panel = await open({ review: mixed() });
    const { page } = panel;
    for (const answerKey of ['choice:fence', 'item:shade', 'item:soil', 'item:s1', 'item:s2']) {
      await page.keyboard.press('j');
      await focusIn(page).toBe(answerKey);
    }
    await page.keyboard.press('j');
    await textOf(page.locator('h1:focus')).toBe('Your answers');
    for (const answerKey of ['item:s2', 'item:s1', 'item:soil', 'item:shade', 'choice:fence']) {
      await page.keyboard.press('k');
      await focusIn(page).toBe(answerKey);
    }
    await page.keyboard.press('k');
    await textOf(page.locator('h1:focus')).toBe('A garden');
  });

  test.each(['One page', 'One at a time'])('in "%s", keys typed at once answer the right questions', async (mode) => {
    const panel = await open({ review: longPlan(), height: 400 });
    await panel.button(mode).click();
    await panel.page.keyboard.type('j1jjj3k2');
    await expect.poll(() => panel.draft?.answers.verdicts).toEqual({ s1: 'agree', s3: 'partly', s4: 'disagree' });
  });

  test('of several moves within one frame, only the last counts', async () => {
    const { page } = await open({ review: mixed() });
    await page.evaluate(async () => {
      for (const key of 'jjk')
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await new Promise(requestAnimationFrame);
    });
    await page.keyboard.press('j');
    await focusIn(page).toBe('item:shade');
  });

  test('J goes on from where one has scrolled to, and is a letter in a note', async () => {
    const panel = await open({ review: longPlan() });
    const { page } = panel;
    await panel.item('Seed 1').getByRole('textbox', { name: 'Note' }).pressSequentially('jk?');
    await expect.poll(() => panel.draft?.answers.notes).toEqual({ s1: 'jk?' });
    await panel.item('Seed 1').focus();
    await panel.item('Seed 10').evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 150));
    await page.keyboard.press('j');
    await focusIn(page).toBe('item:s11');
  });

  test('? lists the keys, which rest until the list is closed', async () => {
    const panel = await open({ review: plan() });
    const { page } = panel;
    const dialog = page.getByRole('dialog', { name: 'Keys' });
    await page.keyboard.type('j?');
    await textOf(dialog).toContain('C Comment on the selection or the block in focus');
    await dialog.getByText('Show this list').click();
    await page.keyboard.type('1j');
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
    await focusIn(page).toBe('item:beds');
    expect(panel.draft).toBeUndefined();

    await panel.button('Keys').click();
    await panel.button('Close', dialog).click();
    await textOf(page.locator(':focus')).toBe('Keys');
  });
});

describePanel('the outline', (open) => {
  test('shows how each question is answered', async () => {
    const panel = await open({ review: mixed(), width: WIDE });
    await panel.button('Pick this', panel.item('A wall')).click();
    await panel.button('Agree', panel.item('It may be too shady')).click();
    await panel.button('Decline').click();
    await panel.item('Seed 1').getByRole('textbox', { name: 'Note' }).fill('Which kind?');
    const entries = outlineOf(panel.page).getByRole('button');
    await expect
      .poll(() => entries.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)))
      .toEqual([
        'Overview',
        'The fence: Picked',
        'Doubts',
        'It may be too shady: Agree: the concern is real',
        'Orders',
        'Order the soil: Decline',
        'Other items',
        'Seed 1: Remarked on, without a verdict',
        'Seed 2: Unanswered',
        'Your answers',
      ]);
  });

  test('follows the scrolling, keeps its mark in sight, and leads to a question in either mode', async () => {
    const panel = await open({ review: longPlan(127), width: WIDE });
    const { page } = panel;
    await currentIn(page).toBe('Overview');
    await panel.button('Seed 100: Unanswered').click();
    await focusIn(page).toBe('item:s100');
    await currentIn(page).toBe('Seed 100');
    await page.evaluate(() => scrollTo(0, 0));
    await currentIn(page).toBe('Overview');
    await panel.item('Seed 2').evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 150));
    await currentIn(page).toBe('Seed 2');
    await expect.poll(async () => (await panel.button('Seed 2: Unanswered').boundingBox()).y).toBeGreaterThan(40);

    await panel.button('One at a time').click();
    await panel.button('Seed 2: Unanswered').press('ArrowDown');
    await page.keyboard.press('Enter');
    await textOf(page.locator('h1')).toContain('Question 3 of 127');
    await panel.button('Your answers').click();
    await currentIn(page).toBe('Your answers');
  });

  test('opens from the bar when narrow, and closes on the question that is picked', async () => {
    const panel = await open({ review: longPlan(), width: 546 });
    const { page } = panel;
    expect(await outlineOf(page).count()).toBe(0);
    await panel.button('Outline').click();
    await panel.button('Seed 15: Unanswered').click();
    await focusIn(page).toBe('item:s15');
    await page.keyboard.press('1');
    await isPressed(panel.button('Agree', panel.item('Seed 15'))).toBe(true);
    await panel.button('Outline').click();
    await currentIn(page).toBe('Seed 15');
  });

  test('axe finds nothing in it or in the keys, in any theme', { timeout: 180_000 }, async () => {
    const panel = await open({ review: mixed(), width: WIDE });
    const { page } = panel;
    const inEveryTheme = async () => {
      for (const theme of THEME_NAMES) {
        await applyTheme(page, theme);
        expect(await axeViolations(page), theme).toEqual([]);
      }
    };
    await panel.button('Agree with the rest (2)').click();
    await inEveryTheme();
    await panel.button('Keys').click();
    await inEveryTheme();
    await page.keyboard.press('Escape');
    await page.setViewportSize({ width: PHONE, height: 700 });
    await panel.button('Outline').click();
    await inEveryTheme();
  });
});

describePanel('on a phone', (open) => {
  function lowControls() {
    const controls = [
      ...document.querySelectorAll(
        'button, summary, select, textarea, input[type="text"], label:has(> [type="checkbox"])',
      ),
    ];
    const shown = controls.filter((control) => control.checkVisibility() && !control.closest('.mock-screen'));
    const low = shown.filter((control) => control.getBoundingClientRect().height < 44);
    return { any: shown.length > 0, low: low.map(({ outerHTML }) => outerHTML.slice(0, 120)) };
  }

  const examples = ['decision/order-emails', 'flow/returns', 'rounds/delete-account-2'];
  test.each(examples)('every button of %s is 44 px high, and the page is no wider than the phone', async (name) => {
    const panel = await open({ files: exampleFiles(), show: `${name}.review.json`, width: PHONE });
    const { page } = panel;
    async function measure() {
      await page.locator('details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
      expect(await page.evaluate(lowControls)).toEqual({ any: true, low: [] });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE);
    }
    await measure();
    for (const button of ['One at a time', 'Start answering', 'Finish', 'Outline']) {
      await panel.button(button).click();
      await measure();
    }
  });
});
