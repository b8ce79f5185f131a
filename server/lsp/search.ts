/** Whether `text` has the letters of `query` in order, as editors match what is typed. */
export function hasLetters(text: string, query: string): boolean {
  const lower = text.toLowerCase();
  let from = 0;
  return [...query.toLowerCase()].every((letter) => {
    from = lower.indexOf(letter, from) + 1;
    return from > 0;
  });
}
