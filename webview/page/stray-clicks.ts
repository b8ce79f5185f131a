const CONTROLS = 'button, summary, a, input, [role="button"]';

/**
 * A click may move the page, and the second half of a double click then lands on something that nobody aimed at.
 * That could give an answer, so it is dropped.
 */
export function dropStrayClicks(signal: AbortSignal): void {
  let aimedAt: Element | null = null;

  function onClick(event: MouseEvent) {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (event.detail === 1) aimedAt = control;
    else if (event.detail > 1 && control !== aimedAt) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  document.addEventListener('click', onClick, { signal, capture: true });
  document.addEventListener('dblclick', onClick, { signal, capture: true });
}
