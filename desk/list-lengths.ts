/** The entries of each list under a top-level key. It builds nothing, so it reads a text that is past every limit. */
export function listLengthsIn(text: string): { key: string; offset: number; length: number }[] {
  const lists = [];
  let [depth, keyStart, keyEnd] = [0, 0, 0];
  let list: { key: string; offset: number; length: number } | undefined;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') {
      const end = endOfString(text, at);
      if (depth === 1) [keyStart, keyEnd] = [at, end];
      at = end;
    } else if (mark === '{' || mark === '[') {
      depth += 1;
      if (depth !== 2) continue;
      list = mark === '[' ? { key: text.slice(keyStart + 1, keyEnd), offset: keyStart, length: 1 } : undefined;
      if (list && lists.length < MOST_LISTS) lists.push(list);
    } else if (mark === '}' || mark === ']') depth -= 1;
    else if (mark === ',' && depth === 2 && list) list.length += 1;
  }
  return lists;
}

/** No input has more keys than this. */
const MOST_LISTS = 100;

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
