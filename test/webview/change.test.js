import { expect, test } from 'vitest';
import { placeIn } from '../../core/meaning/answers/places.ts';
import { ChangeRounds, changeBetween } from '../core/change/support.js';
import { PlanRounds, planWith } from '../core/plan/support.js';
import { describePanel, textOf } from '../support/panel-suite.js';
import { axeViolations, THEME_NAMES } from '../support/themes.js';
import { BASE, firstRound, NOW, numbered, openChange } from './change-page.js';

const CACHE = 'src/cache.js';
const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const focusOf = ({ page }) =>
  expect.poll(() => page.evaluate(() => document.activeElement.closest('[data-answer]')?.ariaLabel));
const isOpen = (panel, path) => expect.poll(() => panel.file(path).locator('.file-name').getAttribute('aria-expanded'));
const between = (base, now) => new ChangeRounds(base).submit(now);

function sentComments({ feedback }) {
  return feedback.addedItems.map(({ body, note }) => {
    const { lines, quote, isGone } = placeIn(body).target;
    return [`${isGone ? 'gone ' : ''}${lines.path} ${lines.side} ${lines.from}-${lines.to}`, quote, note];
  });
}

describePanel('reading a change', (open) => {
  test('shows each edit in its context, coloured, with the changed words marked', async () => {
    const panel = await openChange(open);
    await expect
      .poll(async () => (await panel.linesOf(CACHE)).slice(2, 6))
      .toEqual([
        '29 29 const value29 = compute(29);',
        '30 · const value30 = compute(30);',
        '· 30 const value30 = remember(30);',
        '31 31 const value31 = compute(31);',
      ]);
    expect(await panel.file(CACHE).locator('mark').allInnerTexts()).toEqual(['compute', 'remember']);
    await textOf(panel.line(CACHE, 'new', 30).locator('.hljs-keyword')).toBe('const');
  });

  test('has a tree with counts and marks, which leads to each file', async () => {
    const panel = await openChange(open, firstRound(), { width: 1300 });
    const tree = panel.page.getByRole('navigation');
    await textOf(tree).toBe('Files README.md +1 −1 src/ api.js +1 cache.js +1 −1 Your decision');
    await panel.button('cache.js +1 −1: Unmarked', tree).click();
    await focusOf(panel).toBe(CACHE);
    await panel.press('3');
    await panel.button('cache.js +1 −1: Drop', tree).waitFor();
  });

  test('unfolds context, and goes side by side, also after a reload', async () => {
    const panel = await openChange(open);
    await panel.button('Show the 20 lines before').click();
    await panel.button('Show 27 lines').click();
    await panel.line(CACHE, 'new', 60).waitFor();
    expect((await panel.linesOf(CACHE))[0]).toBe('7 7 const value7 = compute(7);');
    await panel.button('Side by side').click();
    await expect.poll(() => JSON.stringify(panel.state)).toMatch(/"sideBySide":true/);
    await panel.load();
    const [was, is] = await Promise.all(['old', 'new'].map((side) => panel.line(CACHE, side, 30).boundingBox()));
    expect([is.y, is.x > was.x]).toEqual([was.y, true]);
  });

  test('hides whitespace on request, and says so where that is all', async () => {
    const panel = await openChange(open, between({ a: 'x\ny\n', b: 'x\n' }, { a: '  x\n  z\n', b: 'x \n' }));
    await panel.button('Hide whitespace').click();
    await expect.poll(() => panel.linesOf('a')).toEqual(['1 1   x', '2 · y', '· 2   z']);
    await textOf(panel.file('b')).toContain('Only whitespace has changed.');
    await textOf(panel.file('a')).toContain('Whitespace has changed here too, and is hidden.');
  });

  test('names what is left out as the review’s own', async () => {
    const rounds = new ChangeRounds(BASE);
    const { compared, files } = changeBetween(BASE, NOW);
    const change = { files, compared: { ...compared, leftOut: ['.verdict', 'docs/api.md'] } };
    rounds.result = rounds.host.service.change({ change, name: 'main', folder: '.verdict', root: '.' });
    await textOf((await openChange(open, rounds)).page.locator('.heading')).toContain('review’s own: docs/api.md.');
  });

  test('shows what the text of a line does not: its end, and characters without a shape', async () => {
    const base = { ends: 'a\n', last: 'a\n', windows: 'a\r\n' };
    const panel = await openChange(open, between(base, { ends: 'a\r\n', last: 'a\u202e', windows: 'b\r\n' }));
    await panel.line('windows', 'new', 1).waitFor();
    const marks = await panel.page
      .locator('[data-end], [data-unseen]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.end ?? dataset.unseen));
    expect(marks).toEqual(['CRLF', 'no line end', 'U+202E']);
    await textOf(panel.file('ends')).toContain('line ends were LF, are now CRLF');
  });

  test('accounts for files without lines, shows pictures, and folds a lock file', async () => {
    const version = (oid, more) => ({ oid: oid.repeat(40), mode: '100644', bytes: 9, ...more });
    const file = (path, before, after, more) => ({ path, before, after, added: 0, removed: 0, edits: [], ...more });
    const change = changeBetween({}, { 'yarn.lock': 'a\n', '<b>empty</b>': '' });
    change.files[1].folded = 'lock';
    change.files.push(
      file('logo.png', version('1', { picture: DOT }), version('2', { picture: DOT }), { isBinary: true }),
      file('run.sh', version('3', { text: 'a' }), version('3', { text: 'a', mode: '100755' }), { formerPath: 'go.sh' }),
      file('vendor', version('4', { mode: '160000' }), version('5', { mode: '160000' })),
    );
    const rounds = new ChangeRounds({});
    rounds.result = rounds.host.service.change({ change, name: 'main', folder: '.verdict', root: '.' });
    const panel = await openChange(open, rounds);
    await textOf(panel.file('<b>empty</b>')).toContain('<b>empty</b> added · empty');
    await textOf(panel.file('run.sh')).toContain('renamed from go.sh · was a plain file, is now executable');
    await textOf(panel.file('vendor')).toContain('Before: commit 444444444444. After: commit 555555555555.');
    expect(await panel.file('logo.png').getByRole('img').count()).toBe(2);
    await isOpen(panel, 'yarn.lock').toBe('false');
    await panel.button('yarn.lock').click();
    await expect.poll(() => panel.linesOf('yarn.lock')).toEqual(['· 1 a']);
  });

  test('draws only what is near, and the rest is text that a search finds', async () => {
    const now = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`f${n + 10}.js`, numbered(50, `f${n}_`)]));
    const panel = await openChange(open, between({}, now));
    await panel.line('f10.js', 'new', 1).waitFor();
    expect(await panel.page.locator('.line').count()).toBeLessThan(200);
    expect(await panel.page.evaluate(() => window.find('f39_50 '))).toBe(true);
    await panel.item('f49.js').scrollIntoViewIfNeeded();
    await panel.line('f49.js', 'new', 50).waitFor();
  });

  test('asks the editor for its diff view', async () => {
    const panel = await openChange(open);
    await panel.button('Open in the diff view', panel.file(CACHE)).click();
    await expect.poll(() => panel.posted.at(-1)).toEqual({ type: 'openDiff', uri: panel.uri, path: CACHE });
  });

  test('without its kept files it is a plain review, with the reason', async () => {
    const rounds = firstRound();
    rounds.host.write(rounds.file.replace('review.json', 'files'), '{}');
    const panel = await openChange(open, rounds);
    await textOf(panel.page.locator('.notice')).toContain('no longer holds the files that this review was made from');
    await textOf(panel.item(CACHE)).toContain('+const value30 = remember(30);');
  });
});

describePanel('answering a change', (open) => {
  test('agreeing folds a file and moves on, also from within its lines, up to the decision', async () => {
    const panel = await openChange(open);
    await panel.press('j', '1');
    await isOpen(panel, 'README.md').toBe('false');
    await focusOf(panel).toBe('src/api.js');
    await panel.press('l', '1');
    await focusOf(panel).toBe(CACHE);
    await textOf(panel.item('Your decision')).toContain('Agrees with the 1 unmarked file.');
    await panel.press('1');
    await focusOf(panel).toBe('Your decision');
    await panel.press('k', 'x');
    await isOpen(panel, CACHE).toBe('true');
    expect(new Set(Object.values(await panel.decide('Accept')))).toEqual(new Set(['agree']));
  });

  test('takes comments by click, drag and Shift, on either side', async () => {
    const panel = await openChange(open);
    const gutter = (side, number) => panel.line(CACHE, side, number).locator('.gutter');
    await panel.comment(CACHE, 'old', 30, 'Keep it.');
    await gutter('new', 31).dragTo(gutter('new', 29));
    await panel.page.keyboard.type('Dragged.');
    await gutter('new', 27).click();
    await gutter('new', 28).click({ modifiers: ['Shift'] });
    await panel.page.keyboard.type('Shifted.');
    expect(await panel.file(CACHE).locator('.comment').count()).toBe(3);
    expect(await panel.decide('Ask for changes')).toMatchObject({ 'cache-js': 'change', 'go-ahead': 'change' });
    expect(sentComments(panel).map(([where, , note]) => [where, note])).toEqual([
      [`${CACHE} old 30-30`, 'Keep it.'],
      [`${CACHE} new 29-31`, 'Dragged.'],
      [`${CACHE} new 27-28`, 'Shifted.'],
    ]);
  });

  test('takes a comment and a suggestion by keyboard alone', async () => {
    const panel = await openChange(open);
    await panel.press('j', 'j', 'j', 'l', 'c');
    await panel.page.keyboard.type('Was fine 1.');
    await panel.press('Escape', 'ArrowDown', 'Shift+ArrowDown', 's', 'ControlOrMeta+a');
    await panel.page.keyboard.type('  none();');
    await panel.decide('Ask for changes');
    expect(sentComments(panel)).toEqual([
      [`${CACHE} old 30-30`, 'const value30 = compute(30);', 'Was fine 1.'],
      [
        `${CACHE} new 30-31`,
        'const value30 = remember(30);\nconst value31 = compute(31);',
        '```suggestion\n  none();\n```',
      ],
    ]);
  });

  test('keeps a comment in sight when its file is folded', async () => {
    const panel = await openChange(open);
    await panel.comment(CACHE, 'new', 30, 'Why?');
    await panel.button(CACHE).click();
    await textOf(panel.file(CACHE)).toContain('Line 30 const value30 = remember(30);');
  });

  test('a comment follows its lines while it is typed, and is sent where they are now', async () => {
    const panel = await openChange(open);
    await panel.comment('src/api.js', 'new', 6, 'All?');
    await panel.comment(CACHE, 'new', 30, 'Wh');
    const moved = {
      'README.md': NOW['README.md'],
      'src/api.js': 'other();\n',
      'lib/c.js': numbered(25, 'x') + NOW[CACHE],
    };
    await panel.replace(moved, { renames: { 'lib/c.js': CACHE } });
    await panel.page.keyboard.type('y 1?');
    await textOf(panel.file('src/api.js')).toContain('These lines are no longer there. serve(everything);');
    for (const path of ['src/api.js', 'lib/c.js']) await panel.button('Keep my answer', panel.file(path)).click();
    await panel.decide('Ask for changes');
    expect(sentComments(panel)).toEqual([
      ['gone src/api.js new 6-6', 'serve(everything);', 'All?'],
      ['lib/c.js new 55-55', 'const value30 = remember(30);', 'Why 1?'],
    ]);
  });

  test('names a file that has left the change, whose mark holds up the decision', async () => {
    const panel = await openChange(open);
    await panel.comment('README.md', 'new', 1, 'Why?');
    await panel.replace({ ...NOW, 'README.md': BASE['README.md'] });
    await textOf(panel.page.locator('.decision')).toContain('README.md:');
  });

  test('a file that changes after it was agreed opens again, and unmarked ones that change are named', async () => {
    const panel = await openChange(open);
    await panel.press('j', '1');
    await panel.replace({ ...NOW, 'README.md': 'Other words.\n', 'src/api.js': 'other();\n', 'z.js': 'z\n' });
    await textOf(panel.item('Your decision')).toContain('Changed while this page was open: src/api.js, z.js');
    await isOpen(panel, 'README.md').toBe('true');
    expect(await panel.button('Accept').getAttribute('aria-disabled')).toBe('true');
  });
});

const STEPS = [
  ['Store', 'Remember values in `src/cache.js`.'],
  ['Serve', 'Call it from `src/api.js`, and test it in `test/api.js`.'],
  ['Purge', 'Add a job in `jobs/purge.js`.'],
];

function againstPlan() {
  const { host, file } = new PlanRounds(planWith(...STEPS)).answer();
  return new ChangeRounds(BASE, { host, plan: file }).submit(NOW);
}

function secondRound() {
  const comments = [
    { path: CACHE, from: 30, comment: 'For how long?' },
    { path: 'src/api.js', from: 6, comment: 'Not everything.' },
  ];
  const now = { ...NOW, [CACHE]: `limit(10);\n${NOW[CACHE]}` };
  return againstPlan().askForChanges({ comments }).submit(now, { notes: '## Replies\n\n- added-1: Ten minutes.\n' });
}

describePanel('a change with its plan, notes and earlier rounds', (open) => {
  test('puts what the plan does not name first, and a step’s words with its files', async () => {
    const { page } = await openChange(open, againstPlan());
    const headings = await page.locator('.change-group > h2').allInnerTexts();
    expect(headings.map((words) => words.replace(/\s+/g, ' ').trim())).toEqual([
      'Not in the plan 1',
      'Store',
      'Serve',
      'Purge',
    ]);
    await textOf(page).toContain('This matches paths, and does not judge the code.');
    await textOf(page.locator('[data-group="step.serve"]')).toMatch(/not touched: test\/api\.js.*Call it from.*\+1/);
    await textOf(page.getByRole('article', { name: 'Purge' })).toContain('None of the files that this step names');
  });

  test('a section of the notes stands above its files, and is marked by a comment in one', async () => {
    const notes = '## Remembering\n\nRead `src/cache.js`, then `src/api.js`.\n';
    const panel = await openChange(open, firstRound({ notes }));
    await textOf(panel.item('Remembering')).toMatch(/Read src\/cache\.js, then.*cache\.js \+1 −1.*api\.js \+1/);
    await textOf(panel.item('README.md')).toContain('The agent’s notes do not name this file.');
    await panel.comment('src/api.js', 'new', 6, 'All?');
    expect(await panel.page.locator('.comment').count()).toBe(1);
    expect(await panel.decide('Ask for changes')).toMatchObject({ remembering: 'change' });
  });

  test('a later round shows what is new since the last look, and what was not taken up', async () => {
    const panel = await openChange(open, secondRound());
    await textOf(panel.page.locator('.notice')).toMatch(/^Not taken up\..*src\/api\.js$/);
    await isOpen(panel, 'README.md').toBe('false');
    const changed = () => panel.file(CACHE).locator('[data-changed]').allTextContents();
    await panel.item(CACHE).scrollIntoViewIfNeeded();
    await expect.poll(changed).toEqual(['limit(10);']);
    const under = panel.line(CACHE, 'new', 31).locator('+ .line-comments');
    await textOf(under).toMatch(/For how long\?.*The agent replies Ten minutes\./);
    await panel.button('Show the whole change').click();
    await expect.poll(changed).toHaveLength(3);
    await panel.button('Resolved', under).click();
    expect(await panel.decide('Accept')).toMatchObject({ 'added-1': 'agree', 'added-2': 'unset' });
  });

  test('asks again about a resolved comment by its code, and by its place only if nothing else changed', async () => {
    const panel = await openChange(open, secondRound());
    const thread = panel.file(CACHE).locator('.line-comments');
    const edit = (from, to) => panel.replace({ ...NOW, [CACHE]: `limit(10);\n${NOW[CACHE].replace(from, to)}` });
    await panel.item(CACHE).scrollIntoViewIfNeeded();
    await panel.button('Resolved', thread).click();

    await edit('remember(30)', 'remember(30) * 2');
    await textOf(thread.locator('.notice ins')).toBe('* 2');
    await textOf(thread.locator('.notice blockquote')).toBe(
      'Comment on “cache.js:30” const value30 = remember(30) * 2; Why it is asked: Taken up',
    );

    await edit('compute(29)', 'forget(29)');
    await textOf(thread.locator('.notice ins')).toBe('forget');
    await textOf(thread.locator('.notice blockquote')).toBe(
      'Comment on “cache.js:30” In src/cache.js, line 31: const value29 = computeforget(29); ' +
        'const value30 = remember(30); const value31 = compute(31); Why it is asked: Taken up',
    );
    await textOf(thread.locator('.notice')).toMatch(/^This has moved, or what is around it.*You said: Resolved/);
  });

  test('repeats earlier answers in the words of their buttons', async () => {
    const verdicts = { 'added-1': 'change' };
    const rounds = secondRound().askForChanges({ verdicts, notes: { 'go-ahead': 'Not yet.' } });
    const panel = await openChange(open, rounds.submit({ ...NOW, [CACHE]: `limit(20);\n${NOW[CACHE]}` }));
    await textOf(panel.page).toContain('You, in round 3 Ask for changes Not yet.');
    await panel.item(CACHE).scrollIntoViewIfNeeded();
    await textOf(panel.file(CACHE).locator('.line-comments')).toContain('You, in round 3 Still open');
  });

  test.each(THEME_NAMES)('passes axe in the %s theme', async (theme) => {
    const panel = await openChange(open, secondRound(), { theme, width: 1300, height: 2200 });
    await panel.comment(CACHE, 'new', 1, 'Why ten?');
    await panel.press('Escape');
    await panel.button('Whole change').click();
    expect(await axeViolations(panel.page)).toEqual([]);
    await panel.button('Side by side').click();
    expect(await axeViolations(panel.page)).toEqual([]);
  });

  test('fits a phone', async () => {
    const { page } = await openChange(open, secondRound(), { width: 360 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
