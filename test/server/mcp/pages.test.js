import { expect, it } from 'vitest';
import { intoPages } from '../../../server/mcp/pages.ts';
import { feedback, plan, png } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { connect } from './client.js';

const review = 'a.review.json';

/** The odd items are objected to, and each item has the note that `noteFor` gives its number. */
function answers(amount, noteFor, more = {}) {
  const items = Array.from({ length: amount }, (_, n) => ({ id: `item-${n}`, title: `Item ${n}` }));
  const asked = plan({ items });
  const verdicts = Object.fromEntries(items.map(({ id }, n) => [id, n % 2 ? 'disagree' : 'agree']));
  const notes = Object.fromEntries(items.map((_, n) => [`responses/${n}/note`, noteFor(n)]));
  return { [review]: asked, 'a.feedback.json': feedback(asked, { verdicts, ...more }, notes) };
}

/** As an agent does: it goes on for as long as it is told to. */
async function readAll(call, name = review) {
  const pages = [];
  for (let page = 1; page; page = Number(/"page": (\d+)\.$/.exec(pages.at(-1).text)?.[1])) {
    pages.push(await call('get_feedback', { review: name, page }));
    const texts = pages.at(-1).content.filter(({ type }) => type === 'text');
    expect(Buffer.byteLength(JSON.stringify({ content: texts }))).toBeLessThan(32_000);
  }
  return pages;
}

const served = (files) => connect(folderWith(files).root);
const longNote = (n) => `Note ${n}. `.padEnd(900, 'x');

it('brings 60 notes of 900 characters whole, what is open first', async () => {
  const { call } = await served(answers(60, longNote));
  const pages = (await readAll(call)).map(({ text }) => text);
  const numbers = pages.join('\n').match(/(?<=^- item-(\d+) .*\n {2}> Note )\1(?=\. x{891,892}$)/gm);
  const all = Array.from({ length: 60 }, (_, n) => String(n));
  expect(numbers).toEqual([...all.filter((n) => n % 2), ...all.filter((n) => n % 2 === 0)]);

  expect(pages).toHaveLength(2);
  expect(pages[0].match(/This is page 1 of 2, and there is more\./g)).toHaveLength(2);
  expect(pages[0]).not.toContain('start_next_round');
  expect(pages[1]).toMatch(/not permission[\s\S]*page 2 of 2, the last\.\n\n## \w.*\n- item-/);
  expect(pages[1]).toMatch(/call start_next_round\.$/);
  expect((await call('get_feedback', { review, page: 3 })).text).toBe('There is no page 3: the answers fill 2 pages.');
});

it.each([
  ['Chinese', '字', '字'],
  ['emoji', '🌱', '🌱'],
  ['control characters', '\u0001', '\\u0001'],
  ['many lines', 'é\n', 'é'],
])('loses nothing of the longest notes in %s', async (_name, unit, shown) => {
  const times = 4000 / [...unit].length;
  const { call } = await served(answers(8, () => unit.repeat(times)));
  const lines = (await readAll(call)).flatMap(({ text }) => text.split('\n'));
  const quoted = lines.filter((line) => line.startsWith('  > ')).map((line) => line.slice(4));
  expect(quoted.join('')).toBe(shown.repeat(times * 8));
});

it('says "go ahead" only after all the notes on a plan', async () => {
  const folder = folderWith({ 'plan.md': '# Garden\n\n## Beds\n\nThree.\n' });
  const round = folder.verdict('plan', 'plan.md', '--no-open').stdout.trim();
  const note = 'é\n'.repeat(2000);
  const edits = { 'responses/0/note': '\u0001\n'.repeat(2000), 'responses/1/note': note };
  const verdicts = { beds: 'change', 'go-ahead': 'agree' };
  folder.write({ '.verdict/plan-1.feedback.json': feedback(folder.json(round), { verdicts }, edits) });
  const pages = (await readAll((await connect(folder.root)).call, round)).map(({ text }) => text);
  expect(pages.filter((page) => page.includes('Go ahead'))).toEqual([pages.at(-1)]);
  expect(pages).toHaveLength(2);
});

it('names again the part whose comments fill more than a page, and keeps the mark on a line that it breaks', () => {
  const pages = intoPages(['## To take up', '- beds', `  > ${'é'.repeat(20_000)}`, '- water']);
  expect(pages.map((page) => page.slice(0, 2))).toEqual([
    ['## To take up', '- beds'],
    ['## To take up (continued)', '- beds (continued)'],
  ]);
  expect(
    pages
      .flat()
      .flatMap((line) => /^ {2}> (é+)$/.exec(line)?.[1] ?? [])
      .join(''),
  ).toHaveLength(20_000);
  expect(pages[1].at(-1)).toBe('- water');
});

it('does not go on in answers that were sent anew', async () => {
  const folder = folderWith(answers(60, longNote));
  const { call } = await connect(folder.root);
  await call('get_feedback', { review });
  folder.write(answers(60, (n) => (n === 1 ? 'Short.' : longNote(n))));
  expect(await call('get_feedback', { review, page: 2 })).toMatchObject({
    isError: true,
    text: expect.stringContaining('have changed since you read page 1'),
  });
  expect(await readAll(call)).toHaveLength(2);
});

it('keeps pictures apart from long answers', async () => {
  const pictures = [
    { id: 'picture-1', on: 'item-0', onTitle: 'Item 0', type: 'image/png', width: 1, height: 1, data: png() },
  ];
  const pages = await readAll((await served(answers(25, longNote, { pictures }))).call);
  expect(pages.map(({ content }) => content.at(-1).type)).toEqual(['text', 'image']);
});

it('cuts a flood of long problems short itself, and says so', async () => {
  const nodes = Array.from({ length: 90 }, (_, n) => ({ id: `box-${n}`, kind: 'task' }));
  const { call } = await served({ [review]: plan({ diagrams: [{ id: 'd', kind: 'flowchart', title: 'D', nodes }] }) });
  const { text } = await call('check');
  expect(text).toMatch(/And \d+ more problems[\s\S]*90 errors/);
  expect(JSON.stringify(text).length).toBeLessThan(32_000);
});
