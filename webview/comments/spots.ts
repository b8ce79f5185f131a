// Where on the page a comment's target is.
import { locate, type Span, withoutSpace } from '../../core/base/text/anchor.ts';
import type { Target } from '../../core/meaning/answers/places.ts';
import type { DrawnBox } from '../text/box-comments.ts';
import { rangesAt, textIn } from './page-text.ts';

/** A block of text. The blocks of a screen are named by the same attribute. */
export const BLOCK = '[data-block][tabindex]';

export interface Spot {
  /** The block that the comment stands after. Without one, it stands at the end. */
  block?: string;
  ranges: Range[];
  box?: string;
  element?: Element;
  isLost: boolean;
}

export function spotOf(scope: Element, target: Target): Spot {
  if (target.box !== undefined) return boxSpot(scope, target);
  if (target.element === undefined) return wordsSpot(scope, target);
  const element = scope.querySelector(`[data-element="${CSS.escape(target.element)}"]`) ?? undefined;
  return { ranges: [], element, isLost: !element };
}

function blockOf(node: Node | undefined): string | undefined {
  const element = node instanceof Element ? node : node?.parentElement;
  return element?.closest<HTMLElement>(BLOCK)?.dataset.block;
}

function wordsSpot(scope: Element, target: Target): Spot {
  const text = textIn(scope);
  const rangesOf = (span: Span | undefined) => (span ? rangesAt(scope, span) : []);
  const ranges = rangesOf(locate(target, text));
  if (ranges.length > 0) return { block: blockOf(ranges.at(-1)?.endContainer), ranges, isLost: false };

  // Words that are gone mark nothing, but their comment stays near what stood around them.
  const [before, after] = [target.before, target.after].map((quote = '') => rangesOf(locate({ quote }, text)));
  const neighbours = [blockOf(before?.at(-1)?.endContainer), blockOf(after?.[0]?.startContainer)];
  return { block: blockThatHad(scope, target) ?? neighbours[1] ?? neighbours[0], ranges, isLost: true };
}

/** Where the text shows its changes: the one block whose earlier version had the words. */
function blockThatHad(scope: Element, { quote }: Target): string | undefined {
  const lastLine = withoutSpace(quote.trim().split('\n').at(-1) ?? '');
  const had = [...scope.querySelectorAll(`${BLOCK}:has(del, [data-change="removed"])`)].filter((block) => {
    const earlier = block.cloneNode(true) as Element;
    for (const added of earlier.querySelectorAll('ins, [data-change="added"]')) added.remove();
    return withoutSpace(earlier.textContent ?? '').includes(lastLine);
  });
  return had.length === 1 ? blockOf(had[0]) : undefined;
}

function boxesLabelled(scope: Element, label: string): SVGElement[] {
  const boxes = [...scope.querySelectorAll<SVGElement>('[data-box]')];
  const isOwn = (box: Element) => !box.closest('dialog') && !!box.closest(BLOCK);
  return boxes.filter((box) => box.dataset.boxLabel === label && isOwn(box));
}

function boxSpot(scope: Element, { box: id, quote, occurrence = { number: 1, of: 1 } }: Target): Spot {
  // A folded drawing is not drawn. A comment that stands after it opens the fold, and then finds its box.
  const waiting = scope.querySelector(`${BLOCK} .drawing-wait`);
  if (waiting) return { block: blockOf(waiting), ranges: [], isLost: false };
  const labelled = boxesLabelled(scope, quote);
  const same = labelled.filter((box) => box.dataset.box === id);
  const candidates = same.length > 0 ? same : labelled;
  const box = candidates.length === occurrence.of ? candidates[occurrence.number - 1] : undefined;
  return { block: blockOf(box), ranges: [], box: box?.dataset.box, isLost: !box };
}

/** Several drawings may have the same box. */
export function targetOfBox(scope: Element, { id, label }: DrawnBox, block: Element): Target {
  const same = boxesLabelled(scope, label).filter((box) => box.dataset.box === id);
  const occurrence = { number: same.findIndex((box) => block.contains(box)) + 1, of: same.length };
  return { quote: label, box: id, occurrence: same.length > 1 ? occurrence : undefined };
}

export function isAt({ ranges }: Spot, { clientX: x, clientY: y }: MouseEvent): boolean {
  const rectangles = ranges.flatMap((range) => [...range.getClientRects()]);
  return rectangles.some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
}
