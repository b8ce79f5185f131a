import { expect, test } from 'vitest';
import { withPassageComment } from '../../core/meaning/answers/passages.ts';
import { Rounds } from '../core/service/rounds.js';
import { draftOn } from '../core/service/support.js';
import { flow, plan } from '../support/fixtures.js';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { publishedValidator } from '../support/published.js';
import { beginComment, markedWords, select } from '../support/select.js';
import { describeWithShared } from '../support/shared.js';
import { applyTheme, axeViolations, THEME_NAMES } from '../support/themes.js';

const BEDS = 'Three raised beds';
const BODY = `Dig **the first** bed, then water it well.

Dig the second bed, then water it daily.

| Bed | Crop |
|---|---|
| One | Runner beans |

\`\`\`js
const depth = 30;
dig(depth);
\`\`\``;
const DRAWING = '```mermaid\nflowchart LR\nseed[Sow seed] --> pick[Pick beans]\n```';
const garden = (edits) => plan({ intro: 'A garden for the school.', 'items/0/body': BODY, ...edits });

const commentsOn = (within) => within.getByRole('article', { name: /^Your comment on/ });
const type = (panel, words) => panel.page.keyboard.type(words);
const marked = (panel, name) => expect.poll(() => markedWords(panel.page, name));

async function comment(panel, within, words, note, options) {
  await beginComment(panel, within, words, options);
  await type(panel, note);
}

describePanel('a comment on a passage', (open) => {
  test('is begun from a selection with the mouse, marks it, and is in the draft from the first key', async () => {
    const panel = await open({ review: garden() });
    const { x, y } = await panel.page.getByText('Runner beans').boundingBox();
    await panel.page.mouse.dblclick(x + 20, y + 12);
    await panel.button('Comment').click();
    await panel.page.locator('textarea:focus').waitFor();
    await type(panel, 'W');
    await expect.poll(() => panel.draft.answers.added).toMatchObject([{ title: 'Comment on “Runner”', note: 'W' }]);
    await marked(panel).toEqual(['[Runner]']);
    expect(panel.posted.find(({ type }) => type === 'showSource').keepsFocus).toBe(true);
  });

  test('quotes a body, a table, code and the brief, and stands after its block', async () => {
    const panel = await open({ review: garden() });
    const beds = panel.item(BEDS);
    await comment(panel, beds, 'first bed', 'Which?');
    await comment(panel, beds, 'OneRunner', 'Tall.');
    await comment(panel, beds, '30;\ndig(', 'Too deep.');
    await comment(panel, panel.page.locator('.brief'), 'the school', 'Which school?');
    await textOf(beds).toMatch(/water it well\. first bed .*Dig the second bed.*Runner beans One Runner /);

    const { addedItems } = await panel.send();
    expect(addedItems.map(({ body, note }) => [body.split('\n\n').slice(0, 2).join(' '), note])).toEqual([
      ['On the item “Three raised beds” (beds): > first bed', 'Which?'],
      ['On the item “Three raised beds” (beds): > One Runner', 'Tall.'],
      ['On the item “Three raised beds” (beds): > 30;\n> dig(', 'Too deep.'],
      ['On the brief: > the school', 'Which school?'],
    ]);
  });

  test('stands inside a list whose entries begin in bold', async () => {
    const panel = await open({ review: garden({ 'items/0/body': '- **Beans**: in May\n- **Peas**: in March' }) });
    await comment(panel, panel.item(BEDS), 'in May', 'Earlier.');
    await textOf(panel.item(BEDS).getByRole('listitem').first()).toContain('Beans: in May in May');
  });

  test('keeps the right one of two equal phrases through a reload and a change above it', async () => {
    const panel = await open({ review: garden() });
    await comment(panel, panel.item(BEDS), 'water it', 'Not at noon.', { nth: 1 });
    await panel.load();
    await marked(panel).toEqual(['Dig the second bed, then [water it]']);
    await panel.change(garden({ 'items/0/body': `First, water it.\n\n${BODY}` }));
    await marked(panel).toEqual(['Dig the second bed, then [water it]']);
    await textOf(panel.item(BEDS)).toContain('water it daily. water it');
  });

  test('says that its words are gone, marks no others, and is still sent', async () => {
    const panel = await open({ review: garden() });
    await comment(panel, panel.item(BEDS), 'water it', 'Not at noon.', { nth: 1 });
    await panel.change(garden({ 'items/0/body': 'Dig the first bed, then water it well.' }));
    await textOf(commentsOn(panel.page)).toContain('These words are no longer there. water it');
    await marked(panel).toEqual([]);
    await type(panel, ' Ever.');
    expect((await panel.send()).addedItems[0].note).toBe('Not at noon. Ever.');
  });

  test('follows its item to another id, and is listed on its own once the item is gone', async () => {
    const panel = await open({ review: garden() });
    await comment(panel, panel.item(BEDS), 'second bed', 'Skip it.');
    await panel.change(garden({ 'items/0/id': 'plots' }));
    await marked(panel).toEqual(['Dig the [second bed]']);
    await panel.change(garden({ 'items/0': undefined }));
    const note = panel.item('Comment on “second bed”').getByRole('textbox', { name: 'Note' });
    expect(await note.inputValue()).toBe('Skip it.');
  });

  test('stays with its item when another of the same title is left with it', async () => {
    const twins = (edits) => garden({ 'items/1/title': BEDS, 'items/1/body': BODY, ...edits });
    const panel = await open({ review: twins() });
    await comment(panel, panel.item(BEDS).first(), 'second bed', 'Skip it.');
    await panel.change(twins({ 'items/0/title': 'Two beds' }));
    await textOf(commentsOn(panel.item('Two beds'))).toContain('second bed');
  });

  test('keeps the field and the caret when a change to the text moves it', async () => {
    const panel = await open({ review: garden() });
    await beginComment(panel, panel.item(BEDS), 'daily', { button: 'Suggest' });
    await panel.page.getByRole('textbox', { name: 'Your words' }).fill('weekly');
    await panel.page.getByRole('textbox', { name: 'Comment' }).fill('Too wet.');
    await panel.page.keyboard.press('ArrowLeft');
    await panel.change(garden({ 'items/0/body': `# Beds\n\nFirst.\n\n${BODY}` }));
    await type(panel, ' in May');
    await expect.poll(() => panel.draft.answers.added[0].note).toBe('Too wet in May.\n\n```suggestion\nweekly\n```');
  });

  test('keeps the keys when another window has given its id to another comment', async () => {
    const panel = await open({ review: garden() });
    await comment(panel, panel.item(BEDS), 'second bed', 'Skip');
    await expect.poll(() => panel.draft.answers.added[0].note).toBe('Skip');
    const place = { subject: { on: 'item', id: 'beds', title: BEDS }, target: { quote: 'Runner beans' } };
    const empty = draftOn(garden(), {});
    const other = draftOn(garden(), withPassageComment(empty.answers, 'added-1', place, { comment: 'Tall.' }));
    await panel.editElsewhere(empty, other);
    await type(panel, ' it.');
    await expect.poll(() => panel.draft.answers.added.map(({ note }) => note)).toEqual(['Tall.', 'Skip it.']);
  });

  test('takes no suggestion on a passage that is quoted by its ends', async () => {
    const long = 'One more row of beans. '.repeat(70).trim();
    const panel = await open({ review: garden({ 'items/0/body': long }) });
    await select(panel.item(BEDS), long);
    await textOf(panel.page.getByRole('toolbar', { name: 'Selected words' })).toBe('Comment Strike');
  });

  test('is begun with the key of C on an Arabic keyboard', async () => {
    const panel = await open({ review: garden() });
    await panel.item(BEDS).dispatchEvent('keydown', { key: 'ؤ', code: 'KeyC' });
    await textOf(commentsOn(panel.page)).toContain('Along the south wall.');
  });

  test('suggests other words as a difference, or strikes the passage', async () => {
    const panel = await open({ review: garden() });
    await beginComment(panel, panel.item(BEDS), 'water it daily', { button: 'Suggest' });
    const words = panel.page.getByRole('textbox', { name: 'Your words' });
    await words.fill('');
    await type(panel, 'water it weekly');
    await textOf(commentsOn(panel.page).locator('del')).toBe('daily');
    await textOf(commentsOn(panel.page).locator('ins')).toBe('weekly');
    await beginComment(panel, panel.item(BEDS), 'Runner ', { button: 'Strike' });
    await marked(panel, 'struck').toEqual(['[Runner]']);

    await panel.button('Finish').click();
    await textOf(panel.page.getByRole('region', { name: 'Also open' })).toMatch(
      /Suggestion water it daily ?weekly .*Struck out Runner/,
    );
    await panel.button('Send').click();
    await expect
      .poll(() => panel.feedback?.addedItems.map(({ note }) => note))
      .toEqual(['```suggestion\nwater it weekly\n```', '```suggestion\n```']);
  });

  test('is removed with Undo, and so are suggested words', async () => {
    const panel = await open({ review: garden() });
    await beginComment(panel, panel.item(BEDS), 'daily', { button: 'Suggest' });
    await panel.page.getByRole('textbox', { name: 'Your words' }).fill('weekly');
    await panel.button('Strike').click();
    await panel.button('Undo').click();
    await panel.button('Remove').click();
    await marked(panel).toEqual([]);
    await panel.button('Undo').click();
    await textOf(commentsOn(panel.page).locator('ins')).toBe('weekly');
  });

  test('is begun with C on the block in focus, and Escape drops one that says nothing', async () => {
    const panel = await open({ review: garden() });
    const { keyboard } = panel.page;
    await panel.item(BEDS).focus();
    for (const key of ['.', '.', '.', ',', 'c']) await keyboard.press(key);
    await textOf(commentsOn(panel.page)).toContain('Dig the first bed, then water it well.');
    await keyboard.press('Escape');
    await expect.poll(() => panel.draft.answers.added).toEqual([]);

    for (const key of ['.', 'c']) await keyboard.press(key);
    await panel.page.locator('textarea:focus').waitFor();
    await type(panel, 'c. 1');
    await keyboard.press('Escape');
    const { addedItems, responses } = await panel.send();
    expect(addedItems).toMatchObject([
      { title: 'Comment on “Dig the second bed, then water it daily.”', note: 'c. 1' },
    ]);
    expect(responses[0].verdict).toBe('unset');
  });

  test('is reached from its mark and from Finish, in either mode', async () => {
    const panel = await open({ review: garden() });
    await comment(panel, panel.item(BEDS), 'Runner beans', 'Tall.');
    await panel.page.keyboard.press('Escape');
    await panel.page.getByRole('cell', { name: 'Runner beans' }).click();
    await commentsOn(panel.page).locator('textarea:focus').waitFor();

    await panel.button('One at a time').click();
    await panel.button('Finish').click();
    await panel.button(BEDS, panel.page.getByRole('region', { name: 'Also open' })).click();
    await panel.page.locator('.comment:focus-within').waitFor();
  });

  test('takes only the first item’s words from a selection over two, and none from a form', async () => {
    const panel = await open({ review: plan({ 'items/1/summary': 'By the shed.' }) });
    await select(panel.item(BEDS), 'Disagree');
    await expect.poll(() => panel.button('Comment').count()).toBe(0);
    await panel.page.evaluate(() => {
      const [first, second] = [...document.querySelectorAll('.commentable p')].map((line) => line.firstChild);
      getSelection().setBaseAndExtent(first, 10, second, 2);
    });
    await panel.button('Comment').click();
    await expect.poll(() => panel.draft?.answers.added[0].title).toBe('Comment on “south wall.”');
  });

  test('goes in the note where the review takes no added items', async () => {
    const panel = await open({ review: garden({ allowAddedItems: false }) });
    await comment(panel, panel.item(BEDS), 'second bed', 'Skip it.');
    await comment(panel, panel.item(BEDS), 'Runner', 'Too tall.', { button: 'Strike' });
    await marked(panel).toEqual(['Dig the [second bed]', '[Runner]']);
    const { addedItems = [], responses } = await panel.send();
    expect(addedItems).toEqual([]);
    expect(responses[0].note).toBe('> second bed\n\nSkip it.\n\n> Runner\n\n```suggestion\n```\n\nToo tall.');
  });

  test('has its suggested words typed over the passage’s copy in the note', async () => {
    const panel = await open({ review: garden({ allowAddedItems: false }) });
    await comment(panel, panel.item(BEDS), 'Runner', 'Broad', { button: 'Suggest' });
    expect((await panel.send()).responses[0].note).toBe('> Runner\n\n```suggestion\nBroad\n```');
  });

  test('on a box is shown though its drawing is in a long, folded body', async () => {
    const panel = await open({ review: garden({ 'items/0/body': `${'A row.\n\n'.repeat(30)}${DRAWING}` }) });
    await panel.item(BEDS).getByText('Details').click();
    await panel.button('Comment on Pick beans').click();
    await panel.page.locator('textarea:focus').waitFor();
    await type(panel, 'When?');
    await panel.load();
    await panel.page.locator('[data-box="pick"][data-marked]').waitFor();
    await textOf(commentsOn(panel.page)).toContain('Box: Pick beans');
  });

  test('on a box stays with it in the right one of two drawings', async () => {
    const panel = await open({ review: garden({ 'items/0/body': `${DRAWING}\n\nBetween.\n\n${DRAWING}` }) });
    await panel.button('Comment on Pick beans').nth(1).click();
    await panel.page.locator('textarea:focus').waitFor();
    await type(panel, 'When?');
    await panel.load();
    await textOf(panel.item(BEDS)).toMatch(/Between\..*Box: Pick beans/);
    const isMarked = (boxes) => boxes.map((box) => box.hasAttribute('data-marked'));
    await expect.poll(() => panel.page.locator('[data-box="pick"]').evaluateAll(isMarked)).toEqual([false, true]);
    expect((await panel.send()).addedItems[0].body).toContain('It is the box “pick” of a diagram.');
  });

  test('on an element of a screen takes no step', async () => {
    const panel = await open({ review: flow() });
    await panel.button('Comment on an element').click();
    await panel.button('take').click();
    await panel.page.locator('textarea:focus').waitFor();
    await type(panel, 'Too small.');
    await panel.page.locator('[data-element="take"][data-commented]').waitFor();
    await isPressed(panel.button('Comment on an element')).toBe(false);

    await panel.button('take').click();
    await expect.poll(() => commentsOn(panel.page).count()).toBe(0);
    expect((await panel.send()).addedItems).toMatchObject([
      { body: 'On the screen “Shelf” (shelf):\n\n> take\n\nIt is the element “take”.', note: 'Too small.' },
    ]);
  });

  test('a note on an agreed item is followed up as it is last typed', async () => {
    const panel = await open({ review: garden() });
    const beds = panel.item(BEDS);
    await panel.button('Agree', beds).click();
    await beds.getByRole('textbox', { name: 'Note' }).fill('Use oak');
    await beds.getByRole('checkbox', { name: /^Follow up/ }).check();
    await beds.getByRole('textbox', { name: 'Note' }).fill('Use larch');
    expect((await panel.send()).addedItems).toMatchObject([{ title: `Follow up: ${BEDS}`, note: 'Use larch' }]);
  });

  test('passes axe in every theme', async () => {
    const panel = await open({ review: garden() });
    await comment(panel, panel.item(BEDS), 'first bed', 'Which?');
    await beginComment(panel, panel.item(BEDS), 'Runner', { button: 'Strike' });
    await comment(panel, panel.item(BEDS), 'daily', ' or so', { button: 'Suggest' });
    await select(panel.item(BEDS), 'south');
    await panel.button('Comment').waitFor();
    for (const theme of THEME_NAMES) {
      await applyTheme(panel.page, theme);
      expect(await axeViolations(panel.page)).toEqual([]);
    }
  });
});

describePanel('a comment in the next round', (open) => {
  const CARRIED = 'Comment on “water it”';

  /** Opens the round after the answers on a page, with the agent's reply and its version of the body. */
  async function nextRound(panel, rounds, reply, body = BODY) {
    await panel.send();
    rounds.answer(panel.draft.answers).next();
    const items = rounds.review.items.map((item) => {
      if (item.id === 'beds') return { ...item, body };
      return item.id === 'added-1' ? { ...item, reply } : item;
    });
    rounds.host.write(rounds.last, { ...rounds.review, items });
    return show(rounds);
  }

  function show({ host, last }) {
    return open({ files: Object.fromEntries(host.files().map((file) => [file, host.text(file)])), show: last });
  }

  const withOwnBody = (item) => (item.id === 'added-1' ? { ...item, body: 'On when to water.' } : item);

  async function secondRound(body) {
    const first = await open({ review: garden() });
    await comment(first, first.item(BEDS), 'water it', 'Not at noon.', { nth: 1 });
    const rounds = new Rounds(garden());
    return { rounds, panel: await nextRound(first, rounds, 'At dusk, then.', body) };
  }

  test('stands at its passage with the reply, once, and agreeing settles it', async () => {
    const { panel } = await secondRound();
    await marked(panel).toEqual(['Dig the second bed, then [water it]']);
    await textOf(panel.item(BEDS)).toMatch(/water it daily\. You, in round 1.*Not at noon\..*At dusk, then\..*Crop/);
    await panel.item(CARRIED).focus();
    await panel.page.keyboard.press('1');
    expect(await axeViolations(panel.page)).toEqual([]);
    const { responses } = await panel.send();
    expect(responses.filter(({ verdict }) => verdict !== 'unset')).toMatchObject([
      { itemId: 'added-1', verdict: 'agree' },
    ]);
  });

  test('can be answered again, and is at its passage in the third round too', async () => {
    const { panel, rounds } = await secondRound();
    await panel.button('Disagree', panel.item(CARRIED)).click();
    await panel.item(CARRIED).getByRole('textbox', { name: 'Note' }).fill('Dawn is better.');
    await panel.button('Agree', panel.item(BEDS)).last().click();
    const third = await nextRound(panel, rounds, 'At dawn.');
    await marked(third).toEqual(['Dig the second bed, then [water it]']);
    await textOf(third.item(CARRIED)).toMatch(
      /^You, in round 1 Comment water it Not at noon\. .*round 2 At dusk, then\..*Dawn is better\..*At dawn\./,
    );
  });

  test('keeps its place in the third round, though the agent has written another body', async () => {
    const { rounds } = await secondRound();
    rounds.host.write(rounds.last, { ...rounds.review, items: rounds.review.items.map(withOwnBody) });
    const third = await show(rounds.answerAll('partly').next());
    await marked(third).toEqual(['Dig the second bed, then [water it]']);
  });

  test('is reached by J, K and N in the order of the page', async () => {
    const first = await open({ review: garden() });
    for (const words of ['Runner', 'water it']) await comment(first, first.item(BEDS), words, 'Why?');
    await comment(first, first.page.locator('.brief'), 'school', 'Which?');
    const panel = await nextRound(first, new Rounds(garden()), 'So.');
    const [school, runner] = ['Comment on “school”', 'Comment on “Runner”'];
    await panel.item(school).waitFor();
    const reached = { j: [school, BEDS, CARRIED, runner], k: [CARRIED, BEDS, school], n: [BEDS, CARRIED] };
    for (const [key, titles] of Object.entries(reached)) {
      for (const title of titles) {
        await panel.page.keyboard.press(key);
        await panel.item(title).and(panel.page.locator(':focus')).waitFor();
      }
    }
  });

  test('is quoted once, with its lines, on a card of its own', async () => {
    const first = await open({ review: garden() });
    await comment(first, first.item(BEDS), '30;\ndig(', 'Too deep.');
    const panel = await nextRound(first, new Rounds(garden()), 'Now 20.');
    await panel.button('One at a time').click();
    for (const name of ['Start answering', 'Next']) await panel.button(name).click();
    const card = panel.item(`Your comment on “${BEDS}”`);
    expect((await card.innerText()).match(/30;\s+dig\(/g)).toEqual(['30;\ndig(']);
  });

  test('in the brief is not taken for the question that was scrolled to', async () => {
    const review = garden({ 'items/0/body': 'A row.\n\n'.repeat(80), 'items/0/summary': undefined });
    const first = await open({ review });
    for (const words of ['garden', 'school']) await comment(first, first.page.locator('.brief'), words, 'Which?');
    const panel = await nextRound(first, new Rounds(review), 'Ours.', review.items[0].body);
    await panel.page.setViewportSize({ width: 1300, height: 600 });
    const current = panel.page.getByRole('navigation', { name: 'Outline' }).locator('[aria-current]');
    await panel.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await textOf(current).toContain(review.items[1].title);
  });

  test('shows its words as they were when the agent has changed them', async () => {
    const { panel } = await secondRound(BODY.replace('water it daily', 'soak it at dusk'));
    await textOf(panel.item(BEDS)).toMatch(/soak it at dusk\. These words are no longer there\..*water it Not at noon/);
    await marked(panel).toEqual([]);
  });
});

describeWithShared('the published schema', () => {
  describePanel('of feedback', (open) => {
    test('takes each kind of comment', async () => {
      const panel = await open({ review: flow({ intro: `Buy seeds at the school shop.\n\n${DRAWING}` }) });
      const brief = panel.page.locator('.brief');
      await comment(panel, brief, 'Buy', 'Why?');
      await comment(panel, brief, 'seeds', ' and bulbs', { button: 'Suggest' });
      await beginComment(panel, brief, 'school', { button: 'Strike' });
      await panel.button('Comment on Sow seed').click();
      await panel.page
        .getByRole('article', { name: /Sow seed/ })
        .getByRole('textbox')
        .fill('When?');
      await panel.button('Comment on an element').click();
      await panel.button('take').click();
      await panel.page
        .getByRole('article', { name: /“take”/ })
        .getByRole('textbox')
        .fill('Too small.');
      const step = panel.item('Step pick');
      await panel.button('Agree', step).first().click();
      await step.getByRole('textbox', { name: 'Note' }).last().fill('Count them.');
      await step.getByRole('checkbox', { name: /^Follow up/ }).check();

      const feedback = await panel.send();
      expect(feedback.addedItems).toHaveLength(6);
      const validate = publishedValidator('feedback');
      expect(validate(feedback) || validate.errors).toBe(true);
    });
  });
});
