// From the editor's cursor to its element on the page, and from a double click back to the text.
import { questionOn, questionsOf } from '../../core/meaning/answers/questions.ts';
import { edgeTargetAt } from '../../core/meaning/diagrams/targets.ts';
import type { Review } from '../../core/schema/types.ts';
import type { Position } from '../position.ts';
import { afterRender, unfold } from './navigation.ts';
import type { Page } from './page.ts';

const LINES = '/lines/';

/** The pointer of a line of a plan's Markdown, counted from 0. */
export const pointerToLine = (line: number) => `${LINES}${line}`;

/** Shows what the editor's cursor is in. It takes no focus, and tells the editor nothing. */
export function reveal({ review, position }: Page, pointer: string): void {
  if (position.state.side) return;
  position.set({ cursorScreen: undefined, ...positionFor(review, pointer, position.state) });
  afterRender(() => {
    const element = pointer.startsWith(LINES) ? elementAtLine(pointer) : nearestElement(pointer);
    if (!element) return;
    unfold(element);
    (element.closest('.board, .player') ?? element).scrollIntoView({ block: 'nearest' });
    document.querySelector('[data-revealed]')?.removeAttribute('data-revealed');
    element.setAttribute('data-revealed', '');
  });
}

function positionFor(review: Review, pointer: string, now: Position): Partial<Position> {
  const [, list, first, second, third] = pointer.split('/');
  const item = list === 'items' ? review.items[Number(first)] : undefined;
  if (item) return { item: item.id, question: questionOn(review, item.id)?.answerKey };

  const section = list === 'sections' ? review.sections?.[Number(first)] : undefined;
  if (section) return { question: questionsOf(review).find((question) => question.section === section)?.answerKey };

  const screen = list === 'flow' && first === 'screens' ? review.flow?.screens[Number(second)] : undefined;
  if (screen) return { question: undefined, cursorScreen: screen.id };

  const diagram = list === 'diagrams' ? review.diagrams?.[Number(first)] : undefined;
  if (!diagram) return list === 'items' || list === 'sections' ? {} : { question: undefined };
  const box = second === 'nodes' ? diagram.nodes[Number(third)] : undefined;
  const spot = second === 'edges' ? edgeTargetAt(diagram, Number(third)) : box && { node: box.id };
  const diagramTrail = diagram.id === now.diagram ? now.diagramTrail : [];
  return { question: undefined, diagram: diagram.id, diagramTrail, spot, item: box?.step };
}

/** The block that begins on the line, or else the last one that begins above it. */
function elementAtLine(pointer: string): Element | undefined {
  const lineOf = (other = '') => Number(other.slice(LINES.length));
  const blocks = [...document.querySelectorAll<HTMLElement>(`[data-pointer^="${LINES}"]`)];
  const above = blocks.filter(({ dataset }) => lineOf(dataset.pointer) <= lineOf(pointer));
  return above.sort((a, b) => lineOf(a.dataset.pointer) - lineOf(b.dataset.pointer)).at(-1) ?? blocks[0];
}

function nearestElement(pointer: string): Element | undefined {
  for (let outer = pointer; outer; outer = outer.slice(0, outer.lastIndexOf('/'))) {
    const matches = [...document.querySelectorAll(`[data-pointer="${CSS.escape(outer)}"]`)];
    // An item is also drawn as a box and in the player, but its own card says the most.
    const found = matches.find((element) => element.closest('[data-home]')) ?? matches[0];
    if (found) return found;
  }
  return undefined;
}

/** A double click on a field or a button belongs to that control. */
export function showSource({ host, uri }: Page, { target }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest('input, textarea, select, button, summary, a')) return;
  const pointer = target.closest('[data-pointer]')?.getAttribute('data-pointer');
  // The click has also selected a word, and the key that comments on it must not be typed into the source.
  const keepsFocus = !!target.closest('.commentable') && !getSelection()?.isCollapsed;
  if (pointer) host.post({ type: 'showSource', uri, pointer, ...(keepsFocus && { keepsFocus }) });
}
