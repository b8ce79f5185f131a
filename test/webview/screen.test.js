import { describe, expect, it } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { axeViolations, THEME_NAMES } from '../support/themes.js';
import { setUpScreenPage } from './screen-page.js';
import { ALL_BLOCKS, ALL_IDS, blockOf, EVERYTHING, hotspots, image, reworded, screenOf } from './screen-samples.js';

const DEVICES = ['phone', 'desktop', 'website'];

describeInBrowser('a drawn screen', () => {
  let page;
  const { show, shownText, boxOf, focusables } = setUpScreenPage((opened) => {
    page = opened;
  });
  const element = (id) => page.locator(`[data-element="${id}"]`);
  const bottomOf = (box) => box.y + box.height;

  /** The boxes and texts that reach out of the frame, where they would be cut off. */
  const overflowing = () =>
    page.evaluate(() => {
      const frame = document.querySelector('.mock-frame').getBoundingClientRect();
      const isOutside = ({ left, right, bottom, width }) =>
        width > 0 && (left < frame.left || right > Math.min(frame.right, innerWidth) || bottom > frame.bottom);
      const contentOf = (node) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        return range;
      };
      return [...document.querySelectorAll('.mock-display *')]
        .filter((node) => [node, contentOf(node)].some((part) => isOutside(part.getBoundingClientRect())))
        .map((node) => node.outerHTML.slice(0, 80));
    });

  describe('tapping', () => {
    const ids = [...ALL_IDS, 'price', 'page'];

    it.each([
      ['phone', true],
      ['phone', false],
      ['desktop', true],
      ['website', false],
    ])('reaches every element by mouse, even behind a dialog (%s, menu open: %s)', async (device, open) => {
      const blocks = ALL_BLOCKS.map((block) => (block.type === 'side-menu' ? { ...block, open } : block));
      const { calls } = await show({ screen: { ...EVERYTHING, blocks }, device, tappable: ids }, { height: 3000 });
      for (const id of ids) {
        const { x, y, width, height } = await element(id).boundingBox();
        await page.mouse.click(x + width / 2, y + height / 2);
      }
      expect((await calls()).flat()).toEqual(ids);
    });

    it('reaches every element by keyboard, and nothing else', async () => {
      const { calls } = await show({ screen: EVERYTHING, tappable: ids });
      for (const index of ids.keys()) {
        await page.keyboard.press('Tab');
        await page.keyboard.press(index % 2 ? 'Enter' : 'Space');
      }
      expect((await calls()).flat().sort()).toEqual(ids.toSorted());
      expect(await focusables()).toBe(ids.length);
      expect(await page.locator('button button').count()).toBe(0);
    });

    it('takes a tap anywhere on a card for the card', async () => {
      const { calls } = await show({ screen: screenOf([blockOf('card')]), tappable: ['tomato', 'reserve'] });
      const card = await boxOf('card');
      await page.mouse.click(card.x + card.width - 5, bottomOf(card) - 5);
      expect(await calls()).toEqual([['tomato']]);
    });

    it('names a button by its words, and its state or owner', async () => {
      const blocks = [blockOf('header'), blockOf('card'), blockOf('switch'), blockOf('button', { label: '' })];
      await show({ screen: screenOf(blocks), tappable: ['back', 'reserve', 'frost', 'order'] });
      const names = await page.$$eval('button', (buttons) => buttons.map((button) => button.ariaLabel));
      expect(names).toEqual(['Back, from AnswersFile swap', 'Reserve, Cherry tomato', 'Warn me of frost, on', 'order']);
    });

    it('names a field by all that it shows', async () => {
      await show({ screen: screenOf([blockOf('select'), blockOf('search')]), tappable: ['soil', 'find'] });
      for (const name of ['Soil Loam Clay · Loam · Sand', 'Search Runner bean When empty: Find a plant']) {
        expect(await page.getByRole('button', { name, exact: true }).count(), name).toBe(1);
      }
    });

    it('marks by shape, the active element more strongly, also where taps are not heard', async () => {
      await show({ screen: EVERYTHING, tappable: ['order', 'plot'], active: 'plot', listens: false });
      const ringOf = (id) => element(id).evaluate((node) => getComputedStyle(node, '::before').borderTopStyle);
      expect(await Promise.all(['pots', 'order', 'plot'].map(ringOf))).toEqual(['none', 'dashed', 'solid']);
      expect(await focusables()).toBe(0);
    });

    it('keeps the focus while the screen is being edited', async () => {
      const { setProps } = await show({ screen: screenOf([blockOf('button')]), tappable: ['order'] });
      await page.keyboard.press('Tab');
      await setProps({ screen: screenOf([blockOf('button', { label: 'Buy' }), blockOf('header')]) });
      expect(await page.locator(':focus').innerText()).toBe('Buy');
    });
  });

  describe('screenshots', () => {
    async function percentagesOf(id) {
      const picture = await page.getByRole('img', { name: image.alt }).boundingBox();
      const { x, y, width, height } = await element(id).boundingBox();
      const across = (length) => Math.round((length / picture.width) * 100);
      const down = (length) => Math.round((length / picture.height) * 100);
      return { id, x: across(x - picture.x), y: down(y - picture.y), w: across(width), h: down(height) };
    }

    it.each(DEVICES)('has its hotspots at their percentages on a %s', async (device) => {
      const tooLarge = { id: 'edge', x: 70, y: -20, w: 60, h: 30 };
      await show({ screen: screenOf([], { image, hotspots: [...hotspots, tooLarge] }), device, tappable: ['price'] });
      const places = await Promise.all(['price', 'page', 'edge'].map(percentagesOf));
      expect(places).toEqual([...hotspots, { id: 'edge', x: 70, y: 0, w: 30, h: 30 }]);
    });

    it.each([
      ['an address', 'https://example.invalid/a.png'],
      ['an SVG', `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`],
      ['broken bytes', 'data:image/png;base64,AAAA'],
    ])('does not show %s, but keeps the alt text and the hotspots', async (_, src) => {
      const { calls } = await show({
        screen: screenOf([], { image: { ...image, src }, hotspots }),
        tappable: ['price'],
      });
      await page.getByText('This screenshot cannot be shown').waitFor();
      expect(await page.locator('img').count()).toBe(0);
      expect(await shownText()).toContain(image.alt);
      await element('price').click();
      expect(await calls()).toEqual([['price']]);
    });
  });

  describe('layout', () => {
    it('puts the header first and the tab bar last, with the menu beside the rest where there is room', async () => {
      const screen = screenOf(['tab-bar', 'text', 'side-menu', 'header'].map((type) => blockOf(type)));
      await show({ screen, device: 'desktop' });
      const [header, menu, text, tabBar] = await Promise.all(['header', 'side-menu', 'text', 'tab-bar'].map(boxOf));
      expect(menu.y).toBe(bottomOf(header));
      expect(tabBar.y).toBe(bottomOf(menu));
      expect(text.x).toBeGreaterThan(menu.x + menu.width);
    });

    it('shows the title of a screen with nothing on it', async () => {
      await show({ screen: screenOf(undefined) });
      expect(await shownText()).toBe('The shop');
    });

    const CONTENTS = {
      'ordinary words': (was) => was,
      'long words': (was) => (typeof was === 'string' ? 'W'.repeat(120) : -Number.MAX_VALUE),
      'Japanese and Arabic': (was) => (typeof was === 'string' ? '春の種を交換しましょう مرحبا بكم في الحديقة' : was),
      nothing: (was) => (typeof was === 'string' ? '' : 0),
    };

    it.each(Object.keys(CONTENTS))('holds %s on each device, from 300 to 900 px', async (name) => {
      const blocks = [...ALL_BLOCKS, blockOf('side-menu', { open: false })];
      const screen = reworded(screenOf(blocks), CONTENTS[name]);
      const { setProps } = await show({ screen, tappable: ALL_IDS });
      for (const device of DEVICES) {
        await setProps({ device });
        for (const width of [300, 490, 900]) {
          await page.setViewportSize({ width, height: 800 });
          expect(await overflowing(), `${device} at ${width}`).toEqual([]);
        }
      }
    });

    it.each([0, 14])('holds lists of %i entries at 300 px', async (length) => {
      const resize = (_, value) => (Array.isArray(value) ? Array.from({ length }, () => value[0]) : value);
      const blocks = ALL_BLOCKS.map((block) => JSON.parse(JSON.stringify(block), resize));
      await show({ screen: screenOf(blocks) }, { width: 300 });
      expect(await page.locator('[data-block]').count()).toBe(ALL_BLOCKS.length);
      expect(await overflowing()).toEqual([]);
    });

    it.each([
      ['phone', 150],
      ['desktop', 240],
    ])('makes a %s thumbnail one picture, %i px wide', async (device, width) => {
      await show({ screen: EVERYTHING, device, tappable: ALL_IDS, size: 'thumbnail' });
      expect(await page.locator('#app').ariaSnapshot()).toBe(`- 'img "Screen: The shop"'`);
      const frame = await page.locator('.mock-frame').boundingBox();
      expect(frame.width).toBeCloseTo(width, 0);
      expect(frame.height).toBeLessThan(300);
      expect(await focusables()).toBe(0);
    });

    it('lets a thumbnail grow to show its active element', async () => {
      await show({ screen: EVERYTHING, active: 'plant', size: 'thumbnail' });
      expect(await overflowing()).toEqual([]);
    });
  });

  describe('accessibility', () => {
    it.each(THEME_NAMES)('axe finds nothing in the %s theme', async (theme) => {
      const undimmed = { ...EVERYTHING, blocks: ALL_BLOCKS.filter(({ type }) => type !== 'dialog') };
      // Unmarked first: axe cannot measure the contrast of words under a ring or a dialog's dimming.
      const { setProps } = await show({ screen: undimmed, device: 'website' }, { theme });
      expect(await axeViolations(page)).toEqual([]);
      await setProps({ screen: EVERYTHING, device: 'phone', tappable: [...ALL_IDS, 'price'], active: 'order' });
      expect(await axeViolations(page)).toEqual([]);
      await setProps({ block: blockOf('dialog') });
      expect(await axeViolations(page)).toEqual([]);
    });

    it('axe finds nothing where all words are missing', async () => {
      const screen = reworded(screenOf(ALL_BLOCKS), (was) => (typeof was === 'string' ? '' : was));
      await show({ screen, tappable: ALL_IDS });
      expect(await axeViolations(page)).toEqual([]);
    });

    it("adds nothing to the page's outline", async () => {
      await show({ screen: EVERYTHING });
      expect(await page.locator('#app').getByRole('heading').count()).toBe(0);
    });
  });
});
