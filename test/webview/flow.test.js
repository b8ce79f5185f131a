import { expect, test } from 'vitest';
import { ENTRY, edited, feedback, flow, stepItem } from '../support/fixtures.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';

const forked = flow({
  'flow/parts': [
    { id: 'shop', title: 'Shop' },
    {
      id: 'till',
      title: 'Till',
      parent: 'shop',
      status: 'suggested',
      basis: { kind: 'assumption', note: 'Queues are long.' },
    },
  ],
  'items/0/step/part': 'shop',
  'items/1/step/part': 'till',
  'items/1/step/status': 'exists',
  'items/1/step/basis': { kind: 'docs', ref: 'The handbook' },
  'items/0/step/outcomes/0/system': [ENTRY],
  'items/0/step/outcomes/0/data': [
    { id: 'row', entity: 'baskets', change: 'insert', status: 'proposed', fields: [{ name: 'count', after: '1' }] },
  ],
  'items/1/step/outcomes': [
    { label: 'Paid', effect: 'It is sold.', to: 'thanks' },
    { label: 'Refused', effect: 'Nothing is sold.', to: 'shelf', because: 'The card is old.', canNow: 'Use cash.' },
  ],
});

describePanel('playing a flow', (open) => {
  async function play(options) {
    const panel = await open(options);
    const player = panel.page.getByRole('region', { name: 'Flow', exact: true });
    const tap = (name) => player.locator('.zone').getByRole('button', { name, exact: true }).click();
    return { panel, player, tap, screen: player.getByRole('heading', { level: 3 }) };
  }

  test('a tap takes its step, several outcomes offer a pick, and back and restart undo', async () => {
    const { panel, player, tap, screen } = await play({ review: forked });
    await tap('take');
    await textOf(screen).toBe('Basket');
    await tap('checkout');
    await textOf(player).toMatch(
      /Shop › Till.*Exists From the docs: The handbook.*Paid.*It is sold.*Refused.*The card is old.*Use cash/,
    );
    await panel.button('Go this way: Paid').click();
    await textOf(screen).toBe('Thanks');
    await textOf(player).toContain('The flow ends here.');
    await panel.button('Back').click();
    await textOf(screen).toBe('Basket');
    await panel.button('Restart').click();
    await textOf(screen).toBe('Shelf');
  });

  test('after a pick the new screen is in sight', async () => {
    const { panel, tap, screen } = await play({ review: forked, width: 400 });
    await panel.page.setViewportSize({ width: 400, height: 400 });
    await tap('take');
    await tap('checkout');
    await panel.button('Go this way: Refused').click();
    await textOf(screen).toBe('Shelf');
    await expect.poll(async () => (await screen.boundingBox()).y).toBeGreaterThan(0);
  });

  test('the second half of a double click does not press what has come under the pointer', async () => {
    const { panel, player, tap, screen } = await play({ review: forked });
    await tap('take');
    await tap('checkout');
    await panel.button('Go this way: Paid').click();
    await textOf(screen).toBe('Thanks');
    const agree = panel.button('Agree', player);
    await agree.hover();
    await panel.page.mouse.down({ clickCount: 2 });
    await panel.page.mouse.up({ clickCount: 2 });
    expect((await panel.send()).responses).toMatchObject([{ verdict: 'unset' }, { verdict: 'unset' }]);
  });

  test('after a tap, a number gives the shown step its verdict', async () => {
    const { panel, tap } = await play({ review: forked });
    await tap('take');
    await textOf(panel.page.locator(':focus')).toBe('Basket');
    await panel.page.keyboard.press('1');
    await isPressed(panel.button('Agree', panel.item('Step pick'))).toBe(true);
  });

  test('0 on the diagram beside a question leaves its verdict alone', async () => {
    const panel = await open({ review: flow() });
    for (const name of ['One at a time', 'Start answering', 'Agree']) await panel.button(name).click();
    await panel.page.locator('.context .diagram-canvas').press('0');
    expect(await panel.button('Agree').getAttribute('aria-pressed')).toBe('true');
  });

  test('several steps on one element offer a pick, by keyboard too', async () => {
    const { panel, player, screen } = await play({
      review: flow({ 'items/-': stepItem('skip', 'shelf', 'take', 'thanks') }),
    });
    await player.getByRole('button', { name: 'take', exact: true }).press('Enter');
    await panel.button('Go this way: Step skip').press('Enter');
    await textOf(screen).toBe('Thanks');
    await textOf(panel.page.locator(':focus')).toBe('Thanks');
  });

  test('a step, and one of its entries, are judged right there', async () => {
    const { panel, player, tap } = await play({ review: forked });
    await tap('take');
    await panel.button('Partly', player).click();
    await isPressed(panel.button('Partly', panel.item('Step pick'))).toBe(true);
    await panel.button('System').click();
    await player.getByText('Judge this entry').click();
    await panel.button('Disagree', player.locator('.entry')).click();
    expect(await panel.send()).toMatchObject({
      responses: [{ verdict: 'partly' }, { verdict: 'unset' }],
      layerVerdicts: [{ id: 'pick/stock', verdict: 'disagree', entry: 'guard In stock? · proposed' }],
    });
  });

  test("each layer is a toggle, and starts as the review's setting says", async () => {
    const { panel, player, tap } = await play({
      review: edited(forked, { 'flow/layers': { default: ['ui', 'data'] } }),
    });
    await tap('take');
    await textOf(player).toMatch(/checkout.*baskets.*count — → 1/);
    await textOf(player).not.toMatch(/It moves on|In stock/);
    for (const layer of ['Screen', 'Flow', 'System', 'Data']) await panel.button(layer).click();
    await textOf(player).toMatch(/It moves on.*In stock/);
    await textOf(player).not.toMatch(/checkout|baskets/);
  });

  test('the overview has every screen and part, and leads into the flow', async () => {
    const { panel, player, screen } = await play({
      review: edited(forked, { brief: { highlights: { screens: ['basket'] } } }),
    });
    await player.getByRole('tab', { name: 'All screens' }).click();
    await textOf(player).toMatch(
      /Shelf Start.*Basket Look here.*Thanks End.*Shop › Till Suggested Assumed: Queues are long/,
    );
    await panel.button('Basket', player).click();
    await textOf(screen).toBe('Basket');
  });

  test('steps that an earlier round settled still play, and take no answer', async () => {
    const next = flow({ id: 'garden-2', continues: 'garden', 'items/0': undefined });
    const { player, tap, screen } = await play({
      review: next,
      files: { 'b.review.json': flow(), 'b.feedback.json': feedback(flow()) },
    });
    await tap('take');
    await textOf(screen).toBe('Basket');
    await textOf(player).toContain('Answered in an earlier round');
    expect(await player.getByRole('group', { name: 'Verdict' }).count()).toBe(0);
  });
});
