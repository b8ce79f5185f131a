import { useLayoutEffect, useState } from 'preact/hooks';
import { type Page, usePage } from '../state/page.ts';

/** The id of the outline's entry that the reader is at, asked for again at each scroll and move. */
export function useCurrentEntry(currentId: (page: Page) => string | undefined): string | undefined {
  const page = usePage();
  const [id, setId] = useState<string>();
  useLayoutEffect(() => {
    let frame = 0;
    const update = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setId(currentId(page)));
    };
    update();
    addEventListener('scroll', update);
    const unsubscribe = page.position.subscribe(update);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', update);
      unsubscribe();
    };
  }, [page, currentId]);
  return id;
}
