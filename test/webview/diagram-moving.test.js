import { expect, it } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { chart, diagram, edited } from '../support/fixtures.js';
import { setUpDiagramPage } from './diagram-page.js';

/** Twelve columns and twelve rows, so that it is larger than the frame both ways. */
const LARGE = chart({
  lanes: [{ id: 'all', title: 'Everyone' }],
  nodes: Array.from({ length: 144 }, (_, place) => ({
    id: `n${place}`,
    kind: 'system-action',
    label: `Step ${place}`,
    lane: 'all',
    col: place % 12,
    row: Math.floor(place / 12),
  })),
  edges: [{ from: 'n0', to: 'n1' }],
});

describeInBrowser('moving about a diagram', () => {
  let page;
  const { show, settled, box, arrow } = setUpDiagramPage((opened) => {
    page = opened;
  });
  const canvas = () => page.locator('.diagram-canvas');
  const tool = (name) => page.getByRole('button', { name }).click().then(settled);
  const focused = () => page.evaluate(() => document.activeElement.querySelector(':scope > title')?.textContent);

  async function view() {
    await settled();
    const [left, top] = await canvas().evaluate((element) => [element.scrollLeft, element.scrollTop]);
    return { left, top, zoom: Number.parseInt(await page.locator('.zoom-level').innerText(), 10) };
  }

  async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async function isInSight(locator) {
    const [inner, outer] = [await locator.boundingBox(), await canvas().boundingBox()];
    const isWithin = (axis, extent) =>
      inner[axis] >= outer[axis] && inner[axis] + inner[extent] <= outer[axis] + outer[extent];
    return isWithin('x', 'width') && isWithin('y', 'height');
  }

  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key).then(settled);
  }

  it('selects a box or an arrow, and opens a subflow, by mouse', async () => {
    const { calls } = await show({ diagram: chart({ 'nodes/1/subflow': 'growing' }) });
    await box('sow').click();
    await page.mouse.click(...(await centreOf(arrow(1))));
    await tool('Open GROW');
    expect(await calls()).toEqual([{ node: 'sow' }, { edge: 1 }, { subflow: 'growing' }]);
  });

  it('does the same by keyboard, with one tab stop for the boxes and one for the arrows', async () => {
    const { calls } = await show({ diagram: chart({ 'nodes/1/subflow': 'growing' }) });
    await canvas().press('Tab');
    expect(await focused()).toBe('SOW · Start');
    await press('ArrowRight', 'Enter', 'Tab', 'Space', 'Tab');
    expect(await focused()).toBe('GROW → EAT');
    await press('ArrowLeft', 'Enter', 'Tab');
    expect(await calls()).toEqual([{ node: 'grow' }, { subflow: 'growing' }, { edge: 0 }]);
    expect(await page.locator('.drawing :focus').count()).toBe(0);
  });

  it('runs down in a narrow panel and across in a wide one, until it is turned', async () => {
    const runsDown = async () => (await centreOf(box('d')))[1] > (await centreOf(box('a')))[1] + 50;
    await show({ diagram: diagram('system', 'a:client b:guard c:service d:queue', 'a>b b>c c>d') }, { width: 400 });
    expect(await runsDown()).toBe(true);
    await page.setViewportSize({ width: 1200, height: 800 });
    await expect.poll(runsDown).toBe(false);
    await tool('Lay out from top to bottom');
    await page.setViewportSize({ width: 1400, height: 800 }).then(settled);
    expect(await runsDown()).toBe(true);
  });

  it('opens large enough to read, at what is highlighted, and fits on request', async () => {
    await show({ diagram: LARGE, highlights: ['n143'] });
    expect((await view()).zoom).toBe(100);
    expect([await isInSight(box('n0')), await isInSight(box('n143'))]).toEqual([false, true]);
    expect(await canvas().getAttribute('data-more')).toBe('left top');
    await tool('Fit');
    expect([await isInSight(box('n0')), await isInSight(box('n143'))]).toEqual([true, true]);
    expect(await canvas().getAttribute('data-more')).toBe('');
  });

  it('zooms and pans by keyboard, in a frame that keeps its size', async () => {
    await show({ diagram: LARGE });
    const frame = await canvas().boundingBox();
    await canvas().focus();
    await press('ArrowRight', 'ArrowDown', 'Tab', 'Shift+ArrowRight');
    expect(await focused()).toBe('Step 0 · System action · Everyone');
    expect(await view()).toMatchObject({ zoom: 100, left: 120 });
    await press('+', '+', '-');
    expect((await view()).zoom).toBe(125);
    await press('0');
    expect(await isInSight(box('n143'))).toBe(true);
    expect(await canvas().boundingBox()).toEqual(frame);
  });

  it('follows the focus', async () => {
    await show({ diagram: LARGE });
    await canvas().focus();
    await press('Tab', ...Array(11).fill('ArrowRight'));
    expect(await isInSight(box('n11'))).toBe(true);
    for (let place = 10; place >= 0; place--) {
      await press('ArrowLeft');
      const titles = await page.locator('.lane-titles').boundingBox();
      expect((await box(`n${place}`).boundingBox()).x).toBeGreaterThan(titles.x + titles.width);
    }
  });

  it('zooms around the pointer with Ctrl and the wheel, and only then', async () => {
    await show({ diagram: LARGE });
    await page.mouse.move(300, 200);
    await page.mouse.wheel(0, 40);
    await expect.poll(view).toEqual({ left: 0, top: 40, zoom: 100 });

    const before = await centreOf(box('n50'));
    await page.mouse.move(...before);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(async () => (await view()).zoom).toBeGreaterThan(100);
    const after = await centreOf(box('n50'));
    expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(3);
  });

  it('zooms around what is selected with the buttons', async () => {
    await show({ diagram: LARGE, selected: [{ node: 'n13' }] });
    const before = await centreOf(box('n13'));
    await tool('Zoom in');
    await tool('Zoom in');
    const after = await centreOf(box('n13'));
    expect((await view()).zoom).toBe(156);
    expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(3);
  });

  it('pans by dragging, which selects nothing, and keeps the titles of lanes in sight', async () => {
    const { calls } = await show({ diagram: LARGE });
    const [x, y] = (await centreOf(box('n50'))).map(Math.round);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 150, y - 30, { steps: 3 });
    await page.mouse.up();
    expect(await view()).toEqual({ left: 150, top: 30, zoom: 100 });
    expect(await calls()).toEqual([]);
    expect(await isInSight(page.locator('.lane-titles text'))).toBe(true);
  });

  it('names the participants of a long sequence once their boxes are out of sight', async () => {
    await show({ diagram: diagram('sequence', 'app:client api:service', 'app>api::ask '.repeat(40)) });
    const name = page.locator('.participants text').first();
    expect(await name.isVisible()).toBe(false);
    await canvas().evaluate((element) => element.scrollTo(0, 500));
    await expect.poll(() => name.isVisible()).toBe(true);
    expect(await isInSight(name)).toBe(true);
  });

  it('brings what is selected elsewhere into sight, and takes no focus', async () => {
    const { setProps } = await show({ diagram: LARGE });
    await setProps({ selected: [{ node: 'n140' }] });
    expect(await isInSight(box('n140'))).toBe(true);
    expect(await page.locator(':focus').count()).toBe(0);
  });

  it('keeps zoom, place and focus while the review is typed', async () => {
    const { setProps } = await show({ diagram: LARGE, selected: [{ node: 'n0' }] });
    await box('n50').focus();
    await press('+', '+', 'Shift+ArrowRight', 'Shift+ArrowDown');
    const before = await view();
    expect(Math.min(before.left, before.top)).toBeGreaterThan(0);

    const first = { id: 'first', kind: 'start', lane: 'all', col: 12 };
    await setProps({ diagram: edited(LARGE, { title: 'Typed', nodes: [first, ...LARGE.nodes] }) });
    expect(await view()).toEqual(before);
    expect(await focused()).toBe('Step 50 · System action · Everyone');
  });

  it('grows with the zoom, under buttons that stay put', async () => {
    await show({ diagram: chart() }, { width: 1000 });
    const button = page.getByRole('button', { name: 'Zoom in' });
    const [place, { height }] = [await button.boundingBox(), await canvas().boundingBox()];
    for (const _ of [1, 2, 3, 4]) await tool('Zoom in');
    expect((await canvas().boundingBox()).height).toBeGreaterThan(2 * height);
    expect(await canvas().getAttribute('data-more')).not.toMatch(/top|bottom/);
    expect(await button.boundingBox()).toEqual(place);
  });

  it.each([false, true])('fills the panel, until a box is selected (compact: %s)', async (compact) => {
    const { calls } = await show({ diagram: LARGE, compact });
    await tool('Fill the panel');
    const full = page.getByRole('dialog');
    const { width, height } = await full.locator('.diagram-canvas').boundingBox();
    expect(width).toBe(page.viewportSize().width);
    expect(height).toBeGreaterThan(page.viewportSize().height - 70);
    await press('0');
    expect(await full.locator('.diagram-canvas').getAttribute('data-more')).toBe('');
    await full.locator('[data-pointer="/box/n143"]').click();
    expect(await calls()).toEqual([{ node: 'n143' }]);
    expect(await full.count()).toBe(0);
  });

  it('is a low strip around the selected box when compact', async () => {
    await show({ diagram: LARGE, compact: true, selected: [{ node: 'n78' }] });
    expect((await canvas().boundingBox()).height).toBe(220);
    expect(await isInSight(box('n78'))).toBe(true);
  });
});
