// Whatever is typed into a review, the page draws it and keeps the answers. VERDICT_RUNS asks for a longer search.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROTOCOLS } from '../../core/base/protocol.ts';
import { viewOf } from '../../core/features/view/view.ts';
import { questionsOf } from '../../core/meaning/answers/questions.ts';
import { diagramsOf } from '../../core/meaning/diagrams/user-flow.ts';
import { fault, withFault } from '../core/check/mutants.js';
import { database, diagram, exampleFiles, plan } from '../support/fixtures.js';
import { memoryWorkspace } from '../support/memory-host.js';
import { describePanel, textOf } from '../support/panel-suite.js';

const RUNS = { seed: 2030, numRuns: Number(process.env.VERDICT_RUNS ?? 8), endOnFailure: true };
const DIAGRAMS = [
  database({ 'nodes/0/sampleRows': [{ id: 1, name: 'South' }] }),
  diagram('sequence', 'app:client shop:service', 'app>shop::ask shop>app:return:price', { id: 'calls' }),
  diagram('system', 'app:client check:guard store:data-store', 'app>check check>store', { id: 'parts' }),
  diagram('flowchart', 'ask:start think:model-call done:end', 'ask>think think>done', {
    id: 'agent',
    agent: true,
    tokenUsage: { basis: 'reported', total: 30, parts: [{ id: 'in', label: 'Input', tokens: 30 }] },
  }),
];
const FILES = { ...exampleFiles(), 'diagrams.review.json': JSON.stringify(plan({ diagrams: DIAGRAMS })) };
const REVIEWS = Object.keys(FILES).filter(
  (name) => name.endsWith('.json') && JSON.parse(FILES[name]).protocol === PROTOCOLS.review,
);

const damage = fc.record({
  faults: fc.array(fault, { minLength: 1, maxLength: 6 }),
  cutAt: fc.option(fc.noBias(fc.nat()), { freq: 2, nil: undefined }),
});

/** Runs in the page: opens every view. Returns how often it pressed each kind of control, and what failed to draw. */
async function tour() {
  const failures = [];
  const pressed = {};
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (name) => all('.bar button').filter(({ textContent }) => textContent === name);
  async function press(kind, elements) {
    pressed[kind] = (pressed[kind] ?? 0) + elements.length;
    for (const element of elements) {
      element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      await new Promise((drawn) => setTimeout(drawn));
      failures.push(
        ...all('.notice').flatMap(({ textContent }) => textContent.match(/^This \w+ cannot be drawn: .*/) ?? []),
      );
    }
  }
  await press('modes', named('One page'));
  await press('steps', all('.step-list button').slice(0, 1));
  await press('flowTabs', all('.player [role=tab]').reverse());
  for (const tab of [undefined, ...all('.board [role=tab]')]) {
    await press('diagramTabs', tab ? [tab] : []);
    await press('boxes', all('.board .box').slice(-1));
    await press('arrows', all('.board .arrow').slice(-1));
  }
  await press('history', named('History'));
  await press('modes', named('One at a time'));
  while (all('.pager .primary').length > 0) await press('pages', all('.pager .primary'));
  return { pressed, failures };
}

/** What the first tour of an undamaged review must press. A selector that matches nothing falls short of it. */
function controlsOf(review) {
  const diagrams = diagramsOf(review).length;
  const diagramTabs = diagrams > 1 ? diagrams : 0;
  const drawings = diagrams > 0 ? diagramTabs + 1 : 0;
  const isContinued = REVIEWS.some((name) => JSON.parse(FILES[name]).continues === review.id);
  return {
    modes: 2,
    steps: review.flow ? 1 : 0,
    flowTabs: review.flow ? 2 : 0,
    diagramTabs,
    boxes: drawings,
    arrows: drawings,
    history: review.continues || isContinued ? 1 : 0,
    pages: questionsOf(review).length + 1,
  };
}

describePanel('a damaged review', (open) => {
  test('can be gone through one at a time, though its ids repeat', async () => {
    const panel = await open({ review: plan({ 'items/1/id': 'beds', 'items/-': { id: 'path', title: 'A path' } }) });
    for (const name of ['One at a time', 'Start answering', 'Next']) await panel.button(name).click();
    await textOf(panel.page.getByRole('article')).toContain('A path');
  });

  test('the reviews have every kind of control between them', () => {
    const controls = REVIEWS.map((name) => controlsOf(JSON.parse(FILES[name])));
    expect(Object.keys(controls[0]).filter((kind) => controls.every((counts) => counts[kind] === 0))).toEqual([]);
  });

  test('the tour notices a part that fails to draw', async () => {
    const panel = await open({ review: plan() });
    const workspace = memoryWorkspace(panel.files);
    const view = structuredClone(viewOf(workspace, workspace.get(panel.uri)));
    // Reading a file never gives this, so it is put straight into the view.
    view.review.items[0].affects = [{ effect: 'unknown' }];
    await panel.post({ type: 'view', view });
    const { failures } = await panel.page.evaluate(tour);
    expect(failures[0]).toMatch(/^This item cannot be drawn: TypeError/);
  });

  test.for(REVIEWS)(
    'never stops the page or costs an answer: %s',
    { timeout: 30_000 + RUNS.numRuns * 5000 },
    async (show) => {
      const panel = await open({ files: FILES, show });
      expect(await panel.page.evaluate(tour)).toEqual({ pressed: controlsOf(JSON.parse(FILES[show])), failures: [] });

      await panel.button('One page').click();
      const note = panel.page.getByRole('article').getByRole('textbox', { name: 'Note', exact: true }).first();
      await note.fill('Keep this.');
      await expect.poll(() => panel.draft?.unsent).toBe(true);

      const survives = fc.asyncProperty(damage, async ({ faults, cutAt }) => {
        const text = JSON.stringify(faults.reduce(withFault, JSON.parse(FILES[show])), null, 2);
        await panel.change(cutAt === undefined ? text : text.slice(0, cutAt % text.length));
        const { pressed, failures } = await panel.page.evaluate(tour);
        expect([...failures, ...panel.errors]).toEqual([]);
        // Damage may take away a flow or a diagram, but never the modes or the way to the finish.
        expect(pressed.modes).toBe(2);
        expect(pressed.pages).toBeGreaterThan(0);
      });
      await fc.assert(survives, RUNS);

      await panel.change(FILES[show]);
      await panel.button('One page').click();
      expect(await note.inputValue()).toBe('Keep this.');
    },
  );
});
