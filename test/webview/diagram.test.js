import { describe, expect, it } from 'vitest';
import { BOX_KINDS } from '../../core/schema/box-kinds.ts';
import { Diagram } from '../../core/schema/diagrams.ts';
import { describeInBrowser } from '../support/browser.js';
import { chart, database, diagram } from '../support/fixtures.js';
import { sampleDiagrams } from '../support/sample-diagrams.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';
import { setUpDiagramPage } from './diagram-page.js';
import { BLOCKS } from './screen-samples.js';

const { nodes: NODES, edges: EDGES } = Diagram.oneOf[0].properties;
const boxes = (nodes) => chart({ nodes: nodes.map((node, place) => ({ id: `n${place}`, ...node })), edges: [] });
const TOKENS = {
  basis: 'reported',
  total: 4000,
  parts: [
    { id: 'in', label: 'Input', tokens: 3000 },
    { id: 'out', label: 'Output', tokens: 1000 },
  ],
};
const STOP = { reason: 'The bed is full. '.repeat(17).trim(), next: 'A gardener decides.' };
const RICH = chart({
  agent: true,
  tokenUsage: TOKENS,
  lanes: [{ id: 'garden', title: 'Garden' }],
  'nodes/0/lane': 'garden',
  'nodes/0/step': 'beds',
  'nodes/1/subflow': 'growing',
  'nodes/1/component': { type: 'button', id: 'water', label: 'Water' },
  'nodes/2/stop': STOP,
  'edges/1/kind': 'conditional',
  'edges/1/label': 'ripe',
});
const OVERLAY = {
  answers: { grow: { tone: 'negative', label: 'Disagree' }, eat: { tone: 'positive', label: 'Agree' } },
  highlights: ['grow'],
  marks: { eat: 'new' },
  selected: [{ node: 'grow' }],
  remarks: [{ node: 'grow' }, { node: 'grow' }, { edge: 1 }],
};
const TABLES = database({
  'nodes/0/sampleRows': [
    { id: 0, name: null },
    { id: false, name: 'null' },
  ],
});

/** Runs in the page: the words that the browser draws outside their own shape. */
function spilledWords() {
  return [...document.querySelectorAll('.box .words text, .arrow .words text')].flatMap((text) => {
    const shape = text.closest('.box, .arrow').querySelector('.ground, .label-ground');
    const { left, right, top, height } = text.getBoundingClientRect();
    const toShape = shape.getScreenCTM().inverse();
    const isInside = (x) => shape.isPointInFill(new DOMPoint(x, top + height / 2).matrixTransform(toShape));
    return isInside(left) && isInside(right) ? [] : text.textContent;
  });
}

/** Runs in the page. The size at which the smallest words of the drawing are seen, to a tenth of a pixel. */
function smallestText() {
  const words = document.createTreeWalker(document.querySelector('.diagram-sheet'), NodeFilter.SHOW_TEXT);
  const sizes = [];
  while (words.nextNode()) {
    const holder = words.currentNode.parentElement;
    const drawn = holder.closest('text, foreignObject');
    if (!drawn) continue;
    const scale = drawn.getScreenCTM().a * holder.currentCSSZoom;
    sizes.push(Number.parseFloat(getComputedStyle(holder).fontSize) * scale);
  }
  return Math.round(Math.min(...sizes) * 10) / 10;
}

describeInBrowser('a drawn diagram', () => {
  let page;
  const { show, box, arrow } = setUpDiagramPage((opened) => {
    page = opened;
  });
  const distinct = (selector, read) => page.$$eval(selector, read).then((all) => new Set(all).size);
  const wordsOf = async (locator) => (await locator.locator('text').allTextContents()).join(' ');
  const cells = (selector) =>
    page.$$eval(selector, (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

  it.each([360, 1400])('holds every sample, with its words inside their shapes, at %i px', async (width) => {
    const { setProps } = await show({ diagram: chart() }, { width });
    for (const [name, sample] of sampleDiagrams()) {
      await setProps({ diagram: { ...sample, id: name } });
      expect(await page.locator('.box').count(), name).toBe(sample.nodes.length);
      expect(await page.locator('.arrow').count(), name).toBe(sample.edges.length);
      expect(await page.evaluate(spilledWords), name).toEqual([]);
      expect(await page.evaluate(smallestText), name).toBeGreaterThanOrEqual(11);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
    }
  });

  it('has room for wide letters and other scripts in every shape', async () => {
    const labels = [
      'W'.repeat(40),
      '予約を確認してから支払いに進みます',
      'שלום עולם, זה טקסט ארוך',
      'Жёлтый шмель жужжит',
    ];
    await show({ diagram: boxes(Object.keys(BOX_KINDS).map((kind, place) => ({ kind, label: labels[place % 4] }))) });
    expect(await page.evaluate(spilledWords)).toEqual([]);
  });

  it('tells every kind of box from the others, whatever its label', async () => {
    const kinds = Object.keys(BOX_KINDS);
    await show({ diagram: boxes(kinds.map((kind) => ({ kind, label: 'Same' }))) });
    const looks = (all) => all.map((one) => one.dataset.shape + one.querySelector('.outline + g').innerHTML);
    expect(await distinct('.box', looks)).toBe(kinds.length);
    expect(await distinct('.box', (all) => all.map((one) => one.dataset.shape))).toBe(17);
  });

  it('has a picture for each of the 20 icons', async () => {
    await show({ diagram: boxes(NODES.items.properties.icon.enum.map((icon) => ({ kind: 'process', icon }))) });
    const drawings = (all) => all.filter((one) => one.getBoundingClientRect().width > 4).map((one) => one.innerHTML);
    expect(await distinct('.box .glyph', drawings)).toBe(20);
  });

  it('tells every kind of arrow from the others, and explains them', async () => {
    const kinds = EDGES.items.properties.kind.enum;
    await show({ diagram: diagram('flowchart', 'a:process b:process', kinds.map((kind) => `a>b:${kind}`).join(' ')) });
    const looks = (all) =>
      all.map(
        ({ children: [line, ...ends] }) => getComputedStyle(line).strokeDasharray + ends.map((end) => end.dataset.end),
      );
    expect(await distinct('.arrow .arrow-line', looks)).toBe(kinds.length);
    expect(await page.locator('.legend li').count()).toBe(kinds.length - 1);
  });

  it('holds each of the 28 blocks whole, at its own size', async () => {
    const blocks = Object.entries(BLOCKS).map(([type, block]) => ({ kind: 'screen', component: { type, ...block } }));
    await show({ diagram: boxes(blocks) });
    const zooms = await page.$$eval('.embedded > *', (all) => all.map(({ style }) => Number(style.zoom)));
    expect(zooms.length).toBe(28);
    expect(Object.keys(BLOCKS).flatMap((type, place) => (zooms[place] < 1 ? `${type} ${zooms[place]}` : []))).toEqual(
      [],
    );
  });

  it('gives the reason for a stop in full', async () => {
    await show({ diagram: RICH });
    expect(await wordsOf(box('eat'))).toBe(`EAT Why it stops ${STOP.reason} What happens next ${STOP.next}`);
    expect(await box('eat').locator('desc').textContent()).toContain(STOP.reason);
    expect(await page.locator('.legend').innerText()).toContain('Agent flow');
  });

  it('charts the tokens, with where the figures come from', async () => {
    const { setProps } = await show({ diagram: RICH });
    expect(await page.locator('.token-chart figcaption').innerText()).toMatch(/4,000\s+As reported, not verified/);
    expect(await cells('.token-chart tr')).toEqual([
      ['Input', '', '3,000', '75%'],
      ['Output', '', '1,000', '25%'],
    ]);
    const [input, output] = await page.$$eval('.token-bar', (bars) => bars.map((bar) => bar.offsetWidth));
    expect(input / output).toBeCloseTo(3, 1);

    await setProps({ diagram: { ...RICH, tokenUsage: { ...TOKENS, total: 0 } } });
    expect(await page.locator('.token-chart').innerText()).toContain('The parts add up to 4,000, not to the total.');
  });

  it('shows the columns, keys, ends and example rows of a database', async () => {
    await show({ diagram: TABLES });
    expect(await wordsOf(box('plants'))).toBe('Plants id text bed text');
    expect(await box('plants').locator('[data-glyph="key"]').count()).toBe(1);
    expect(
      await arrow(0)
        .locator('[data-end]')
        .evaluateAll((ends) => ends.map((end) => end.dataset.end)),
    ).toEqual(['many', 'one']);
    expect(await cells('.example-rows tr')).toEqual([
      ['id', 'name'],
      ['0', 'no value'],
      ['false', 'null'],
    ]);
  });

  it('gives answers, highlights, marks and remarks a sign and words, not only a colour', async () => {
    await show({ diagram: RICH, ...OVERLAY });
    const signsOn = (target) =>
      target.locator('.sign .glyph').evaluateAll((all) => all.map((one) => one.dataset.glyph));
    expect(await signsOn(box('sow'))).toEqual(['circleLarge']);
    expect(await signsOn(box('grow'))).toEqual(['error', 'starFull', 'comment']);
    expect(await signsOn(box('eat'))).toEqual(['pass']);
    expect(await signsOn(arrow(1))).toEqual(['comment']);
    expect(await box('eat').locator('.mark').textContent()).toBe('new');
    expect(await box('sow').locator('title').textContent()).toBe('SOW · Start · Garden · Not answered');
    expect(await box('grow').locator('title').textContent()).toBe(
      'GROW · Process · Disagree · Highlighted · 2 remarks',
    );
    expect(await page.getByRole('button', { pressed: true }).getAttribute('data-pointer')).toBe('/box/grow');
  });

  it('keeps markup in a review as text', async () => {
    const markup = '<img src=x>';
    await show({ diagram: chart({ 'nodes/1/label': markup, 'edges/0/label': markup }) });
    expect([await wordsOf(box('grow')), await wordsOf(arrow(0))]).toEqual([markup, markup]);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('says what it cannot draw', async () => {
    const { setProps } = await show({ diagram: chart({ 'edges/0/to': 'gro' }) });
    expect(await page.locator('#app').innerText()).toContain('Not drawn: 1 arrow without a box at each end.');
    await setProps({ diagram: boxes(Array(301).fill({ kind: 'process' })) });
    expect(await page.locator('#app').innerText()).toContain('301 boxes, and at most 300 can be drawn');
    await setProps({ diagram: boxes([]) });
    await setProps({ diagram: chart() });
    expect(await page.locator('.box').count()).toBe(3);
  });

  describe.each([
    ['an agent flow', { diagram: RICH, ...OVERLAY }],
    ['a database', { diagram: TABLES }],
    ['a sequence', { diagram: diagram('sequence', 'a:client b:queue', 'a>b:async:Go b>a:return:Done') }],
    ['a strip that only shows', { diagram: RICH, ...OVERLAY, compact: true, listens: false }],
  ])('%s', (_name, props) => {
    it('passes axe in every theme', async () => {
      await show(props, { width: 360 });
      for (const theme of THEME_NAMES) {
        await applyTheme(page, theme);
        expect(await axeViolations(page), theme).toEqual([]);
      }
    });
  });
});
