// The titles of lanes and the names of participants, which stay visible as the diagram is panned.
import { nodesOf } from '../../core/meaning/diagrams/targets.ts';
import { at, centreOf, largest } from '../../core/meaning/layout/geometry.ts';
import { centredAt } from '../../core/meaning/layout/parts.ts';
import { wrap } from '../../core/meaning/layout/text.ts';
import type { Layout } from '../../core/meaning/layout/types.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { nameOf } from './BoxView.tsx';
import { SvgText } from './SvgText.tsx';
import { sized } from './zoom.ts';

/** Bands run on past the drawing, to the edge of the frame. */
const BLEED = 100_000;

function dividers({ lanes, direction }: Layout, length: number): string {
  return lanes
    .slice(1)
    .map(({ x, y }) => (direction === 'down' ? `M${x} 0v${length}` : `M0 ${y}h${length}`))
    .join('');
}

export function LaneLines({ layout }: { layout: Layout }) {
  return layout.lanes.length > 1 ? <path class="lane-lines" d={dividers(layout, BLEED)} /> : null;
}

function titlesDepth({ lanes, direction }: Layout): number {
  return largest(lanes.map(({ header }) => (direction === 'down' ? header.height : header.width)));
}

export function LaneTitles({ layout, scale }: { layout: Layout; scale: number }) {
  const { lanes, direction, width, height } = layout;
  if (lanes.length === 0) return null;
  const depth = titlesDepth(layout);
  const isDown = direction === 'down';
  const size = isDown ? { width, height: depth } : { width: depth, height };
  const band = isDown
    ? { x: -BLEED, y: -2, width: 2 * BLEED, height: depth + 2 }
    : { x: -2, y: -BLEED, width: depth + 2, height: 2 * BLEED };
  return (
    <svg class="lane-titles" data-direction={direction} aria-hidden="true" {...sized(size, scale)}>
      <rect class="heading-band" {...band} />
      <path class="lane-lines" d={dividers(layout, depth)} />
      {lanes.map(({ title }, lane) => (
        <SvgText key={lane} text={title} />
      ))}
    </svg>
  );
}

/** The names of a sequence's participants, shown once their boxes have scrolled out of view. */
export function Participants({ diagram, layout, scale }: { diagram: Diagram; layout: Layout; scale: number }) {
  if (layout.lifelines.length === 0) return null;
  const names = layout.boxes.map(({ index, width }) =>
    wrap(nameOf(at(nodesOf(diagram), index)), 'detail', width, 'middle'),
  );
  const height = largest(names.map((name) => name.height)) + 10;
  const start = at(at(layout.lifelines, 0), 0).y - height;
  return (
    <svg
      class="participants"
      aria-hidden="true"
      style={{ top: `${Math.floor(titlesDepth(layout) * scale)}px`, marginTop: `${start * scale}px` }}
      {...sized({ width: layout.width, height }, scale)}
    >
      <rect class="heading-band" x={-BLEED} y={-1} width={2 * BLEED} height={height + 1} />
      {layout.boxes.map((box) => (
        <SvgText key={box.index} text={centredAt(at(names, box.index), { x: centreOf(box).x, y: height / 2 })} />
      ))}
    </svg>
  );
}
