import { expect, test } from 'vitest';
import { LIMITS } from '../../core/base/limits.ts';
import { chart, database, decision, diagram, drawing, feedback, flow, stepItem } from '../support/fixtures.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { hand, photo } from '../support/pictures.js';
import { axeViolations } from '../support/themes.js';

/** SOW → GROW → EAT, and a second way by WEED, so that either middle box can go. */
const FORKED = diagram(
  'flowchart',
  'sow:start grow:process weed:process eat:end',
  'sow>grow grow>eat sow>weed weed>eat',
);
const CALLS = diagram('sequence', 'app:client shop:service', 'app>shop::ask shop>app:return:price app>shop::buy');

/** The page's board, with boxes and arrows by their names. */
function boardOf(panel) {
  const board = panel.page.getByRole('region', { name: 'Diagrams' });
  const selection = board.getByRole('region', { name: 'Selection' });
  const part = (name) => board.locator('svg').getByRole('button', { name: new RegExp(`^${name}( ·|$)`) });
  const select = (name) => part(name).press('Enter');
  const drawn = (selector) =>
    expect.poll(async () =>
      (await board.locator(`${selector} > title`).allTextContents()).map((name) => name.split(' · ')[0]).sort(),
    );

  async function propose(name, change, label) {
    await select(name);
    await panel.button(change, selection).click();
    if (label) await typeLabel(label);
  }

  async function typeLabel(label) {
    await board.locator('input:focus').waitFor();
    await panel.page.keyboard.type(label);
  }

  return {
    board,
    selection,
    part,
    select,
    propose,
    typeLabel,
    boxes: () => drawn('.box'),
    arrows: () => drawn('.arrow'),
    comment: selection.getByRole('textbox', { name: 'Comment' }),
  };
}

describePanel('boxes and items', (open) => {
  test('a box selects its item, an item its box, and an answered box shows its tone', async () => {
    const panel = await open({ review: drawing(chart({ 'nodes/1/step': 'beds', 'nodes/2/step': 'water' })) });
    const { part, selection } = boardOf(panel);
    await part('GROW').click();
    await expect.poll(() => panel.item('Three raised beds').getAttribute('data-selected')).toBe('true');
    await panel.button('Judge “Three raised beds”').click();
    await panel.page.locator('article:focus').press('3');
    await expect.poll(() => part('GROW').getAttribute('data-tone')).toBe('negative');
    expect(await part('GROW').locator('title').textContent()).toContain('Disagree');

    await panel.button('Show on the diagram', panel.item('A rain barrel')).click();
    await isPressed(part('EAT')).toBe(true);
    await isPressed(part('GROW')).toBe(false);
    await textOf(selection).toContain('Judge “A rain barrel”');
  });

  test('a pick answers the boxes of its options, and an agreed doubt is bad news', async () => {
    const linked = chart({ 'nodes/0/step': 'hedge', 'nodes/1/step': 'wall', 'nodes/2/step': 'shade' });
    const panel = await open({ review: decision({ diagrams: [linked] }) });
    await panel.button('Pick this', panel.item('A hedge')).click();
    await panel.button('Agree', panel.item('It may be too shady')).click();
    const { board, part } = boardOf(panel);
    await textOf(board.getByRole('list', { name: 'Legend' })).toBe('Picked Not picked Agree: the concern is real');
    expect(await part('EAT').getAttribute('data-tone')).toBe('negative');
  });

  test('a subflow opens its diagram, with a way back, or plays its part', async () => {
    const inner = { ...FORKED, id: 'inner', title: 'Growing' };
    const review = flow({
      focus: 'chart',
      diagrams: [chart({ 'nodes/1/subflow': 'inner', 'nodes/2/subflow': 'paying' }), inner],
      'flow/parts': [
        { id: 'picking', title: 'Picking' },
        { id: 'paying', title: 'Paying' },
      ],
      'items/0/step/part': 'picking',
      'items/1/step/part': 'paying',
    });
    const panel = await open({ review });
    const { boxes } = boardOf(panel);
    await panel.button('Open GROW').click();
    await boxes().toContain('WEED');
    await panel.button('Back to A chart').click();
    await panel.button('Open EAT').click();
    await textOf(panel.page.locator('.player h3')).toBe('Basket');
  });

  test('the selection comes into sight under a tall diagram, and a double click still finds the source', async () => {
    const names = Array.from({ length: 12 }, (_, place) => `b${place}`);
    const arrows = names.slice(1).map((name, place) => `${names[place]}>${name}`);
    const tall = diagram('flowchart', names.map((name) => `${name}:process`).join(' '), arrows.join(' '));
    const panel = await open({ review: drawing(tall), width: 380, height: 500 });
    const { part, selection } = boardOf(panel);
    await part('B1').dblclick({ delay: 30 });
    await expect.poll(() => panel.posted.at(-1)).toMatchObject({ type: 'showSource', pointer: '/diagrams/0/nodes/1' });
    await expect.poll(async () => (await selection.boundingBox()).y).toBeLessThan(450);
    expect((await part('B1').boundingBox()).y).toBeGreaterThan(40);
  });
});

describePanel('comments', (open) => {
  test('are taken on a box, and on each of two arrows between the same boxes', async () => {
    const panel = await open({ review: drawing(CALLS) });
    const { select, comment, board } = boardOf(panel);
    for (const [name, note] of [
      ['SHOP', 'Which one?'],
      ['APP → SHOP \\(buy\\)', 'Too soon.'],
      ['APP → SHOP \\(ask\\)', 'Twice?'],
    ]) {
      await select(name);
      await expect.poll(() => comment.inputValue()).toBe('');
      await comment.pressSequentially(note);
    }
    await panel.load();
    await textOf(board.getByRole('list', { name: 'Your comments' })).toContain(
      'SHOP Which one? APP → SHOP (buy) Too soon.',
    );
    expect(await axeViolations(panel.page)).toEqual([]);
    expect((await panel.send()).comments).toMatchObject([
      { id: 'comment-1', node: 'shop', label: 'SHOP', note: 'Which one?' },
      { id: 'comment-2', edge: { from: 'app', to: 'shop', nth: 2 }, note: 'Too soon.' },
      { id: 'comment-3', edge: { nth: 0 }, label: 'APP → SHOP (ask)', note: 'Twice?' },
    ]);
  });

  test('one with a picture and no words must be completed, even on an arrow that is proposed away', async () => {
    const panel = await open({ review: drawing(FORKED) });
    const { select, propose, comment, selection } = boardOf(panel);
    await select('GROW → EAT');
    await hand(comment, 'paste', await photo(panel.page, 4, 4));
    await textOf(selection).toContain('a comment needs words');
    await propose('GROW', 'Remove the box');
    await panel.button('Finish').click();
    await textOf(panel.page).toContain('This comment has a picture and no words.');
    expect(await panel.button('Send').isDisabled()).toBe(true);

    await panel.button('GROW → EAT:').click();
    await comment.fill('Like this.');
    expect((await panel.send()).pictures).toMatchObject([{ on: 'comment-1', onTitle: 'GROW → EAT' }]);
  });

  test('one that had only a picture goes with it', async () => {
    const panel = await open({ review: drawing(chart()) });
    const { select, comment } = boardOf(panel);
    await select('GROW');
    await hand(comment, 'drop', await photo(panel.page, 4, 4));
    await panel.button('Remove picture 1').click();
    await expect.poll(() => panel.draft.answers).toMatchObject({ comments: [], pictures: [] });
  });

  test('one on a box that the agent renames is sent only once confirmed', async () => {
    const panel = await open({ review: drawing(chart()) });
    const { select, comment } = boardOf(panel);
    await select('GROW');
    await comment.fill('How long?');
    await panel.change(drawing(chart({ 'nodes/1/label': 'Ripen' })));
    expect((await panel.send()).comments).toBeUndefined();
    await panel.button('Keep my answer').click();
    await panel.button('Send').click();
    await expect.poll(() => panel.feedback.comments).toMatchObject([{ label: 'Ripen', note: 'How long?' }]);
  });
});

describePanel('proposed changes', (open) => {
  test('all six are drawn as they are made, and sent in order', async () => {
    const panel = await open({ review: drawing(FORKED) });
    const { propose, select, selection, boxes, arrows } = boardOf(panel);
    await propose('GROW', 'Rename', 'Ripen');
    await propose('Ripen', 'Add a box after it', 'Wash');
    await select('Wash');
    await selection.getByLabel('Arrow to').selectOption('EAT');
    await panel.button('Add an arrow').click();
    await propose('Ripen → EAT', 'Remove the arrow');
    await propose('SOW → Ripen', 'Relabel', 'in May');
    await propose('WEED', 'Remove the box');
    await panel.page.locator('textarea:focus').fill('Mulch does it.');

    await boxes().toEqual(['EAT', 'Ripen', 'SOW', 'Wash']);
    await arrows().toEqual(['Ripen → Wash', 'SOW → Ripen (in May)', 'Wash → EAT']);
    expect(await axeViolations(panel.page)).toEqual([]);
    await panel.button('Draw them').click();
    await boxes().toEqual(['EAT', 'GROW', 'SOW', 'WEED']);
    expect((await panel.send()).proposals).toMatchObject([
      { op: 'rename', node: 'grow', label: 'GROW', text: 'Ripen' },
      { op: 'add-node', from: 'grow', text: 'Wash' },
      { op: 'add-edge', from: 'added-1', to: 'eat', label: 'Wash → EAT' },
      { op: 'remove-edge', from: 'grow', to: 'eat' },
      { op: 'relabel-edge', from: 'sow', to: 'grow', text: 'in May' },
      { op: 'remove-node', node: 'weed', why: 'Mulch does it.' },
    ]);
  });

  test('one that would break the diagram is refused with the reason, also while a label is still to be typed', async () => {
    const panel = await open({ review: drawing(chart()) });
    const { propose, select, selection } = boardOf(panel);
    await propose('SOW → GROW', 'Relabel');
    await select('EAT');
    await selection.getByRole('combobox', { name: 'Arrow to' }).selectOption('GROW');
    await panel.button('Add an arrow').click();
    await textOf(selection.getByRole('alert')).toMatch(/would break the diagram.*“EAT”/i);
    expect(panel.draft.answers.proposals.map(({ op }) => op)).toEqual(['relabel-edge']);
  });

  test('any box can be asked away: by joining the flow around it, or else in a comment', async () => {
    const panel = await open({ review: drawing(chart()) });
    const { propose, selection, arrows } = boardOf(panel);
    await propose('GROW', 'Remove the box');
    await arrows().toEqual(['SOW → EAT']);
    await propose('EAT', 'Remove the box');
    await textOf(selection.getByRole('alert')).toContain('your comment asks the agent to remove it');
    await expect.poll(() => panel.page.locator('textarea:focus').inputValue()).toBe('Remove this box.');
    expect(await panel.send()).toMatchObject({
      proposals: [{ node: 'grow' }, { op: 'add-edge' }],
      comments: [{ node: 'eat' }],
    });
  });

  test("a label has the diagram's limit, and renaming again returns to it", async () => {
    const panel = await open({ review: drawing(chart()) });
    const { propose, board } = boardOf(panel);
    await propose('GROW', 'Rename', 'Ripen');
    await propose('Ripen', 'Rename');
    await board.locator('input:focus').fill('x'.repeat(LIMITS.boxLabel + 3));
    await textOf(board).toContain('3 characters too many');
    await panel.button('Finish').click();
    expect([await panel.button('Send').isDisabled(), panel.draft.answers.proposals.length]).toEqual([true, 1]);
  });

  test('a table takes no new box and no new arrow', async () => {
    const panel = await open({ review: drawing(database()) });
    const { select, selection } = boardOf(panel);
    await select('Beds');
    await textOf(selection.getByRole('group', { name: 'Propose a change' })).toBe(
      'Propose a change Rename Remove the box',
    );
  });

  test('withdrawing an added box leaves the changes to the next one as they were', async () => {
    const panel = await open({ review: drawing(chart()) });
    const { propose, boxes } = boardOf(panel);
    await propose('GROW', 'Add a box after it', 'Wash');
    await propose('SOW', 'Add a box after it', 'Water');
    await propose('Water', 'Add a box after it', 'Wait');
    await panel.button('Withdraw this change').first().click();
    await boxes().toEqual(['EAT', 'GROW', 'SOW', 'Wait', 'Water']);
    expect((await panel.send()).proposals).toMatchObject([{ text: 'Water' }, { from: 'added-1', text: 'Wait' }]);
  });

  test('none is taken while an added box waits to be confirmed, since it could name the wrong box', async () => {
    const panel = await open({ review: drawing(chart()) });
    const { propose, selection, boxes } = boardOf(panel);
    await propose('GROW', 'Add a box after it', 'Wash');
    await propose('SOW', 'Add a box after it', 'Water');
    await panel.change(drawing(chart({ 'nodes/1/label': 'Ripen' })));
    await propose('Water', 'Rename');
    await textOf(selection.getByRole('alert')).toContain('Keep or discard that change first.');
    await panel.button('Keep my answer').click();
    await propose('Water', 'Rename', 'Soak');
    await boxes().toEqual(['EAT', 'Ripen', 'SOW', 'Soak', 'Wash']);
  });

  test("in a later round's user flow, settled steps stay drawn and arrows are counted as that round has them", async () => {
    const pay = stepItem('pay', 'basket', 'checkout', 'thanks');
    pay.step.outcomes = ['card', 'cash'].map((label) => ({ ...pay.step.outcomes[0], label }));
    const review = flow({ id: 'garden-2', continues: 'garden', items: [pay] });
    const panel = await open({ review, files: { 'first.json': flow(), 'first.feedback.json': feedback(flow()) } });
    const { propose, part, arrows } = boardOf(panel);
    await propose('Step pay → Thanks \\(cash\\)', 'Relabel', 'coins');
    await arrows().toEqual(expect.arrayContaining(['Step pay → Thanks (card)', 'Step pay → Thanks (coins)']));
    expect(await part('Step pick').locator('title').textContent()).toMatch(/ · answered$/);
    expect(await part('Step pay').locator('title').textContent()).toMatch(/changed · Not answered$/);
    expect((await panel.send()).proposals).toMatchObject([{ nth: 5, label: 'Step pay → Thanks (cash)' }]);
  });
});
