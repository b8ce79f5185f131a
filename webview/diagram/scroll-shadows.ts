/** Tells the styles on which sides there is more to see. Some systems hide scroll bars, so a shadow shows it. */
export function updateScrollShadows(canvas: HTMLElement | null): void {
  if (!canvas) return;
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = canvas;
  const hidden = {
    left: scrollLeft,
    top: scrollTop,
    right: scrollWidth - clientWidth - scrollLeft,
    bottom: scrollHeight - clientHeight - scrollTop,
  };
  const sides = Object.entries(hidden).flatMap(([side, length]) => (length > 2 ? side : []));
  canvas.dataset.more = sides.join(' ');

  const names = canvas.querySelector<SVGElement>('.participants');
  names?.toggleAttribute(
    'data-stuck',
    scrollTop + Number.parseFloat(names.style.top) >= Number.parseFloat(names.style.marginTop),
  );
}
