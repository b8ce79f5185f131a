import { TEXT_STYLES, type Text } from '../../core/meaning/layout/text.ts';

const ANCHORS = { start: 0, middle: 0.5, end: 1 };
/** From the middle of a line to its baseline, in ems. */
const BASELINE = 0.35;

/** Text as the layout has wrapped and placed it. */
export function SvgText({ text }: { text: Text }) {
  const { size, leading } = TEXT_STYLES[text.style];
  const x = text.x + text.width * ANCHORS[text.align];
  return (
    <g class="words" data-style={text.style} font-size={size} text-anchor={text.align}>
      {text.lines.map((line, row) => (
        <text key={row} x={x} y={Math.round(text.y + (row + 0.5) * leading + size * BASELINE)}>
          {line}
        </text>
      ))}
    </g>
  );
}
