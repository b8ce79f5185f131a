// Which texts share their wording. Only texts with a rare pair of words in common are compared, so time is linear.

/** A pair of words that more texts than this have says nothing about any of them. */
const MOST_HOLDERS = 8;
const LEAST_SHARED = { ofBoth: 0.4, ofShorter: 0.6, ofHeadings: 0.6 };

export interface Likeness {
  /** Indexes into the two lists. */
  earlier: number;
  later: number;
  score: number;
}

/** Scripts that are written without spaces count by the character. */
function wordsIn(text: string): string[] {
  // As a constant, this pattern would cost every command's start 2 ms.
  const word = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+|[\p{L}\p{M}\p{N}]/gu;
  return text.toLowerCase().match(word) ?? [];
}

/** For headings, which are too short to be compared by pairs of words. */
export function shareMostWords(one: string, other: string): boolean {
  const [these, those] = [new Set(wordsIn(one)), new Set(wordsIn(other))];
  const shared = [...these].filter((word) => those.has(word)).length;
  return (2 * shared) / (these.size + those.size) >= LEAST_SHARED.ofHeadings;
}

function pairsIn(text: string): Set<string> {
  const words = wordsIn(text);
  return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}

/** The pairs of texts that are alike, most alike first. */
export function likenesses(earlier: readonly string[], later: readonly string[]): Likeness[] {
  const holders = new Map<string, number[]>();
  for (const [index, text] of earlier.entries()) {
    for (const pair of pairsIn(text)) {
      const known = holders.get(pair);
      if (known) known.push(index);
      else holders.set(pair, [index]);
    }
  }
  const weightOf = (texts: readonly number[]) => (texts.length > MOST_HOLDERS ? 0 : 1 / Math.max(1, texts.length));
  const sizes = earlier.map(() => 0);
  for (const texts of holders.values()) for (const index of texts) sizes[index] = (sizes[index] ?? 0) + weightOf(texts);

  const found = later.flatMap((text, laterIndex) => {
    const shared = new Map<number, number>();
    let size = 0;
    for (const pair of pairsIn(text)) {
      const texts = holders.get(pair) ?? [];
      const weight = weightOf(texts);
      size += weight;
      if (weight > 0) for (const index of texts) shared.set(index, (shared.get(index) ?? 0) + weight);
    }
    return [...shared].flatMap(([index, amount]) => {
      const otherSize = sizes[index] ?? 0;
      const score = (2 * amount) / (size + otherSize);
      const isAlike = score >= LEAST_SHARED.ofBoth || amount / Math.min(size, otherSize) >= LEAST_SHARED.ofShorter;
      return isAlike ? { earlier: index, later: laterIndex, score } : [];
    });
  });
  return found.sort((a, b) => b.score - a.score);
}
