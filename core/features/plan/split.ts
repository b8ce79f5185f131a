// Where one part of a plan ends and the next begins.

import type { Lines } from '../../meaning/plan.ts';
import type { Block, Outline } from './outline.ts';

/** Every line of `blocks` is in one range, and so is what stands between them, such as the address of a link. */
export function rangesOf(blocks: readonly Block[], { lines, title, tokens }: Outline, end: number): Lines[] {
  const body = blocks.filter(({ kind }) => kind !== 'front matter');
  const openers = openersOf(body);
  const front = blocks.filter(({ kind }) => kind === 'front matter');
  const afterHead = (title === undefined ? front[0]?.end : tokens[0]?.map?.[1]) ?? 0;
  const starts = [afterHead, ...openers.filter((block) => block !== body[0]).map(({ start }) => start)];
  const spans = [...front, ...starts.map((start, index) => ({ start, end: starts[index + 1] ?? end }))];
  return spans.flatMap(({ start, end }) => {
    const isWritten = (line: string) => line.trim() !== '';
    const own = lines.slice(start, end);
    const first = own.findIndex(isWritten);
    return first < 0 ? [] : { from: start + first + 1, to: start + own.findLastIndex(isWritten) + 1 };
  });
}

function openersOf(blocks: Block[]): Block[] {
  const firstHeading = blocks.findIndex(({ kind }) => kind === 'heading');
  if (firstHeading < 0) return stepOpeners(blocks);
  // A list of tasks may be the whole plan, with only an appendix under a heading.
  const lead = blocks.slice(0, firstHeading);
  const tasks = lead.filter((block) => block.kind === 'entry' && /^\[[ xX]\]/.test(block.opening));
  return [...(tasks.length > 1 ? stepOpeners(lead) : []), ...sectionOpeners(blocks)];
}

/** A heading with nothing of its own to judge goes with the one below it. */
function sectionOpeners(blocks: Block[]): Block[] {
  return blocks.filter((block, index) => {
    const above = blocks[index - 1];
    return block.kind === 'heading' && !(above?.kind === 'heading' && above.level < block.level);
  });
}

/** Where there is a numbered list, bullets are details of its steps. */
function stepOpeners(blocks: Block[]): Block[] {
  const numberOf = (block: Block) => (block.kind === 'entry' ? block.number : undefined);
  const isNumbered = blocks.some((block) => numberOf(block) !== undefined);
  const isStep = (block: Block) => (isNumbered ? numberOf(block) !== undefined : block.kind === 'entry');
  const openers: Block[] = [];
  let prose: Block | undefined;
  for (const block of blocks) {
    if (isStep(block)) {
      // Prose between two steps of one list belongs to the first of them.
      if (prose && (numberOf(block) ?? 1) <= 1) openers.push(prose);
      openers.push(block);
      prose = undefined;
    } else if (block.kind === 'paragraph' && openers.length > 0) prose ??= block;
  }
  return prose ? [...openers, prose] : openers;
}
