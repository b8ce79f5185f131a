// Whatever is typed into a review, the page draws it and keeps the answers. VERDICT_RUNS asks for a longer search.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PROTOCOLS } from '../../core/base/protocol.ts';
import { fault, withFault } from '../core/check/mutants.js';
import { database, diagram, exampleFiles, plan } from '../support/fixtures.js';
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

/** Runs in the page: opens every view, and returns what a part that failed to draw says in its place. */
async function tour() {
  const failures = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (name) => all('.bar button').filter(({ textContent }) => textContent === name);
  async function press(elements) {
    for (const element of elements) {
      element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      await new Promise((drawn) => setTimeout(drawn));
      failures.push(
        ...all('.notice').flatMap(({ textContent }) => textContent.match(/^This \w+ cannot be drawn: .*/) ?? []),
      );
    }
  }
  await press(named('One page'));
  await press(all('.step-list button').slice(0, 1));
  await press(all('.player [role=tab]').reverse());
  for (const tab of [undefined, ...all('.board [role=tab]')]) {
    await press(tab ? [tab] : []);
    await press([...all('.board .box').slice(-1), ...all('.board .arrow').slice(-1)]);
  }
  await press([...named('History'), ...named('One at a time')]);
  while (all('.pager .primary').length > 0) await press(all('.pager .primary'));
  return failures;
}

describePanel('a damaged review', (open) => {
  test('can be gone through one at a time, though its ids repeat', async () => {
    const panel = await open({ review: plan({ 'items/1/id': 'beds', 'items/-': { id: 'path', title: 'A path' } }) });
    for (const name of ['One at a time', 'Start answering', 'Next']) await panel.button(name).click();
    await textOf(panel.page.getByRole('article')).toContain('A path');
  });

  test.for(REVIEWS)(
    'never stops the page or costs an answer: %s',
    { timeout: 30_000 + RUNS.numRuns * 5000 },
    async (show) => {
      const panel = await open({ files: FILES, show });
      const note = panel.page.getByRole('article').getByRole('textbox', { name: 'Note', exact: true }).first();
      await note.fill('Keep this.');
      await expect.poll(() => panel.draft?.unsent).toBe(true);

      const survives = fc.asyncProperty(damage, async ({ faults, cutAt }) => {
        const text = JSON.stringify(faults.reduce(withFault, JSON.parse(FILES[show])), null, 2);
        await panel.change(cutAt === undefined ? text : text.slice(0, cutAt % text.length));
        expect([...(await panel.page.evaluate(tour)), ...panel.errors]).toEqual([]);
      });
      await fc.assert(survives, RUNS);

      await panel.change(FILES[show]);
      await panel.button('One page').click();
      expect(await note.inputValue()).toBe('Keep this.');
    },
  );
});
