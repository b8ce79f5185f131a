import { expect, test } from 'vitest';
import { describePanel, isPressed, textOf } from '../support/panel-suite.js';
import { axeViolations, THEMES } from '../support/themes.js';
import { openPlan, PLAN } from './plan-page.js';

const LONG = `# Long\n\n## Steps\n\n${Array.from({ length: 90 }, (_, n) => `Step ${n} is told in a sentence that is long enough to count for something.`).join('\n\n')}\n\n## End\n\nDone.\n`;
const KEYS = /### Keys[^#]*/.exec(PLAN)[0];
const KEYS_MOVED = PLAN.replace(KEYS, '').replace('## Cleanup', `${KEYS}## Cleanup`);
const opacityOf = (button) => expect.poll(() => button.evaluate((element) => getComputedStyle(element).opacity));
const marksOf = (panel) =>
  panel.page
    .locator('[data-mark]')
    .evaluateAll((parts) => parts.map(({ dataset }) => `${dataset.part}: ${dataset.mark}`));

describePanel('the first round of a plan', (open) => {
  test('reads as the plan, with its headings in their order and one field in all', async () => {
    const { page } = await openPlan(open, PLAN, { width: 1200 });
    const headings = await page
      .locator('main :is(h1, h2, h3)')
      .evaluateAll((all) => all.map((one) => `${one.localName} ${one.textContent}`));
    expect(headings.slice(0, 5)).toEqual(['h1 Move the cache', 'h2 Storage', 'h3 Keys', 'h2 Rollout', 'h2 Cleanup']);
    expect(await page.getByRole('textbox').count()).toBe(1);
    await textOf(page.getByRole('navigation', { name: 'Outline' })).toBe(
      'Introduction Storage Keys Rollout Cleanup Your decision',
    );
  });

  test('shows a part’s buttons only while one points at it, and keeps the mark in sight', async () => {
    const panel = await openPlan(open);
    const [agree, drop] = ['Agree', 'Drop'].map((name) => panel.button(name, panel.item('Rollout')));
    await opacityOf(agree).toBe('0');
    await panel.item('Rollout').hover();
    await opacityOf(agree).toBe('1');
    await drop.click();
    await panel.item('Storage').click();
    await opacityOf(agree).toBe('0');
    await opacityOf(drop).toBe('1');
  });

  test('shows a long part without a seam, and marks all its pieces at once', async () => {
    const panel = await openPlan(open, LONG);
    expect(await panel.item('Steps').locator('.markdown p').count()).toBe(90);
    await textOf(panel.page).not.toContain('continued');
    await panel.mark('Steps', 'Change');
    expect(await panel.decide('Go ahead')).toEqual({
      steps: 'change',
      steps_2: 'change',
      end: 'agree',
      'go-ahead': 'agree',
    });
  });

  test('marks a part "Change" with its first comment, which can be undone', async () => {
    const panel = await openPlan(open);
    await panel.comment('Storage', 'ten minutes', 'Why');
    const change = panel.button('Change', panel.item('Storage'));
    await isPressed(change).toBe(true);
    await change.click();
    await panel.item('Storage').getByRole('textbox', { name: 'Comment' }).fill('Why ten?');
    await isPressed(change).toBe(false);
    expect((await panel.decide('Go ahead')).storage).toBe('unset');
  });

  test('takes the mark away with the last comment', async () => {
    const panel = await openPlan(open);
    await panel.comment('Storage', 'ten minutes', 'Why');
    await panel.button('Remove').click();
    expect(await marksOf(panel)).toEqual([]);
  });

  test('"Go ahead" says how many unmarked parts it agrees with, and agrees with no other', async () => {
    const panel = await openPlan(open);
    await panel.mark('Cleanup', 'Drop');
    await textOf(panel.item('Your decision')).toContain('Agrees with the 4 unmarked parts.');
    await panel.page.getByLabel('Overall comment').fill('Tell support first.');
    expect(await panel.decide('Go ahead')).toEqual({
      introduction: 'agree',
      storage: 'agree',
      keys: 'agree',
      rollout: 'agree',
      cleanup: 'drop',
      'go-ahead': 'agree',
    });
    expect(panel.feedback.responses.at(-1).note).toBe('Tell support first.');
    expect(panel.draft.unsent).toBe(false);
  });

  test.each([
    [false, 'unset'],
    [true, 'agree'],
  ])('"Ask for changes" with the box checked %s sends the unmarked parts as %s', async (agreesWithRest, verdict) => {
    const panel = await openPlan(open);
    await panel.mark('Rollout', 'Change');
    expect(await panel.decide('Ask for changes', { agreesWithRest })).toMatchObject({
      storage: verdict,
      rollout: 'change',
      'go-ahead': 'change',
    });
  });

  test('does not ask for changes without saying which', async () => {
    const panel = await openPlan(open);
    await panel.button('Ask for changes').click({ force: true });
    await textOf(panel.item('Your decision')).toContain('First mark a part, or write a comment.');
    expect(panel.posted.map(({ type }) => type)).not.toContain('send');
  });

  test('agrees with nothing when the answers could not be written', async () => {
    const panel = await openPlan(open);
    const receive = panel.receive.bind(panel);
    panel.receive = (message) =>
      message.type === 'send'
        ? panel.post({ type: 'outcome', outcome: { reasons: ['The disk is full.'] } })
        : receive(message);
    await panel.button('Go ahead').click();
    await textOf(panel.page).toContain('The disk is full.');
    expect(await marksOf(panel)).toEqual([]);
    expect(await panel.button('Copy for the agent').count()).toBe(0);
  });

  test('sends nothing while an objection to an earlier wording waits, and then sends it', async () => {
    const panel = await openPlan(open);
    await panel.mark('Rollout', 'Change');
    await panel.revise(PLAN.replace('Monday', 'Friday'));
    await textOf(panel.item('Rollout')).toContain('This part has changed since you marked it “Change”.');
    await textOf(panel.item('Your decision')).toContain('Agrees with the 4 unmarked parts.');
    await panel.button('Go ahead').click({ force: true });
    expect(panel.feedback).toBe(null);
    await panel.button('Keep my answer').click();
    expect((await panel.decide('Go ahead')).rollout).toBe('change');
  });

  test('keeps a mark when a long part shrinks to one piece', async () => {
    const panel = await openPlan(open, LONG);
    await panel.mark('Steps', 'Drop');
    await panel.revise(LONG.replace(/Step 30 [^#]*/, ''));
    await panel.button('Keep my answer', panel.item('Steps')).click();
    expect(await panel.decide('Go ahead')).toEqual({ steps: 'drop', end: 'agree', 'go-ahead': 'agree' });
  });

  test('keeps the overall comment through an edit, and names the unmarked parts that were edited', async () => {
    const panel = await openPlan(open);
    await panel.page.getByLabel('Overall comment').fill('Fine.');
    await panel.revise(PLAN.replace('Monday', 'Friday'));
    await textOf(panel.item('Your decision')).toContain('Edited while this page was open: Rollout');
    await panel.decide('Go ahead');
    expect(panel.feedback.responses.at(-1).note).toBe('Fine.');
  });

  test('names a part that was removed or moved while the page was open', async () => {
    const panel = await openPlan(open);
    await panel.mark('Keys', 'Agree');
    await panel.revise(PLAN.replace('## Storage', '## Store'));
    await textOf(panel.item('Your decision')).toMatch(/Edited while this page was open: Store Go ahead/);
    await panel.revise(KEYS_MOVED.replace(/## Cleanup[^#]*/, ''));
    await textOf(panel.item('Your decision')).toContain(
      'Moved while this page was open: Keys Removed while this page was open: Cleanup',
    );
  });

  test('keeps a comment and a note with their part when its number passes to another', async () => {
    const [order, dig, plant] = ['Order seeds from the shop.', 'Dig along the south wall.', 'Plant beans in two rows.'];
    const steps = (...texts) => texts.map((text, index) => `## Step ${index + 1}\n\n${text}\n`).join('\n');
    const panel = await openPlan(open, steps(dig, plant));
    await panel.comment('Step 2', 'two rows', 'Three.');
    await panel.revise(steps(order, dig, plant));
    await textOf(panel.item('Step 3').locator('.comment')).toContain('two rows');
    await panel.revise(steps(order, dig));
    await textOf(panel.page).toContain('The review no longer has this.');
    expect(await panel.page.locator('.part :is(.comment, .notice)').count()).toBe(0);
    await panel.button('Discard').click();
    await panel.decide('Ask for changes');
    expect(panel.feedback.addedItems).toMatchObject([{ body: expect.stringContaining('(step-2)'), note: 'Three.' }]);
  });

  test('copies the answers for a chat, also after a reload, but not once they are changed', async () => {
    const panel = await openPlan(open);
    await panel.comment('Storage', 'ten minutes', 'Too long.');
    await panel.decide('Ask for changes');
    await textOf(panel.item('Your decision')).toContain('No agent was waiting.');
    await panel.load();
    await panel.page.evaluate(() => {
      const writeText = (text) => Object.assign(window, { copied: text });
      Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
    });
    await panel.button('Copy for the agent').click();
    const copied = await panel.page.evaluate(() => window.copied);
    expect(copied).toMatch(/Do not start yet[\s\S]*\| ten minutes\n *> Too long\.[\s\S]*## Replies\n- added-1: /);
    await panel.mark('Cleanup', 'Drop');
    await textOf(panel.item('Your decision')).toContain('You have changed your answers since you sent them.');
    expect(await panel.button('Copy for the agent').count()).toBe(0);
  });

  test('is marked by keys alone', async () => {
    const panel = await openPlan(open);
    for (const key of ['j', '1', 'j', 'j', '3', 'k', '2', '0', 'n', '1']) await panel.page.keyboard.press(key);
    await expect.poll(() => marksOf(panel)).toEqual(['introduction: agree', 'keys: drop', 'rollout: agree']);
  });

  test('links each block with its line of the Markdown, both ways', async () => {
    const panel = await openPlan(open);
    const line = PLAN.split('\n').indexOf('2. Hash the query.');
    await panel.page.getByText('Hash the query.').dblclick();
    await expect.poll(() => panel.posted.at(-1)).toMatchObject({ type: 'showSource', pointer: `/lines/${line}` });
    await panel.post({ type: 'reveal', pointer: `/lines/${line + 2}` });
    await textOf(panel.page.locator('[data-revealed]')).toBe('Add the version.');
  });

  test('is shown as any review, with the reason, when its text is gone', async () => {
    const panel = await openPlan(open);
    delete panel.files['rounds/plan-1.plan.md'];
    await panel.change(panel.files[panel.uri]);
    await textOf(panel.page.locator('.notice')).toContain('plan-1.plan.md');
    await textOf(panel.item('Rollout')).toContain('Turn it on for everyone on Monday.');
  });
});

describePanel('a later round of a plan', (open) => {
  const REVISED = `${PLAN.replace('ten minutes', '**one** minute').replace('2. Hash the query.\n3.', '2.')}\n## Replies\n\n- added-1: Shortened.\n`;
  const groupsOf = ({ page }) =>
    page
      .locator('[data-group]')
      .evaluateAll((groups) =>
        groups.map((group) => [group.ariaLabel, ...[...group.querySelectorAll('.part')].map((part) => part.ariaLabel)]),
      );

  async function secondRound(options, revised = REVISED) {
    const panel = await openPlan(open, PLAN, options);
    await panel.comment('Storage', 'ten minutes', 'Too long.');
    await panel.comment('Rollout', 'everyone', 'Start small.');
    await panel.decide('Ask for changes', { agreesWithRest: true });
    await panel.revise(revised);
    return panel;
  }

  test('opens on what was not taken up, then the rest, with what is agreed folded', async () => {
    const panel = await secondRound();
    expect(await groupsOf(panel)).toEqual([
      ['Not taken up', 'Rollout'],
      ['Taken up', 'Storage'],
      ['Changed', 'Keys'],
      ['Agreed and unchanged', 'Introduction', 'Cleanup'],
    ]);
    expect(await panel.page.getByText('Delete the old module.').isVisible()).toBe(false);
    await panel.button('Whole plan').click();
    await textOf(panel.page.locator('.parts')).toMatch(/^We move.*Storage.*Keys.*Rollout.*Delete the old module/);
    expect(await panel.page.locator('del, ins').count()).toBe(0);
  });

  test('shows a comment with its reply, under the changed words as rendered text', async () => {
    const storage = (await secondRound()).item('Storage');
    expect(await storage.locator('del').allTextContents()).toEqual(['ten minutes']);
    expect(await storage.locator('strong ins').allTextContents()).toEqual(['one']);
    await textOf(storage.locator('[data-block]:has(del) + .comments')).toMatch(
      /no longer there.*ten minutes Too long\. The agent replies Shortened\./,
    );
  });

  test('shows in its history what was said, with the parts that were simply agreed folded', async () => {
    const panel = await secondRound();
    await panel.button('History').click();
    const round = panel.page.getByRole('region', { name: 'Round 1' });
    await textOf(round).toMatch(/Storage Change Rollout Change .*Start small\. 3 more agreed$/);
  });

  test('quotes only words that the plan still has', async () => {
    const panel = await secondRound();
    await panel.item('Storage').locator('[data-block]:has(del)').focus();
    await panel.page.keyboard.press('c');
    await textOf(panel.item('Storage').locator('.comment:focus-within .passage')).toBe(
      'Entries live in Redis for one minute.',
    );
  });

  test('"Go ahead" never agrees with what was not taken up', async () => {
    const panel = await secondRound();
    await textOf(panel.item('Your decision')).toContain('What was not taken up stays open: 1 point.');
    expect(await panel.decide('Go ahead')).toEqual({
      storage: 'agree',
      'added-1': 'agree',
      keys: 'agree',
      rollout: 'unset',
      'added-2': 'unset',
      'go-ahead': 'agree',
    });
  });

  test('keeps a comment open through a third round, with the whole exchange', async () => {
    const panel = await secondRound();
    await panel.button('Still open', panel.item('Storage')).click();
    await panel.item('Storage').getByRole('textbox').fill('Still too long.');
    await panel.button('Resolved', panel.item('Rollout')).click();
    expect(await panel.decide('Ask for changes', { agreesWithRest: true })).toMatchObject({
      storage: 'change',
      'added-1': 'change',
      rollout: 'agree',
      'added-2': 'agree',
    });
    await panel.revise(REVISED.replace('**one** minute', 'a second').replace('Shortened.', 'A second now.'));
    expect((await groupsOf(panel))[0]).toEqual(['Taken up', 'Storage']);
    await textOf(panel.item('Storage')).toMatch(/Too long\..*Shortened\..*Still too long\..*A second now\./);
  });

  test('opens a part’s comments again when its "Agree" is taken back', async () => {
    const panel = await secondRound();
    await panel.mark('Rollout', 'Agree');
    await isPressed(panel.button('Resolved', panel.item('Rollout'))).toBe(true);
    await panel.mark('Rollout', 'Change');
    expect(await panel.decide('Go ahead')).toMatchObject({ rollout: 'change', 'added-2': 'unset' });
  });

  test('does not agree with how a comment was taken up in a part that is objected to', async () => {
    const panel = await secondRound();
    await panel.mark('Storage', 'Change');
    expect(await panel.decide('Ask for changes', { agreesWithRest: true })).toMatchObject({ 'added-1': 'unset' });
  });

  test('counts an overall comment that was not taken up, and asks for it again', async () => {
    const panel = await openPlan(open);
    await panel.page.getByLabel('Overall comment').fill('Halve it.');
    await panel.decide('Ask for changes', { agreesWithRest: true });
    await panel.revise(PLAN.replace('## Rollout', '\n## Rollout'));
    await textOf(panel.item('Your decision')).toContain('What was not taken up stays open: 1 point.');
    expect(await panel.decide('Ask for changes')).toEqual({ 'go-ahead': 'change' });
  });

  test('says where a part has moved from, and what the plan was called', async () => {
    const panel = await secondRound({}, KEYS_MOVED.replace('# Move the cache', '# A cache'));
    await textOf(panel.item('Keys')).toContain('Moved from “Storage” to “Rollout”');
    await textOf(panel.page).toContain('It was called “Move the cache”.');
  });

  test('shows a task that was ticked', async () => {
    const panel = await openPlan(open, `${PLAN}\n- [ ] Back up\n- [ ] Tell support\n`);
    await panel.decide('Go ahead');
    await panel.revise(`${PLAN}\n- [x] Back up\n- [ ] Tell support\n`);
    await textOf(panel.item('Cleanup').locator('ul')).toBe('Back up (now ticked) Tell support');
  });

  test('shows a change until it has been answered', async () => {
    const second = `${PLAN.replace('old module', 'old database')}\n## Alarms\n\nPage whoever is on call.\n`;
    const panel = await secondRound({}, second.replace('Hash', 'Sort'));
    await panel.mark('Keys', 'Agree');
    await panel.decide('Ask for changes');
    await panel.revise(second.replace('Hash the query', 'Sort the words'));
    expect(await panel.item('Cleanup').locator('del, ins').allTextContents()).toEqual(['module', 'database']);
    expect(await panel.item('Keys').locator('del, ins').allTextContents()).toEqual(['query', 'words']);
    await textOf(panel.item('Alarms')).toContain('Alarms New');
  });

  test('takes a comment on a part that was agreed', async () => {
    const panel = await secondRound();
    await panel.page.locator('summary', { hasText: 'Cleanup' }).click();
    await panel.comment('Cleanup', 'old module', 'Keep it a week.');
    await panel.decide('Ask for changes');
    await panel.revise(REVISED.replace('old module.', 'old module after a week.'));
    await textOf(panel.page.getByRole('region', { name: 'Taken up', exact: true })).toContain('Keep it a week.');
  });

  test('shows a removed part as it was, and a new one as new', async () => {
    const panel = await secondRound({}, PLAN.replace(/## Cleanup[^#]*/, '## Alarms\n\nPage whoever is on call.\n'));
    await textOf(panel.item('Cleanup')).toMatch(/Cleanup Removed .* Delete the old module\./);
    await textOf(panel.item('Alarms')).toContain('Alarms New Page whoever');
  });

  test('folds the long stretches of a part that did not change', async () => {
    const panel = await openPlan(open, LONG);
    await panel.decide('Go ahead');
    await panel.revise(LONG.replace('Step 40 is told', 'Step 40 is sung'));
    await textOf(panel.item('Steps').locator('.commentable')).toMatch(
      /^Steps 40 unchanged blocks Step 40 is told ?sung .{40,80} 49 unchanged blocks$/,
    );
  });

  test.each(Object.keys(THEMES))('passes axe in the %s theme, in both views', async (theme) => {
    const panel = await secondRound({ theme, width: 1200 });
    await panel.mark('Keys', 'Drop');
    expect(await axeViolations(panel.page)).toEqual([]);
    await panel.button('Whole plan').click();
    expect(await axeViolations(panel.page)).toEqual([]);
  });

  test('fits a phone', async () => {
    const { page } = await secondRound({ width: 360 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
