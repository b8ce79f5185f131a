// A change on the page, and its revisions.
import { ChangeRounds } from '../core/change/support.js';

export const numbered = (length, name = 'value') =>
  Array.from({ length }, (_, index) => `const ${name}${index + 1} = compute(${index + 1});\n`).join('');

export const BASE = { 'src/cache.js': numbered(60), 'src/api.js': numbered(5, 'route'), 'README.md': 'Old words.\n' };

export const NOW = {
  'src/cache.js': numbered(60).replace('compute(30)', 'remember(30)'),
  'src/api.js': `${numbered(5, 'route')}serve(everything);\n`,
  'README.md': 'New words.\n',
};

export const firstRound = (options) => new ChangeRounds(BASE).submit(NOW, options);

const filesOf = ({ host }) => Object.fromEntries(host.files().map((name) => [name, host.text(name)]));

/** `open` is what `describePanel` gives, and `rounds` a `ChangeRounds`. */
export async function openChange(open, rounds = firstRound(), options = {}) {
  const panel = await open({ files: filesOf(rounds), show: rounds.file, ...options });
  const file = (path) => panel.page.locator(`[data-path="${path}"]`);
  const line = (path, side, number) => file(path).locator(`.line[data-${side}="${number}"]`);
  return Object.assign(panel, {
    file,
    line,
    /** As `old number, new number, text` for each line that is shown. */
    linesOf: (path) =>
      file(path)
        .locator('.line')
        .evaluateAll((lines) =>
          lines.map(({ dataset, textContent }) => `${dataset.old ?? '·'} ${dataset.new ?? '·'} ${textContent}`.trim()),
        ),
    async press(...keys) {
      for (const key of keys) await panel.page.keyboard.press(key);
    },
    async comment(path, side, number, words) {
      await line(path, side, number).locator('.gutter').click();
      await panel.page.keyboard.type(words);
    },
    /** The agent hands in these files while the round is unanswered. */
    async replace(now, submitted) {
      panel.files = filesOf(rounds.submit(now, submitted));
      await panel.change(panel.files[panel.uri]);
    },
    async decide(label) {
      await panel.button(label).click();
      await panel.page.getByText('Your answers are in').waitFor();
      return Object.fromEntries(panel.feedback.responses.map(({ itemId, verdict }) => [itemId, verdict]));
    },
  });
}
