import { expect, test } from 'vitest';
import { chart, edited, flow, plan } from '../support/fixtures.js';
import { describePanel, textOf } from '../support/panel-suite.js';

const many = Array.from({ length: 30 }, (_, index) => ({
  id: `i${index}`,
  title: `Item ${index}`,
  summary: 'Short.',
  body: 'Long. '.repeat(400),
}));
const long = flow({ diagrams: [chart()], items: [...flow().items, ...many] });
const isInView = (locator) =>
  expect.poll(() =>
    locator.evaluate(
      (element) => element.getBoundingClientRect().top >= 0 && element.getBoundingClientRect().top < innerHeight,
    ),
  );

describePanel('following the editor', (open) => {
  test('the cursor reveals an item, a screen or a box, and nothing echoes back', async () => {
    const panel = await open({ review: long });
    const { page } = panel;
    await panel.post({ type: 'reveal', pointer: '/items/25/body' });
    await isInView(panel.item('Item 23')).toBe(true);
    await panel.post({ type: 'reveal', pointer: '/flow/screens/1/blocks/0/label' });
    await isInView(page.locator('.player [data-pointer="/flow/screens/1"]')).toBe(true);
    await panel.post({ type: 'reveal', pointer: '/diagrams/0/nodes/1/kind' });
    await isInView(page.locator('[data-pointer="/diagrams/0/nodes/1"]')).toBe(true);
    await textOf(page.locator('.selection h3')).toBe('GROW');
    expect(panel.posted).toEqual([{ type: 'ready' }]);
    expect(await page.locator(':focus').count()).toBe(0);
  });

  test('a double click asks for the source, unless it is in a field', async () => {
    const panel = await open({ review: plan() });
    await panel.page.getByRole('textbox').first().dblclick();
    await panel.page.getByText('Along the south wall.').dblclick();
    await expect
      .poll(() => panel.posted.slice(1))
      .toEqual([{ type: 'showSource', uri: panel.uri, pointer: '/items/0/summary', keepsFocus: true }]);
  });

  test('what is in sight follows a key at once, and the rest when the typing pauses', async () => {
    const retitled = (ending) => plan({ items: many.map((item) => ({ ...item, title: item.title + ending })) });
    const panel = await open({ review: retitled('') });
    const { page } = panel;
    const card = (id) => page.locator(`[data-home][data-answer="item:${id}"]`);
    await card('i15').scrollIntoViewIfNeeded();
    // Timers are held back, so that the pause does not depend on the speed of the machine.
    await page.evaluate(() => {
      window.held = [];
      window.setTimeout = (run) => -window.held.push(run);
    });

    await panel.change(retitled(' anew'));
    await textOf(card('i15')).toContain('Item 15 anew');
    expect(await card('i29').textContent()).not.toContain('anew');
    await page.evaluate(() => window.held.map((run) => run()));
    await expect.poll(() => card('i29').textContent()).toContain('Item 29 anew');
  });

  test('typing moves neither scroll, focus, folds nor the flow', async () => {
    const panel = await open({ review: long });
    const { page } = panel;
    await panel.button('take').click();
    const item = panel.item('Item 20');
    await item.getByText('Details').click();
    await item.getByRole('textbox').pressSequentially('Hal');
    const { y } = await item.boundingBox();

    await panel.change(
      edited(long, { ask: 'A new line at the top.', items: [{ id: 'new', title: 'New' }, ...long.items] }),
    );
    await page.keyboard.type('f');
    expect((await item.boundingBox()).y).toBeCloseTo(y, -0.5);
    await textOf(item).toContain('Long.');
    await textOf(page.locator('.player h3')).toBe('Basket');
    await expect.poll(() => panel.draft.answers.notes).toEqual({ i20: 'Half' });
  });

  test('a reload comes back to the same place', async () => {
    const panel = await open({ review: long });
    await panel.button('take').click();
    await panel.item('Item 20').scrollIntoViewIfNeeded();
    await expect.poll(() => panel.state.position.scroll).toBeGreaterThan(1000);
    await panel.load();
    await isInView(panel.item('Item 20')).toBe(true);
    await textOf(panel.page.locator('.player h3')).toBe('Basket');
  });

  test('while the JSON is broken the last good view stays and takes answers', async () => {
    const panel = await open({ review: plan() });
    await panel.change('{\n"protocol": "letmeshowyousomething/review",\n"id" }');
    await panel.button('Agree', panel.item('A rain barrel')).click();
    await panel.button('Line 3').click();
    await expect.poll(() => panel.posted.at(-1)).toMatchObject({ type: 'showSource', line: 2 });
    await panel.change(plan());
    await textOf(panel.page).not.toContain('last view');
    expect((await panel.send()).responses[1].verdict).toBe('agree');
  });

  test('a review that opens broken says where', async () => {
    const panel = await open({ review: '{\n"id": "a",,\n}' });
    await textOf(panel.page).toMatch(/a.review.json cannot be shown yet. Line 2/);
  });

  test('a bad item, block or diagram shows as such, and the rest draws', async () => {
    const panel = await open({
      review: flow({
        'items/-': 7,
        'flow/screens/0/blocks/-': { type: 'buton' },
        diagrams: [{ id: 'x', kind: 'pie' }, chart()],
      }),
    });
    const { page } = panel;
    await textOf(panel.item('Untitled item')).toContain('cannot be read');
    await textOf(page.locator('.player')).toMatch(/Did you mean "button".*take.*This block cannot be read/);
    await page.getByRole('tab', { name: 'Unreadable diagram' }).click();
    await textOf(page.locator('.board')).toContain('"pie"');
    await page.getByRole('tab', { name: 'A chart' }).click();
    await textOf(page.locator('.board')).toContain('GROW');
  });

  test('each review keeps its own answers when the panel turns to another', async () => {
    const panel = await open({ review: plan(), files: { 'b.review.json': plan({ id: 'yard' }) } });
    const note = panel.item('A rain barrel').getByRole('textbox');
    const turnTo = (uri) => Object.assign(panel, { uri }).change(panel.files[uri]);
    await note.fill('For the garden.');
    await turnTo('b.review.json');
    expect(await note.inputValue()).toBe('');
    await turnTo('a.review.json');
    expect(await note.inputValue()).toBe('For the garden.');
  });
});
