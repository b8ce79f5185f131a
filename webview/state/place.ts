// How far the reader has scrolled. A count of pixels alone would not do: folds and drawings change the page's height.
import type { Place } from '../position.ts';
import type { Page } from './page.ts';

const SECTIONS = ['.player', '.board'];
/** The heights at which to look for a landmark, as shares of the window's. */
const PROBES = [0.25, 0.5, 0.75];

export function selectorOf(answerKey: string): string {
  return `[data-home][data-answer="${CSS.escape(answerKey)}"]`;
}

function placeAt(x: number, y: number): Place | undefined {
  const hit = document.elementFromPoint(x, y);
  const answerKey = hit?.closest('article[data-home]')?.getAttribute('data-answer');
  const landmark = answerKey ? selectorOf(answerKey) : SECTIONS.find((section) => hit?.closest(section));
  const top = landmark ? hit?.closest(landmark)?.getBoundingClientRect().top : undefined;
  return landmark && top !== undefined ? { landmark, top } : undefined;
}

/** Finish and the other side views leave the place as it was, to come back to. */
export function rememberPlace({ position }: Pick<Page, 'position'>): void {
  const sheet = document.querySelector('.sheet')?.getBoundingClientRect();
  if (position.state.side || !sheet) return;
  const places = scrollY > 0 ? PROBES.map((share) => placeAt(sheet.x + sheet.width / 3, innerHeight * share)) : [];
  position.set({ scroll: scrollY, place: places.find(Boolean) });
}

/** Gives the landmark that it has scrolled to, if the page still has it. */
export function restorePlace(scroll: number, place: Place | undefined): HTMLElement | undefined {
  scrollTo(0, scroll);
  const element = place && document.querySelector<HTMLElement>(place.landmark);
  if (!element) return undefined;
  const { top, height } = element.getBoundingClientRect();
  // It may be shorter than it was, and must still be in sight.
  scrollBy(0, top - Math.max(place.top, innerHeight / 4 - height));
  return element;
}
