/** Selects words as a drag of the mouse would. `nth` counts from 0 among their occurrences, comments left aside. */
export function select(locator, words, nth = 0) {
  return locator.evaluate(
    (element, { words, nth }) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const characters = [];
      while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.parentElement.closest('[data-chrome]')) continue;
        characters.push(...node.data.split('').map((character, offset) => ({ character, node, offset })));
      }
      const text = characters.map(({ character }) => character).join('');
      const start = text.split(words, nth + 1).join(words).length;
      if (!text.startsWith(words, start)) throw new Error(`“${words}” is not in “${text}”.`);
      const [first, last] = [characters[start], characters[start + words.length - 1]];
      first.node.parentElement.scrollIntoView({ block: 'center' });
      document.activeElement.blur();
      getSelection().setBaseAndExtent(first.node, first.offset, last.node, last.offset + 1);
    },
    { words, nth },
  );
}

/** Selects words and begins a comment on them with "Comment", "Suggest" or "Strike". */
export async function beginComment(panel, locator, words, { nth, button = 'Comment' } = {}) {
  await select(locator, words, nth);
  await panel.button(button, panel.page.getByRole('toolbar', { name: 'Selected words' })).click();
  await panel.page.locator('textarea:focus').waitFor();
}

/** The words that have this mark, each with what stands before it in its text node. */
export function markedWords(page, name = 'commented') {
  return page.evaluate(
    (name) =>
      [...(CSS.highlights.get(name) ?? [])].map(
        (range) => `${range.startContainer.data?.slice(0, range.startOffset)}[${range}]`,
      ),
    name,
  );
}
