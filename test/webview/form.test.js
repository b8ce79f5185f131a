import { expect, test } from 'vitest';
import { decodeImage, hiddenDetails, sizeOf } from '../../core/base/images.ts';
import { decision, edited, feedback, flow, PICK, plan } from '../support/fixtures.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { choose, hand, photo } from '../support/pictures.js';

const noteIn = (item) => item.getByRole('textbox', { name: 'Note', exact: true });

describePanel('the form', (open) => {
  test('takes a verdict, a note, a pick, an approval, requests, an added item and a name', async () => {
    const panel = await open({ review: decision({ addNoun: 'idea' }) });
    const { page } = panel;
    const doubt = panel.item('It may be too shady');
    await panel.button('Pick this', panel.item('A hedge')).click();
    await panel.button('Pick this', panel.item('A wall')).click();
    await panel.button('Agree', doubt).click();
    await noteIn(doubt).fill('  After three.  ');
    await panel.button('Explain it differently', doubt).click();
    await doubt.getByLabel('You ask').fill('Which tree?');
    await panel.button('Show me an example', doubt).click();
    await panel.button('Decline').click();
    await panel.button('Add an idea').click();
    await page.keyboard.type('A pond');
    await panel.item('A pond').getByLabel('Under').selectOption('Orders');
    await panel.button('Finish').click();
    await page.getByLabel('Your role').fill('Gardener');

    expect(await panel.send()).toMatchObject({
      respondent: { role: 'Gardener' },
      responses: [
        { verdict: 'unset' },
        { verdict: 'unset' },
        { verdict: 'agree', note: 'After three.' },
        { verdict: 'decline' },
      ],
      choices: [{ itemId: 'wall', followedRecommendation: false }],
      requests: [
        { kind: 'example', note: null },
        { kind: 'explain', note: 'Which tree?' },
      ],
      addedItems: [{ id: 'added-1', title: 'A pond', sectionLabel: 'Orders' }],
      gaps: ['shade', 'added-1'],
    });
    await textOf(page.getByRole('status').last()).toContain('Read my feedback in "a.feedback.json"');
  });

  test('Finish lists gaps, then what is unanswered, then the rest', async () => {
    const panel = await open({ review: decision() });
    await panel.button('Approve').click();
    await panel.button('Agree', panel.item('It may be too shady')).click();
    await panel.button('Add an item').click();
    await panel.page.keyboard.type('A pond');
    await panel.button('Finish').click();
    await textOf(panel.page).toMatch(
      /Gaps 2.*too shady Agree: the concern is real A pond.*Unanswered 1.*The fence.*Everything else 1.*Order the soil Approve/,
    );
    await panel.button('The fence').click();
    await expect.poll(() => panel.page.locator(':focus').getAttribute('data-answer')).toBe('choice:fence');
  });

  test('an expired approval can be declined, and not approved', async () => {
    const panel = await open({ review: decision({ 'items/3/approval/expiresAt': '2030-01-01T00:00:00Z' }) });
    expect([await panel.button('Approve').isDisabled(), await panel.button('Decline').isDisabled()]).toEqual([
      true,
      false,
    ]);
  });

  test('number keys answer and N moves on, but not while typing or composing, and never an approval', async () => {
    const panel = await open({ review: decision() });
    const { keyboard } = panel.page;
    const focused = () => expect.poll(() => panel.page.locator(':focus').getAttribute('data-answer'));
    const doubt = panel.item('It may be too shady');
    await keyboard.press('n');
    await focused().toBe('choice:fence');
    await keyboard.type('2n');
    await focused().toBe('item:shade');
    await doubt.dispatchEvent('keydown', { key: '1', isComposing: true });
    await isPressed(panel.button('Agree', doubt)).toBe(false);
    await keyboard.type('3');
    await isPressed(panel.button('Disagree', doubt)).toBe(true);
    await keyboard.type('0');
    await isPressed(panel.button('Disagree', doubt)).toBe(false);
    await keyboard.type('2n');
    await focused().toBe('item:soil');
    await keyboard.type('1');
    await noteIn(doubt).pressSequentially('1n');
    await expect.poll(() => panel.draft.answers.notes).toEqual({ shade: '1n' });
    expect(panel.draft.answers).toMatchObject({ choices: { fence: 'wall' } });
    expect(panel.draft.answers.verdicts).toEqual({ shade: 'partly' });
  });

  test("among an option's own verdicts, a number gives the verdict and leaves the pick alone", async () => {
    const panel = await open({ review: decision() });
    const wall = panel.item('A wall');
    await panel.button('Pick this', wall).click();
    await wall.getByText('Verdict and note').click();
    await panel.button('Disagree', wall).focus();
    await panel.page.keyboard.press('1');
    await expect.poll(() => panel.draft.answers.verdicts).toEqual({ wall: 'agree' });
    expect(panel.draft.answers.choices).toEqual({ fence: 'wall' });
  });

  test('a double click gives an answer, and does not take it back', async () => {
    const panel = await open({ review: decision() });
    await panel.button('Decline').dblclick();
    expect((await panel.send()).responses[3].verdict).toBe('decline');
  });

  test('in the player, an option can be picked and a doubt says what agreeing means', async () => {
    const sections = [
      { id: 'way', label: 'The way', mode: 'choose-one' },
      { id: 'doubts', label: 'Doubts', kind: 'challenge' },
    ];
    const other = { id: 'wait', sectionId: 'way', title: 'Wait' };
    const edits = { sections, 'items/0/sectionId': 'way', 'items/1/sectionId': 'doubts', 'items/-': other };
    const panel = await open({ review: flow(edits) });
    const player = panel.page.getByRole('region', { name: 'Flow', exact: true });
    await panel.button('Step pick', player).click();
    await panel.button('Pick this', player).click();
    await panel.button('Step pay', player).click();
    await textOf(player).toContain('agreeing means that the concern is real');
    expect((await panel.send()).choices).toMatchObject([{ itemId: 'pick' }]);
  });

  test('a limit shows before it bites, and text past it is kept and stops the sending', async () => {
    const panel = await open({ review: plan() });
    const item = panel.item('A rain barrel');
    await noteIn(item).fill('x'.repeat(3900));
    await textOf(item).toContain('100 characters left');
    await noteIn(item).fill('x'.repeat(4010));
    await textOf(item).toContain('10 characters too many');
    await panel.button('Finish').click();
    await textOf(panel.page).toContain('A rain barrel: The note is 10 characters too long.');
    expect(await panel.button('Send').isDisabled()).toBe(true);
    expect(panel.draft.answers.notes.water).toHaveLength(4010);
  });

  test('pictures come by file, paste and drop, at most 1600 px and 1 MiB, without their details', async () => {
    const panel = await open({ review: flow() });
    const { page } = panel;
    const item = panel.item('Step pay');
    const count = () => expect.poll(() => panel.draft?.answers.pictures.length, { timeout: 45_000 });
    const small = await photo(page, 40, 30);
    await choose(page, panel.button('Picture', item), await photo(page, 3200, 1600, true));
    await count().toBe(1);
    await hand(noteIn(item), 'paste', small);
    await count().toBe(2);
    await hand(noteIn(item), 'drop', small);
    await count().toBe(3);
    await choose(page, panel.button('Add your own screenshot'), small);
    await count().toBe(4);
    await noteIn(item).fill('See these.');
    await hand(noteIn(item), 'drop', { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('hi') });
    await textOf(item.getByRole('alert')).toContain('"notes.txt" was not attached');

    await panel.load();
    const { pictures } = await panel.send();
    expect(pictures).toMatchObject([
      { on: 'pay', width: 1600, height: 800 },
      { width: 40 },
      { id: 'picture-3' },
      { on: 'pick', screen: 'shelf' },
    ]);
    for (const { data, width, height } of pictures) {
      expect([hiddenDetails(decodeImage(data)), sizeOf(decodeImage(data))]).toEqual([[], { width, height }]);
    }
  });

  test('an eleventh picture is refused by name', async () => {
    const panel = await open({ review: plan() });
    const item = panel.item('A rain barrel');
    await choose(panel.page, panel.button('Picture', item), Array(11).fill(await photo(panel.page, 4, 4)));
    await textOf(item).toMatch(/"photo.jpg" was not attached. Feedback holds at most 10 pictures.*10 of 10 pictures/);
  });

  test('what is removed can be brought back', async () => {
    const panel = await open({ review: plan() });
    await panel.button('Add an item').click();
    await panel.page.keyboard.type('A pond');
    await panel.button('Remove').click();
    await expect.poll(() => panel.draft.answers.added).toEqual([]);
    await panel.button('Undo').click();
    await expect.poll(() => panel.draft.answers.added).toEqual([{ id: 'added-1', title: 'A pond' }]);
  });

  test('a fault blocks sending only where the feedback could not be valid, and is named', async () => {
    const panel = await open({ review: plan({ focus: 'nowhere' }) });
    await panel.button('Finish').click();
    expect(await panel.button('Send').isDisabled()).toBe(false);
    await panel.change(plan({ 'items/1/id': 'beds' }));
    await textOf(panel.page).toMatch(/could not be valid.*Line \d+: .*"beds"/);
    expect(await panel.button('Send').isDisabled()).toBe(true);
  });
});

describePanel('nothing is lost', (open) => {
  test('an answered review opens with its answers, and a cleared one stays cleared', async () => {
    const panel = await open({
      review: decision(),
      files: { 'a.feedback.json': feedback(decision(), { choices: [PICK] }) },
    });
    const agree = () => panel.button('Agree', panel.item('It may be too shady'));
    await isPressed(panel.button('Picked', panel.item('A hedge'))).toBe(true);
    expect(await noteIn(panel.item('A wall')).inputValue()).toBe('On wall.');
    await agree().click();
    await expect.poll(() => panel.draft?.unsent).toBe(true);
    await panel.load();
    await isPressed(agree()).toBe(false);
    await textOf(panel.page).toContain('You have changes that are not sent.');
  });

  test('an answer to an earlier wording is shown as such, and sent only once confirmed', async () => {
    const panel = await open({ review: plan() });
    await panel.button('Agree', panel.item('Three raised beds')).click();
    await noteIn(panel.item('Three raised beds')).pressSequentially('Fine');
    await panel.change(plan({ 'items/0/title': 'Nine raised beds' }));
    await panel.page.keyboard.type(' by me, 1');

    const item = panel.item('Nine raised beds');
    await textOf(item).toMatch(/earlier wording.*You said: Agree Fine by me, 1/);
    await textOf(item.locator('del')).toBe('Three');
    await isPressed(panel.button('Agree', item)).toBe(false);
    expect((await panel.send()).responses[0]).toMatchObject({ verdict: 'unset', note: null });

    await panel.load();
    await panel.button('Keep my answer').click();
    await panel.button('Send').click();
    await expect
      .poll(() => panel.feedback.responses[0])
      .toMatchObject({ title: 'Nine raised beds', verdict: 'agree', note: 'Fine by me, 1' });
  });

  test('an approval whose action changed is asked again', async () => {
    const panel = await open({ review: decision() });
    await panel.button('Approve').click();
    await panel.change(decision({ 'items/3/approval/action': 'Order a digger' }));
    await textOf(panel.item('Order the soil')).toContain('asked again');
    await isPressed(panel.button('Approve')).toBe(false);
    expect(await panel.button('Keep my answer').count()).toBe(0);
    expect((await panel.send()).responses[3].verdict).toBe('unset');
  });

  test.for([
    ['a higher risk', { 'items/3/approval/risk': 'high' }, 'Order the soil', 'Approve', 'Risk: lowhigh'],
    [
      'a doubt that is one no more',
      { 'sections/1/kind': undefined },
      'It may be too shady',
      'Agree',
      'This is a doubt',
    ],
    [
      'a renamed verdict',
      { 'verdictSet/options/0/label': 'Drop it' },
      'It may be too shady',
      'Agree',
      'You said: Agree, which now reads Drop it',
    ],
  ])('what changed under an answer is shown: %s', async ([, edits, title, verdict, shown]) => {
    const panel = await open({ review: decision() });
    await panel.button(verdict, panel.item(title)).click();
    await panel.change(decision(edits));
    await textOf(panel.item(title).locator('.notice')).toContain(shown);
  });

  test("a picture on a removed item can go out as the reviewer's own item", async () => {
    const panel = await open({ review: plan() });
    await hand(noteIn(panel.item('A rain barrel')), 'paste', await photo(panel.page, 4, 4));
    await expect.poll(() => panel.draft?.answers.pictures.length).toBe(1);
    await panel.change(plan({ 'items/1': undefined }));
    await panel.button('Send as my own item').click();
    expect((await panel.send()).pictures).toMatchObject([{ on: 'added-1', onTitle: 'A rain barrel' }]);
  });

  test("the words on a removed item come back with it, or go out as the reviewer's own item", async () => {
    const panel = await open({ review: plan() });
    const without = edited(plan(), { 'items/1': undefined });
    await noteIn(panel.item('A rain barrel')).fill('Two of them.');
    await panel.change(without);
    await textOf(panel.page).toMatch(/no longer has this.*A rain barrel Two of them/);
    await panel.change(plan());
    await textOf(panel.page).not.toContain('no longer has this');
    await panel.change(without);
    await panel.button('Send as my own item').click();
    expect((await panel.send()).addedItems).toMatchObject([{ title: 'A rain barrel', note: 'Two of them.' }]);
  });

  test('a draft that cannot be stored is said to be so', async () => {
    const panel = await open({ review: plan() });
    await panel.post({ type: 'draftKept', changes: 0, failure: 'The disk is full.' });
    await textOf(panel.page.getByRole('alert')).toContain('cannot be stored: The disk is full.');
  });
});
