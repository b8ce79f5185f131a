/** The page holds still for this long, so that the second click of a double click finds the same box. */
const DOUBLE_CLICK_MS = 400;
/** The room that the bars at the top and the foot of the page take. */
const BAR_HEIGHT = 64;

/** Scrolls towards the card under the diagram, but keeps the box or arrow that was pressed visible. */
export function scrollToSelection(): void {
  const pressed = document.activeElement;
  setTimeout(() => {
    const card = document.querySelector('.selection');
    if (!card || !pressed || pressed !== document.activeElement) return;
    const hidden = card.getBoundingClientRect().bottom - (innerHeight - BAR_HEIGHT);
    const top = Math.min(hidden, pressed.getBoundingClientRect().top - BAR_HEIGHT);
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
    if (top > 0) scrollBy({ top, behavior });
  }, DOUBLE_CLICK_MS);
}
