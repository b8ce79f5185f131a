// The small signs on the edge of a box or beside an arrow.

import { count } from '../../core/base/text/words.ts';
import type { Point } from '../../core/meaning/layout/geometry.ts';
import { widthOf } from '../../core/meaning/layout/text.ts';
import type { DiagramNode, Tone } from '../../core/schema/types.ts';
import { TONE_ICONS } from '../ui/Icon.tsx';
import type { IconName } from '../ui/icons.ts';
import { Glyph } from './glyphs.tsx';
import { type DiagramTarget, type Overlay, SETTLED, timesIn } from './target.ts';

export interface Sign {
  icon: IconName;
  label: string;
  tone?: Tone | 'highlight';
}

const RADIUS = 9;
export const SIGN_PITCH = 2 * RADIUS;

export function remarkSigns({ remarks }: Overlay, target: DiagramTarget): Sign[] {
  const times = timesIn(remarks, target);
  return times ? [{ icon: 'comment', label: count(times, 'remark') }] : [];
}

/** How a box stands in the review. The legend explains these. */
export function standingSigns({ answers, highlights, marks }: Overlay, { id, step }: DiagramNode): Sign[] {
  const signs: Sign[] = [];
  const answer = answers?.get(id);
  if (answer) signs.push({ ...answer, icon: TONE_ICONS[answer.tone] });
  else if (answers && step && marks?.get(id) !== SETTLED) signs.push({ icon: 'circleLarge', label: 'Not answered' });
  if (highlights?.has(id)) signs.push({ icon: 'starFull', label: 'Highlighted', tone: 'highlight' });
  return signs;
}

/** In a row that runs leftwards from `from`. */
export function Signs({ signs, from }: { signs: Sign[]; from: Point }) {
  return (
    <>
      {signs.map(({ icon, tone }, place) => (
        <g
          key={icon}
          class="sign"
          data-tone={tone ?? 'none'}
          transform={`translate(${from.x - place * SIGN_PITCH} ${from.y})`}
        >
          <circle r={RADIUS} />
          <Glyph name={icon} area={{ x: -8, y: -8, width: 16, height: 16 }} />
        </g>
      ))}
    </>
  );
}

export const markWidth = (word: string) => Math.ceil(widthOf(word, 'caption')) + 8;

export function Mark({ word, from }: { word: string; from: Point }) {
  const width = markWidth(word);
  return (
    <g class="mark" data-settled={word === SETTLED || undefined} transform={`translate(${from.x} ${from.y})`}>
      <rect y={-8} width={width} height={14} rx={7} />
      <text x={width / 2} y={2.5}>
        {word}
      </text>
    </g>
  );
}
