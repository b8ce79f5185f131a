import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { memoize } from '../../core/base/collections.ts';
import { type Page, PageContext, usePage } from '../state/page.ts';

/** Milliseconds without a key that count as a pause in typing. */
const PAUSE = 250;

/** One timer for all parts. */
const pauseAfter = memoize((_: Page) => new Promise((resolve) => setTimeout(resolve, PAUSE)));

const PARTS = 'article[data-home], .player, .board';

/** Looked up once for each view, since looking between two parts would lay the page out again. */
const pointersOutOfSight = memoize((_: Page) => {
  const parts = [...document.querySelectorAll<HTMLElement>(PARTS)];
  return new Set(parts.filter((part) => !isInSight(part)).map(({ dataset }) => dataset.pointer));
});

/** What has the focus takes keys, so it counts wherever it is. */
function isInSight(part: HTMLElement): boolean {
  if (part.matches(':focus-within')) return true;
  // To measure a card of a long review, the browser would lay out what it has skipped.
  if (!part.checkVisibility({ contentVisibilityAuto: true })) return false;
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

interface InSightFirstProps {
  /** The JSON pointer of the card, player or board inside. */
  pointer: string | undefined;
  children: ComponentChildren;
}

/** A part that is out of sight keeps to the view that it has until the typing pauses. Answers still reach it at once. */
export function InSightFirst({ pointer, children }: InSightFirstProps) {
  const page = usePage();
  const drawn = useRef<{ page: Page; pointer?: string; content: VNode }>(undefined);
  const [due, setDue] = useState<Page>();
  // A part that has moved in the text is drawn at once, since the editor's cursor finds it by its pointer.
  const isBehind = !!drawn.current && drawn.current.page !== page && drawn.current.pointer === pointer;
  const waits = isBehind && due !== page && pointersOutOfSight(page).has(pointer);
  useLayoutEffect(() => {
    if (!waits) return;
    let isLatest = true;
    void pauseAfter(page).then(() => isLatest && setDue(page));
    return () => {
      isLatest = false;
    };
  }, [page, waits]);

  // Preact passes over an element that it has drawn already.
  if (drawn.current && waits) return drawn.current.content;
  drawn.current = { page, pointer, content: <PageContext.Provider value={page}>{children}</PageContext.Provider> };
  return drawn.current.content;
}
