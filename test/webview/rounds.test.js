import { expect, test } from 'vitest';
import { ADDED, chart, decision, feedback, flow, nextPlan, PICK, plan, quoteOf } from '../support/fixtures.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { axeViolations } from '../support/themes.js';

const BEDS = { ...plan().items[0], summary: 'Along the east wall.', reply: 'I moved them.' };
const FIRST = { 'first.json': plan(), 'first.feedback.json': feedback(plan(), { verdicts: { beds: 'disagree' } }) };
const SECOND = nextPlan({ 'items/-': BEDS });

describePanel('a later round', (open) => {
  test('opens with what happened since last time', async () => {
    const { page } = await open({ review: { ...SECOND, ask: 'Look again.' }, files: FIRST });
    await textOf(page.getByRole('heading', { level: 2 }).first()).toBe('Since last time');
    const summary = page.getByRole('region', { name: 'Since last time' });
    await textOf(summary).toContain('Changed after your note Three raised beds New A gravel path');
    await summary.getByText('1 point settled, and not asked again').click();
    await textOf(summary).toContain('A rain barrel Agree On water.');
  });

  test('shows the earlier answer, the reply and the words that changed, and counts none as an answer', async () => {
    const panel = await open({ review: SECOND, files: FIRST });
    const item = panel.item(BEDS.title);
    await textOf(item).toContain('You, in round 1 Disagree On beds. The agent replies I moved them.');
    expect(await item.locator('del, ins').allInnerTexts()).toEqual(['south', 'east']);
    await isPressed(panel.button('Disagree', item)).toBe(false);
    expect((await panel.send()).responses.map(({ verdict, note }) => [verdict, note])).toEqual([
      ['unset', null],
      ['unset', null],
    ]);
  });

  test('shows a text that was written anew as a whole, and not as stray words', async () => {
    const summary = 'Along a fence, the sunniest spot that any wall could offer.';
    const first = plan({ 'items/0/summary': 'Along one hedge, the shadiest corner behind our wall at noon.' });
    const files = { ...FIRST, 'first.json': first };
    const panel = await open({ review: nextPlan({ 'items/-': { ...BEDS, summary } }), files });
    expect(await panel.item(BEDS.title).locator('del, ins').allInnerTexts()).toEqual([first.items[0].summary, summary]);
  });

  test('shows of a body only what changed, as rendered text', async () => {
    const body = '## Order\n\nDig first.\n\n1. Cut the boards.\n2. Use **larch** for the `sides`.\n3. Fill them.';
    const files = { ...FIRST, 'first.json': plan({ 'items/0/body': body }) };
    const beds = { ...plan().items[0], body: body.replace('larch', 'oak') };
    const panel = await open({ review: nextPlan({ 'items/-': beds }), files });
    const changes = panel.item(BEDS.title).locator('.thread .facts');
    await textOf(changes).toMatch(/^Details Use larch ?oak for the sides\.$/);
    expect(await changes.locator('li[value="2"] strong :is(del, ins)').allInnerTexts()).toEqual(['larch', 'oak']);
  });

  test('says once that an item was added by the reviewer, and in the history too', async () => {
    const files = { 'first.json': plan(), 'first.feedback.json': feedback(plan(), { addedItems: [ADDED] }) };
    const panel = await open({ review: nextPlan({ 'items/-': { id: ADDED.id, title: ADDED.title } }), files });
    expect(await panel.item(ADDED.title).getByText('Added by you').count()).toBe(1);
    await panel.button('History').click();
    await textOf(panel.page.getByRole('region', { name: 'Round 1' })).toContain('A compost heap · Added by you');
  });

  test('names screens by their titles in what changed', async () => {
    const review = flow({ id: 'garden-2', continues: 'garden', 'items/0/step/outcomes/0/to': 'thanks' });
    const panel = await open({ review, files: { 'first.json': flow(), 'first.feedback.json': feedback(flow()) } });
    expect(await panel.item('Step pick').locator('del, ins').allInnerTexts()).toEqual(['Basket', 'Thanks']);
  });

  test('says of a quoted option whether it was picked', async () => {
    const quoted = (itemId, title) => quoteOf({ itemId, title, verdict: 'unset' });
    const review = nextPlan({ 'items/0/affects': [...quoted('hedge', 'A hedge'), ...quoted('wall', 'A wall')] });
    const verdicts = { hedge: 'unset', wall: 'unset', shade: 'disagree' };
    const given = feedback(decision(), { verdicts, choices: [PICK] });
    const panel = await open({ review, files: { 'first.json': decision(), 'first.feedback.json': given } });
    await textOf(panel.item('A gravel path')).toMatch(/A hedge was picked in A garden.*A wall was not picked in/);
  });

  test('says what it drops', async () => {
    const { page } = await open({ review: nextPlan(), files: FIRST });
    await textOf(page).toContain('This round drops 1 open point: Three raised beds Disagree On beds.');
  });

  test('marks changed screens and boxes', async () => {
    const first = flow({ diagrams: [chart()] });
    const edits = { id: 'garden-2', continues: 'garden', focus: 'chart', 'flow/screens/0/title': 'Seeds' };
    const review = flow({ ...edits, diagrams: [chart({ 'nodes/1/label': 'Weed' })] });
    const { page } = await open({ review, files: { 'first.json': first, 'first.feedback.json': feedback(first) } });
    await textOf(page.locator('.player')).toContain('Changed');
    expect(await page.locator('[data-pointer="/diagrams/0/nodes/1"]').textContent()).toContain('changed');
    await textOf(page.locator('.board')).toContain('“GROW” is now “Weed”');
  });

  test('has every round in its history, from whichever round it is seen', async () => {
    const panel = await open({ files: { ...FIRST, 'second.json': SECOND }, show: 'first.json' });
    await panel.button('Open the latest round').click();
    await expect.poll(() => panel.posted.at(-1)).toEqual({ type: 'showLatest', uri: 'first.json' });
    await panel.button('History').click();
    await textOf(panel.page.getByRole('region', { name: 'Round 1' })).toContain('Three raised beds Disagree On beds.');
    await textOf(panel.page.getByRole('region', { name: 'Round 2' })).toMatch(/No answers.*I moved them\./);
    expect(await axeViolations(panel.page)).toEqual([]);
  });

  test('marks the picked option in its history', async () => {
    const files = { 'first.json': decision(), 'first.feedback.json': feedback(decision(), { choices: [PICK] }) };
    const panel = await open({ review: nextPlan(), files });
    await panel.button('History').click();
    await textOf(panel.page.getByRole('region', { name: 'Round 1' })).toContain(
      'A hedge Picked Agree On hedge. A wall Agree',
    );
  });

  test('competing feedback stands side by side, differences first', async () => {
    const files = {
      'a.feedback.json': feedback(plan()),
      'b.feedback.json': feedback(plan(), { verdicts: { water: 'disagree' } }),
    };
    const panel = await open({ review: plan(), files });
    await panel.button('Compare them').click();
    await textOf(panel.page.getByRole('columnheader').last()).toContain('b.feedback.json');
    const cells = await panel.page.getByRole('cell').allTextContents();
    expect(cells).toEqual([
      'DiffersA rain barrelAgreeOn water.',
      'DiffersA rain barrelDisagreeOn water.',
      'Three raised bedsAgreeOn beds.',
      'Three raised bedsAgreeOn beds.',
    ]);
    expect(await axeViolations(panel.page)).toEqual([]);
  });
});
