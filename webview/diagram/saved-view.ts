import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point, Size } from '../../core/meaning/layout/geometry.ts';
import type { Direction } from '../../core/meaning/layout/types.ts';

export interface View {
  /** The largest size that the canvas may have. */
  viewport: Size;
  direction: Direction;
  scale: number;
  isRotated?: boolean;
}

export interface SavedView extends View {
  scroll: Point;
}

/** Keeps a diagram's zoom and place while it is off the page, and over a reload. */
export interface ViewMemory {
  saved?: SavedView;
  save(view: SavedView): void;
}

/** A pan or a pinch changes the view at every frame, and a browser refuses to store its history that often. */
const PAUSE_MS = 300;

/** Gives a function that saves a view once it has come to rest, or when the diagram leaves the page. */
export function useSaving(memory: ViewMemory | undefined): (view: SavedView) => void {
  const waiting = useRef<{ timer: number; save(): void }>(undefined);
  function flush(): void {
    clearTimeout(waiting.current?.timer);
    waiting.current?.save();
    waiting.current = undefined;
  }
  useLayoutEffect(() => flush, []);

  return (view) => {
    clearTimeout(waiting.current?.timer);
    waiting.current = memory && { timer: window.setTimeout(flush, PAUSE_MS), save: () => memory.save(view) };
  };
}
