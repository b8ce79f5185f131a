// The boxes of a drawing: how they are found in Mermaid's SVG, and how they take comments.
import type { DrawnBox } from '../box-comments.ts';

const BOXES = [
  // The start and end of a state diagram have no name in the source.
  '.node[data-id]:not([data-ast*="[*]"], .statediagram-note)',
  '.statediagram-cluster[data-id]:not(.statediagram-region)',
  'g.actor-top[data-id]',
].join();

export function labelBoxes(svg: SVGSVGElement): void {
  for (const box of svg.querySelectorAll<SVGElement>(BOXES)) {
    const id = box.dataset.id ?? '';
    separateLines(box);
    box.dataset.box = id;
    box.dataset.boxLabel = labelOf(box) || id;
  }
  // An actor is a figure of thin lines, which are hard to hit.
  for (const actor of svg.querySelectorAll<SVGElement>('g.actor-man')) actor.style.pointerEvents = 'bounding-box';
  // A participant is drawn again at the foot of its line.
  for (const twin of svg.querySelectorAll<SVGElement>('g.actor-bottom[data-id]'))
    twin.dataset.boxTwin = twin.dataset.id;
}

/** Mermaid starts a line by its position alone, so that the words on either side would read as one. */
function separateLines(box: Element): void {
  for (const line of box.querySelectorAll('tspan[x]:not(:first-child)')) {
    const space = document.createElementNS(line.namespaceURI, 'tspan');
    space.setAttribute('font-size', '0');
    space.append(' ');
    line.before(space);
  }
  for (const text of box.querySelectorAll('text')) text.after(' ');
}

function wordsOf(...texts: Element[]): string {
  const words = texts.map((text) => text.textContent).join(' ');
  return words.replace(/\s+/g, ' ').trim();
}

/** A class or an entity goes by its name, without its members. */
function labelOf(box: Element): string {
  const text = box.querySelector('text.title, text.name') ?? box.querySelector('text');
  return text ? wordsOf(text) : '';
}

export const boxesIn = (within: Element) => [...within.querySelectorAll<SVGElement>('[data-box]')];

export function boxAt(within: Element, target: EventTarget | null): DrawnBox | undefined {
  const hit = target instanceof Element ? target.closest<SVGElement>('[data-box], [data-box-twin]') : null;
  const id = hit?.dataset.box ?? hit?.dataset.boxTwin;
  const label = boxesIn(within).find((box) => box.dataset.box === id)?.dataset.boxLabel;
  return id === undefined || label === undefined ? undefined : { id, label };
}

/** Makes the boxes buttons, or plain again without `marked`. Together they are one stop of the Tab key. */
export function offerBoxes(within: Element, marked: ReadonlySet<string> | undefined): void {
  const boxes = boxesIn(within);
  const tabStop = boxes.find((box) => box.getAttribute('tabindex') === '0') ?? boxes[0];
  for (const box of boxes) {
    const isMarked = !!marked?.has(box.dataset.box ?? '');
    box.toggleAttribute('data-marked', isMarked);
    // A screen reader reads a button's name in place of all that is in it.
    const words = wordsOf(...box.querySelectorAll('text')) || box.dataset.boxLabel;
    const attributes = {
      role: 'button',
      tabindex: box === tabStop ? '0' : '-1',
      'aria-label': `Comment on ${words}${isMarked ? ', which has a comment' : ''}`,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (marked) box.setAttribute(name, value);
      else box.removeAttribute(name);
    }
  }
}

/** Moves the focus from one box to the next or the previous. */
export function focusNeighbour(within: Element, from: Element, step: number): void {
  const boxes = boxesIn(within);
  const next = boxes.at((boxes.indexOf(from as SVGElement) + step) % boxes.length);
  for (const box of boxes) box.setAttribute('tabindex', box === next ? '0' : '-1');
  next?.focus();
}
