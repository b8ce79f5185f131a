import { expect, it } from 'vitest';
import { Block } from '../../core/schema/blocks.ts';
import { describeInBrowser } from '../support/browser.js';
import { setUpScreenPage } from './screen-page.js';
import {
  ALL_BLOCKS,
  ALL_IDS,
  BLOCKS,
  blockOf,
  hotspots,
  image,
  reworded,
  screenOf,
  wordsOf,
} from './screen-samples.js';

const SCHEMAS = Block.oneOf.map(({ properties }) => [properties.type.const, properties]);

it.each(SCHEMAS)('the sample %s block has every property of its schema', (type, properties) => {
  expect(Object.keys(blockOf(type)).sort()).toEqual(Object.keys(properties).sort());
});

describeInBrowser('a drawn block', () => {
  let page;
  const { show, shownText, boxOf, focusables } = setUpScreenPage((opened) => {
    page = opened;
  });

  it.each(SCHEMAS)('%s shows all that it says, and has nothing to focus', async (type) => {
    const block = blockOf(type);
    await show({ block }, { width: 300 });
    const text = await shownText();
    const expected = type === 'date-time' ? [block.label, '18 Apr 2030, 09:30 UTC'] : wordsOf(block);
    expect(expected.filter((words) => !text.includes(words))).toEqual([]);
    expect((await boxOf(type)).width).toBe(300);
    expect(await focusables()).toBe(0);
  });

  it.each([
    ['checkbox', { checked: false }],
    ['switch', { on: false }],
    ['radio-group', { selected: 'collect' }],
    ['tabs', { active: 'fruit' }],
    ['tab-bar', { active: 'garden' }],
    ['side-menu', { active: 'harvest' }],
    ['side-menu', { open: false }],
    ['chip', { tone: 'negative' }],
    ['banner', { tone: 'neutral' }],
  ])('%s looks different with %o', async (type, changes) => {
    const { setProps } = await show({ block: blockOf(type) }, { width: 300, height: 200 });
    const before = await page.screenshot();
    await setProps({ block: blockOf(type, changes) });
    expect(before.equals(await page.screenshot())).toBe(false);
  });

  it.each([
    ['slider', {}, '25%'],
    ['slider', { value: 99 }, '100%'],
    ['slider', { min: 7, max: 7 }, '0%'],
    ['progress', {}, '65%'],
    ['progress', { value: -5 }, '0%'],
  ])('%s with %o fills %s of its track', async (type, changes, width) => {
    await show({ block: blockOf(type, changes) });
    expect(await page.$eval('.mock-track > span', (fill) => fill.style.width)).toBe(width);
  });

  it.each([
    ['date', '2030-01-31', '31 Jan 2030'],
    ['date', '2030-02-30', '2030-02-30'],
    ['time', '17:00', '17:00'],
    ['time', undefined, 'Pick a time'],
    ['date-time', '2030-01-31T17:00Z', '31 Jan 2030, 17:00 UTC'],
    ['date-time', '2030-01-31T17:00:45Z', '31 Jan 2030, 17:00:45 UTC'],
  ])('a %s of %s reads "%s"', async (mode, value, words) => {
    await show({ block: blockOf('date-time', { mode, value }) });
    expect(await page.locator('.mock-box').innerText()).toBe(words);
  });

  it('lists the cells of a table under each other only when its columns have no room', async () => {
    const block = { type: 'table', columns: [...'ABCDEF'], rows: [[...'uvwxyz']] };
    const lines = () => page.$$eval('td', (cells) => new Set(cells.map((cell) => cell.offsetTop)).size);
    await show({ block }, { width: 600 });
    expect(await lines()).toBe(1);
    await show({ block }, { width: 300 });
    expect(await lines()).toBe(6);
  });

  const LONG_TEXT = 'Sow thinly and water often. '.repeat(7);
  const FIVE_TABS = ['Home', 'Beds', 'Swap', 'Notifications', 'Me'].map((label) => ({ id: label, label }));

  it.each([
    ['September', { type: 'table', columns: ['In', 'Do'], rows: [['September', LONG_TEXT]] }],
    ['Notifications', blockOf('tab-bar', { items: FIVE_TABS })],
  ])('keeps "%s" whole where its neighbours can give way', async (word, block) => {
    await show({ block }, { width: 300 });
    const lines = await page.getByText(word).evaluate((holder) => {
      const range = document.createRange();
      range.selectNodeContents(holder);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  });

  it('keeps markup as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const blocks = ALL_BLOCKS.map((block) => reworded(block, (was) => (typeof was === 'string' ? markup : was)));
    await show({ screen: screenOf(blocks, { title: markup }), device: 'website', tappable: ALL_IDS });
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('[data-block]', { hasText: markup }).count()).toBe(SCHEMAS.length);
  });

  it('says which block cannot be read, and gives each its pointer', async () => {
    const screen = screenOf([blockOf('text'), blockOf('header')], { image, hotspots });
    await show({ screen, pointer: '/s', unreadable: ['/s/blocks/0', '/t/blocks/1'] });
    const at = (pointer) => page.locator(`[data-pointer="${pointer}"]`);
    expect(await at('/s/blocks/0').innerText()).toBe('This block cannot be read');
    expect(await at('/s/blocks/1').innerText()).toContain(BLOCKS.header.title);
    expect(await at('/s/hotspots/1').getAttribute('data-element')).toBe('page');
    expect(await at('/s').getAttribute('aria-label')).toBe('Screen: The shop');
  });
});
