// Typing, in a real editor. Both ends of each measure are read from the browser's clock.
import { setTimeout as pause } from 'node:timers/promises';
import { startEditor } from '../../test/support/editor.js';
import { median, ms, row } from './measure.mjs';
import { review, reviewWithScreenshots } from './reviews.mjs';

const LETTERS = 'abcdefghijklmnopqrstu';
const FRAME = 1000 / 60;

async function keystrokeToPreview(editor, file) {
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
  return median(delays);
}

/** From the key to the end of the frame that shows it, less the wait for that frame to begin. */
async function typingNote(editor, file) {
  await editor.open(file);
  const note = (await editor.openPreview()).locator('[data-home][data-answer="item:item-500"] textarea');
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
  return median(costs);
}

export async function run() {
  const files = {
    'sixty/a.review.json': review(60, 'sixty'),
    'pictured/b.review.json': reviewWithScreenshots(),
    'thousand/c.review.json': review(1000, 'thousand'),
  };
  const editor = await startEditor({ files });
  try {
    const plain = await keystrokeToPreview(editor, 'sixty/a.review.json');
    row('Keystroke to updated preview, 60 items', ms(plain), '150 ms', plain < 150);
    row('The same with 10 MB of screenshots', ms(await keystrokeToPreview(editor, 'pictured/b.review.json')));
    const note = await typingNote(editor, 'thousand/c.review.json');
    row('A key in a note, 1,000 items', ms(note), 'a frame', note < FRAME);
  } finally {
    await editor.close();
  }
}
