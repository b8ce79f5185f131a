// The small icons and tags on the edge of a box or beside an arrow.

import { count } from '../../core/base/text/words.ts';
import type { Point } from '../../core/meaning/layout/geometry.ts';
import { widthOf } from '../../core/meaning/layout/text.ts';
import type { DiagramNode, Tone } from '../../core/schema/types.ts';
import { type IconName, TONE_ICONS } from '../ui/Icon.tsx';
import { Glyph } from './glyphs.tsx';
import { countIn, type DiagramTarget, type Overlay, SETTLED } from './target.ts';

export interface Indicator {
  icon: IconName;
  label: string;
  tone?: Tone | 'highlight';
}

const RADIUS = 9;
export const INDICATOR_PITCH = 2 * RADIUS;

export function remarkIndicators({ remarks }: Overlay, target: DiagramTarget): Indicator[] {
  const times = countIn(remarks, target);
  return times ? [{ icon: 'comment', label: count(times, 'remark') }] : [];
}

/** Whether a box is answered or highlighted. The legend explains these icons. */
export function statusIndicators({ answers, highlights, marks }: Overlay, { id, step }: DiagramNode): Indicator[] {
  const indicators: Indicator[] = [];
  const answer = answers?.get(id);
  if (answer) indicators.push({ ...answer, icon: TONE_ICONS[answer.tone] });
  else if (answers && step && marks?.get(id) !== SETTLED)
    indicators.push({ icon: 'circleLarge', label: 'Not answered' });
  if (highlights?.has(id)) indicators.push({ icon: 'starFull', label: 'Highlighted', tone: 'highlight' });
  return indicators;
}

/** Draws the icons in a row that runs leftwards from `from`. */
export function Indicators({ indicators, from }: { indicators: Indicator[]; from: Point }) {
  return indicators.map(({ icon, tone }, place) => (
    <g
      key={icon}
      class="sign"
      data-tone={tone ?? 'none'}
      transform={`translate(${from.x - place * INDICATOR_PITCH} ${from.y})`}
    >
      <circle r={RADIUS} />
      <Glyph name={icon} area={{ x: -8, y: -8, width: 16, height: 16 }} />
    </g>
  ));
}

export const tagWidth = (word: string) => Math.ceil(widthOf(word, 'caption')) + 8;

export function Tag({ word, from }: { word: string; from: Point }) {
  const width = tagWidth(word);
  return (
    <g class="mark" data-settled={word === SETTLED || undefined} transform={`translate(${from.x} ${from.y})`}>
      <rect y={-9} width={width} height={16} rx={8} />
      <text x={width / 2} y={3}>
        {word}
      </text>
    </g>
  );
}
