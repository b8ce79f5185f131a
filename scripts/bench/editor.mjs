// Typing, in a real editor. Both ends of each measure are read from the browser's clock.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { startEditor } from '../../test/support/editor.js';
import { median, ms, row, times } from './measure.mjs';
import { review, reviewWithScreenshots } from './reviews.mjs';

const LETTERS = 'abcdefghijklmnopqrstu';
const FRAME = 1000 / 60;
const PASSES = 2;

const PLAIN = 'sixty/a.review.json';
const PICTURED = 'pictured/b.review.json';
const LONG = 'thousand/c.review.json';
/** The release that is compared names the answer by another attribute. */
const NOTE = '[data-home]:is([data-answer="item:item-500"], [data-topic="item:item-500"]) textarea';

/** For each key, the time until the frame that shows it in the preview. */
async function delaysToPreview(editor, file) {
  await editor.open(file);
  const title = (await editor.openPreview()).locator('h1[data-first]');
  await title.waitFor();
  await editor.cursorAfter('A generated review');
  await editor.page.evaluate(() =>
    addEventListener('keydown', () => Object.assign(window, { keyAt: Date.now() }), true),
  );
  await title.evaluate((heading) => {
    const note = () => requestAnimationFrame(() => Object.assign(window, { drawn: [heading.textContent, Date.now()] }));
    new MutationObserver(note).observe(heading, { subtree: true, characterData: true, childList: true });
  });
  const delays = [];
  for (const letter of LETTERS) {
    await editor.type(letter);
    let drawn;
    // Asking sooner would take the processor from what is being measured.
    while (!drawn?.[0].endsWith(letter)) drawn = await pause(700).then(() => title.evaluate(() => window.drawn));
    delays.push(drawn[1] - (await editor.page.evaluate(() => window.keyAt)));
  }
  await editor.command('File: Revert File');
  await editor.command('View: Close All Editors');
  return delays;
}

/** The median delay for each file. They take turns, so that none has the warmer server to itself. */
async function keystrokeToPreview(editor, files) {
  const delays = files.map(() => []);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, file] of files.entries()) delays[index].push(...(await delaysToPreview(editor, file)));
  }
  return delays.map(median);
}

/** From the key to the end of the frame that shows it, less the wait for that frame to begin. */
async function keyInNote(editor) {
  await editor.open(LONG);
  const note = (await editor.openPreview()).locator(NOTE);
  await note.click();
  // The editor is still colouring the file that it has just opened.
  await pause(5000);
  const type = async (_, letter) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.execCommand('insertText', false, letter);
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
  };
  const costs = [];
  for (const letter of LETTERS) costs.push(await pause(200).then(() => note.evaluate(type, letter)));
  assert.equal(await note.inputValue(), LETTERS);
  return median(costs);
}

/** Without `vsix`, the editor has the extension as it is built now. */
async function measureIn(vsix) {
  const files = { [PLAIN]: review(60, 'sixty'), [PICTURED]: reviewWithScreenshots(), [LONG]: review(1000, 'thousand') };
  const editor = await startEditor({ files, vsix });
  try {
    const [plain, pictured] = await keystrokeToPreview(editor, [PLAIN, PICTURED]);
    return { plain, pictured, note: await keyInNote(editor) };
  } finally {
    await editor.close();
  }
}

export async function run() {
  const { plain, pictured, note } = await measureIn();
  const release = process.env.VERDICT_RELEASE && (await measureIn(process.env.VERDICT_RELEASE));
  const typing = 'Keystroke to updated preview, 60 items';
  if (release) {
    const share = plain / release.plain;
    row(typing, `${ms(plain)}; the release ${ms(release.plain)}: ${times(share)}`, 'a third less', share <= 2 / 3);
  } else row(typing, `${ms(plain)}; VERDICT_RELEASE names no .vsix to compare with`);

  const pictures = (time) => `${ms(time.pictured)}: ${times(time.pictured / time.plain)} the time without`;
  const beside = (describe) => (release ? `; the release ${describe(release)}` : '');
  const withPictures = pictures({ plain, pictured }) + beside(pictures);
  row('The same with 10 MB of screenshots', withPictures, '1.3×', pictured / plain <= 1.3);
  row('A key in a note, 1,000 items', ms(note) + beside((time) => ms(time.note)), 'a frame', note < FRAME);
}
