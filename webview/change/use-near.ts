import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const waiting = new WeakMap<Element, () => void>();

// In a frame, such as the editor's panel, the margin counts only if the document is named as the root.
const observer = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) if (isIntersecting) waiting.get(target)?.();
  },
  { root: document, rootMargin: '600px 0px' },
);

/** Turns true once the element has come near the window or `isNeeded` was true, and stays so. */
export function useNear(element: RefObject<Element | null>, isNeeded = false): boolean {
  const [wasNear, setNear] = useState(isNeeded);
  useLayoutEffect(() => {
    const watched = element.current;
    if (isNeeded) setNear(true);
    if (wasNear || !watched) return;
    waiting.set(watched, () => setNear(true));
    observer.observe(watched);
    return () => observer.unobserve(watched);
  }, [wasNear, isNeeded]);
  return wasNear || isNeeded;
}
