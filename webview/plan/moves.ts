// From part to part of a plan, in the order that the page shows them.
import { own } from '../../core/base/collections.ts';
import { GO_AHEAD } from '../../core/base/protocol.ts';
import { itemsById } from '../../core/meaning/review.ts';
import type { Moves } from '../form/keys.ts';
import { scrollToElement } from '../state/navigation.ts';
import type { Page } from '../state/page.ts';
import { rememberPlace, selectorOf } from '../state/place.ts';

const STOPS = 'article[data-home][data-answer^="item:"]';
/** A part is being read once its top has passed this share of the window's height. */
const READING_LINE = 0.25;

const stops = () => [...document.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.checkVisibility());

export const idOfStop = (stop: HTMLElement) => stop.dataset.answer?.slice('item:'.length) ?? '';

/** The part or comment in focus while it is in sight, and else the one that was scrolled to. */
export function currentStop(): HTMLElement | undefined {
  const focused = document.activeElement?.closest<HTMLElement>(STOPS);
  const box = focused?.getBoundingClientRect();
  if (focused && box && box.bottom > 0 && box.top < innerHeight) return focused;
  if (scrollY === 0) return undefined;
  return stops().findLast((stop) => stop.getBoundingClientRect().top <= innerHeight * READING_LINE);
}

/** The focus moves at once, so that the very next key marks this part and not the one before. */
function jumpTo(stop: HTMLElement | undefined): void {
  stop?.scrollIntoView({ block: 'start' });
  stop?.focus({ preventScroll: true });
}

export function goToPlace(page: Page, selector: string): void {
  rememberPlace(page);
  page.position.set({ side: undefined });
  scrollToElement(selector, 'start');
}

export const goToDecision = (page: Page) => goToPlace(page, selectorOf(`item:${GO_AHEAD}`));

function stopsFromHere(): { before: HTMLElement[]; after: HTMLElement[] } {
  const all = stops();
  const at = all.indexOf(currentStop() as HTMLElement);
  return { before: all.slice(0, Math.max(0, at)), after: all.slice(at + 1) };
}

export const MOVES: Moves = {
  toNeighbour(_, step) {
    const { before, after } = stopsFromHere();
    jumpTo(step > 0 ? after[0] : before.at(-1));
  },
  toNextOpen(page) {
    const { before, after } = stopsFromHere();
    const isOpen = (id: string) =>
      id !== GO_AHEAD && itemsById(page.review).has(id) && !own(page.form.state.valid.verdicts, id);
    const next = [...after, ...before].find((stop) => isOpen(idOfStop(stop)));
    if (next) jumpTo(next);
    else goToDecision(page);
  },
};
