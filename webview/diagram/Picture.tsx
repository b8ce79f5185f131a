import { useState } from 'preact/hooks';
import { edgesOf, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import { at, type Point } from '../../core/meaning/layout/geometry.ts';
import { nextBox, type UnitVector } from '../../core/meaning/layout/neighbours.ts';
import type { Layout } from '../../core/meaning/layout/types.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { keyed } from '../ui/keyed.ts';
import { ArrowView } from './ArrowView.tsx';
import { BoxView } from './BoxView.tsx';
import { LaneLines } from './Headings.tsx';
import { linePath } from './paths.ts';
import { countIn, type Overlay } from './target.ts';

interface PictureProps {
  diagram: Diagram;
  layout: Layout;
  overlay: Overlay;
  /** An arrow key has moved the focus to what has these points. */
  onReach(points: Point[]): void;
}

export const ARROW_KEYS: Record<string, UnitVector> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Lanes, boxes and arrows. Tab stops at one box and at one of its arrows; the arrow keys reach the others. */
export function Picture({ diagram, layout, overlay, onReach }: PictureProps) {
  const [nodes, edges] = [nodesOf(diagram), edgesOf(diagram)];
  const isSelected = (node: string) => countIn(overlay.selected, { node }) > 0;
  const [visited, setVisited] = useState<{ box?: string; arrow?: number }>({});
  const current = nodes.find(({ id }) => id === visited.box) ?? nodes.find(({ id }) => isSelected(id)) ?? nodes[0];
  const currentArrow =
    layout.arrows.find(({ index }) => index === visited.arrow) ??
    layout.arrows.find(({ index }) => at(edges, index).from === current?.id) ??
    layout.arrows.find(({ index }) => at(edges, index).to === current?.id) ??
    layout.arrows[0];

  function trackFocus({ target }: FocusEvent) {
    const { box, arrow } = (target as SVGElement).dataset;
    if (box) setVisited({ box: at(nodes, Number(box)).id });
    if (arrow) setVisited({ ...visited, arrow: Number(arrow) });
  }

  function moveFocus(event: KeyboardEvent) {
    const vector = ARROW_KEYS[event.key];
    const { box, arrow } = (event.target as SVGElement).dataset;
    if (!vector || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey || !(box ?? arrow)) return;
    event.preventDefault();
    const place = layout.arrows.findIndex(({ index }) => index === Number(arrow));
    const next = box
      ? layout.boxes[nextBox(layout, Number(box), vector) ?? -1]
      : layout.arrows[place + vector.x + vector.y];
    if (!next) return;
    onReach('outline' in next ? next.outline : next.points);
    const selector = `[data-${box ? 'box' : 'arrow'}="${next.index}"]`;
    (event.currentTarget as Element).querySelector<SVGElement>(selector)?.focus();
  }

  return (
    // Chromium makes a tab stop of any SVG element that listens for the focus, unless told not to.
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the boxes and arrows within
    <g tabindex={-1} onFocusIn={trackFocus} onKeyDown={moveFocus}>
      <LaneLines layout={layout} />
      {layout.lifelines.length > 0 && (
        <path class="lifelines" d={layout.lifelines.map((line) => linePath(line)).join('')} />
      )}
      {keyed(layout.boxes, ({ index }) => at(nodes, index).id).map(([key, box]) => (
        <BoxView
          key={key}
          node={at(nodes, box.index)}
          box={box}
          lane={layout.lanes[box.lane]?.title.lines.join(' ')}
          overlay={overlay}
          isTabStop={at(nodes, box.index) === current}
        />
      ))}
      {keyed(layout.arrows, ({ index }) => `${at(edges, index).from} > ${at(edges, index).to}`).map(([key, arrow]) => (
        <ArrowView key={key} diagram={diagram} arrow={arrow} overlay={overlay} isTabStop={arrow === currentArrow} />
      ))}
    </g>
  );
}
