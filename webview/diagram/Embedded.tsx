import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Rect } from '../../core/meaning/layout/geometry.ts';
import type { Block } from '../../core/schema/types.ts';
import { BlockView } from '../screen/BlockView.tsx';

const LEAST_ZOOM = 0.2;

/** A block within a box. The layout can only guess its height, so it shrinks until it fits. */
export function Embedded({ block, area }: { block: Block; area: Rect }) {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = container.current;
    const inner = outer?.firstElementChild;
    if (!outer || !(inner instanceof HTMLElement)) return;
    for (let zoom = 1; zoom > LEAST_ZOOM; zoom *= 0.92) {
      inner.style.zoom = String(zoom);
      if (outer.scrollHeight <= outer.clientHeight && outer.scrollWidth <= outer.clientWidth) break;
    }
  }, [block, area.width, area.height]);

  return (
    <foreignObject {...area}>
      <div class="embedded" ref={container} inert>
        <BlockView block={block} />
      </div>
    </foreignObject>
  );
}
