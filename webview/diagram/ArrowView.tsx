import { edgeLabel, edgesOf, findNode } from '../../core/meaning/diagrams/targets.ts';
import { at, boundsOf, centreOf, type Point, type Rect } from '../../core/meaning/layout/geometry.ts';
import { LABEL_PADDING, padded } from '../../core/meaning/layout/parts.ts';
import type { PlacedArrow } from '../../core/meaning/layout/types.ts';
import type { Arrow, Diagram, DiagramEdge } from '../../core/schema/types.ts';
import { Indicators, remarkIndicators } from './Indicators.tsx';
import { atTip, linePath, towards } from './paths.ts';
import { SvgText } from './SvgText.tsx';
import { countIn, type Overlay, pressable } from './target.ts';

/** Each is drawn with its tip at the origin and the line to its left. */
const ENDS = {
  solid: 'M-1 0l-7-3.5v7z',
  hollow: 'M-1 0l-8-4v8z',
  open: 'M-7.5-4L-1 0l-6.5 4',
  ring: 'M-1 0a3 3 0 0 0-6 0 3 3 0 0 0 6 0z',
  lozenge: 'M-.5 0l-4.5-3-4.5 3 4.5 3z',
  slash: 'M-4-4l-5 8',
  many: 'M0-5l-10 5 10 5',
  one: 'M-8-5v10',
};

type End = keyof typeof ENDS;
export type ArrowKind = NonNullable<Arrow['kind']> | 'many-to-one';

export const ARROWS: Record<ArrowKind, { meaning: string; tail?: End; head?: End }> = {
  sequence: { meaning: 'Then', head: 'solid' },
  conditional: { meaning: 'If', tail: 'lozenge', head: 'solid' },
  default: { meaning: 'Otherwise', tail: 'slash', head: 'solid' },
  message: { meaning: 'Message', tail: 'ring', head: 'hollow' },
  association: { meaning: 'Belongs with' },
  async: { meaning: 'Does not wait', head: 'open' },
  return: { meaning: 'Reply', head: 'open' },
  'many-to-one': { meaning: 'Many to one', tail: 'many', head: 'one' },
};

export function kindOf(diagram: Diagram, edge: DiagramEdge): ArrowKind {
  if ('cardinality' in edge) return 'many-to-one';
  // Every way out of a decision has a condition, so it needs no sign of one.
  const isObvious = edge.kind === 'conditional' && findNode(diagram, edge.from)?.kind === 'decision';
  return isObvious ? 'sequence' : (edge.kind ?? 'sequence');
}

export function ArrowLine({ kind, points }: { kind: ArrowKind; points: Point[] }) {
  const { head, tail } = ARROWS[kind];
  const end = (name: End | undefined, tip: Point, from: Point) =>
    name && <path class="arrow-end" data-end={name} d={ENDS[name]} transform={atTip(tip, from)} />;
  const [tip, beforeTip] = [at(points, -1), at(points, -2)];
  // A line that ran to the very tip would blunt it.
  const stop = head && head !== 'one' ? towards(tip, beforeTip, 2) : tip;
  return (
    <g class="arrow-line" data-kind={kind}>
      <path d={linePath([...points.slice(0, -1), stop])} />
      {end(tail, at(points, 0), at(points, 1))}
      {end(head, tip, beforeTip)}
    </g>
  );
}

interface ArrowProps {
  diagram: Diagram;
  arrow: PlacedArrow;
  overlay: Overlay;
  isTabStop: boolean;
}

export function ArrowView({ diagram, arrow, overlay, isTabStop }: ArrowProps) {
  const { points, label } = arrow;
  const { onSelect } = overlay;
  const target = { edge: arrow.index };
  const edge = at(edgesOf(diagram), arrow.index);
  const kind = kindOf(diagram, edge);
  const isNear = [edge.from, edge.to].some((node) => countIn(overlay.selected, { node }));
  const isSelected = countIn(overlay.selected, target) > 0;
  const indicators = remarkIndicators(overlay, target);
  const meaning = kind === 'sequence' ? [] : [ARROWS[kind].meaning];
  const facts = [edgeLabel(diagram, edge), ...meaning, ...indicators.map((indicator) => indicator.label)];
  return (
    <g
      class="arrow"
      data-arrow={arrow.index}
      data-near={isNear || undefined}
      data-selected={isSelected || undefined}
      data-pointer={overlay.pointerOf?.(target)}
      {...pressable(isTabStop, onSelect && (() => onSelect(target)), isSelected)}
    >
      <title>{facts.join(' · ')}</title>
      <path class="halo" d={linePath(points)} />
      <ArrowLine kind={kind} points={points} />
      {label && <rect class="label-ground" {...backgroundOf(label)} rx={3} />}
      {label && <SvgText text={label} />}
      <Indicators
        indicators={indicators}
        from={label ? { x: label.x + label.width + 6, y: label.y - 5 } : middleOf(points)}
      />
    </g>
  );
}

function backgroundOf(label: Rect): Rect {
  return { x: label.x - LABEL_PADDING.x, y: label.y - LABEL_PADDING.y, ...padded(label) };
}

function middleOf(points: Point[]): Point {
  const segment = Math.floor(points.length / 2);
  return centreOf(boundsOf(points.slice(segment - 1, segment + 1)));
}
