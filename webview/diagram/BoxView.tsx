import { boxName, kindName } from '../../core/meaning/layout/box-content.ts';
import { wordsIn } from '../../core/meaning/layout/component.ts';
import { moved, type Point, type Rect } from '../../core/meaning/layout/geometry.ts';
import type { PlacedBox } from '../../core/meaning/layout/types.ts';
import type { DiagramNode } from '../../core/schema/types.ts';
import { Embedded } from './Embedded.tsx';
import { Glyph, glyphOf } from './glyphs.tsx';
import { INDICATOR_PITCH, Indicators, remarkIndicators, statusIndicators, Tag, tagWidth } from './Indicators.tsx';
import { outlinePath, trimPath } from './paths.ts';
import { SvgText } from './SvgText.tsx';
import { countIn, type Overlay, pressable } from './target.ts';

interface BoxProps {
  node: DiagramNode;
  box: PlacedBox;
  lane?: string;
  overlay: Overlay;
  isTabStop: boolean;
}

const RULE_INSET = 14;

export const nameOf = (node: DiagramNode) => (node.kind === 'table' ? node.label || 'Table' : boxName(node));

export function BoxView({ node, box, lane, overlay, isTabStop }: BoxProps) {
  const { pointerOf, onSelect, onOpen } = overlay;
  const { content, origin } = box;
  const target = { node: node.id };
  const isSelected = countIn(overlay.selected, target) > 0;
  const indicators = [...statusIndicators(overlay, node), ...remarkIndicators(overlay, target)];
  const mark = overlay.marks?.get(node.id);
  const summary = [nameOf(node), node.kind === 'table' ? 'Table' : kindName(node.kind), lane, mark];
  const tooltip = [...new Set([...summary, ...indicators.map(({ label }) => label)])].filter(Boolean);
  const outline = outlinePath(box.outline, content.shape === 'card' || content.shape === 'table' ? 6 : 3);
  const inset = content.shape === 'table' ? 0 : RULE_INSET;
  const rules = content.rules.map((y) => `M${origin.x + inset} ${origin.y + y}h${content.width - 2 * inset}`).join('');
  const glyph = glyphOf(node);
  const { component, subflow } = node.kind === 'table' ? {} : node;
  const places = indicatorPlaces(box, indicators.length, mark);

  return (
    <>
      <g
        class="box"
        data-box={box.index}
        data-kind={node.kind}
        data-shape={content.shape}
        data-tone={overlay.answers?.get(node.id)?.tone}
        data-highlighted={overlay.highlights?.has(node.id) || undefined}
        data-selected={isSelected || undefined}
        data-pointer={pointerOf?.(target)}
        {...pressable(isTabStop, onSelect && (() => onSelect(target)), isSelected)}
      >
        <title>{tooltip.join(' · ')}</title>
        <desc>{detailsOf(node).join(', ')}</desc>
        <path class="halo" d={outline} />
        <path class="ground" d={outline} />
        {content.shape === 'table' && <path class="table-head" d={headPath(box)} />}
        {rules && <path class="rule" d={rules} />}
        <path class="outline" d={outline + (trimPath(content.shape, box) ?? '')} />
        <g transform={`translate(${origin.x} ${origin.y})`}>
          {glyph && content.icon && <Glyph name={glyph} area={content.icon} />}
          {content.keys.map((area) => (
            <Glyph key={area.y} name="key" area={area} />
          ))}
          {content.texts.map((text, place) => (
            <SvgText key={place} text={text} />
          ))}
          {component && content.component && <Embedded block={component} area={content.component} />}
        </g>
        {mark && <Tag word={mark} from={places.mark} />}
        <Indicators indicators={indicators} from={places.indicators} />
      </g>
      {subflow && content.subflowButton && (
        <SubflowButton
          name={nameOf(node)}
          area={moved(content.subflowButton, origin)}
          isTabStop={isTabStop}
          onOpen={onOpen && (() => onOpen(subflow))}
        />
      )}
    </>
  );
}

/** What is drawn in a box besides its name, for those who cannot see it. */
function detailsOf(node: DiagramNode): string[] {
  if (node.kind === 'table')
    return node.columns.map(({ label, type, key }) => `${label}: ${type}${key ? ' (key)' : ''}`);
  const stop = node.stop ? [`Why it stops: ${node.stop.reason}`, `What happens next: ${node.stop.next}`] : [];
  return [...wordsIn(node.component), ...stop];
}

function headPath({ x, y, width, height, content }: PlacedBox): string {
  const side = (content.rules[0] ?? height) - 6;
  return `M${x} ${y + 6}q0-6 6-6h${width - 12}q6 0 6 6v${side}h${-width}z`;
}

/** Indicators sit at the ends of the top edge, clear of arrows. A diamond has them on its slopes. */
function indicatorPlaces(
  { x, y, width, height, content }: PlacedBox,
  indicators: number,
  mark = '',
): { indicators: Point; mark: Point } {
  if (content.shape !== 'diamond') return { indicators: { x: x + width - 8, y: y - 1 }, mark: { x: x + 6, y } };
  return {
    indicators: { x: x + width * 0.78 + (indicators - 1) * INDICATOR_PITCH, y: y + height * 0.22 },
    mark: { x: x + width * 0.3 - tagWidth(mark), y: y + height * 0.18 },
  };
}

interface SubflowButtonProps {
  name: string;
  area: Rect;
  isTabStop: boolean;
  onOpen?(): void;
}

function SubflowButton({ name, area, isTabStop, onOpen }: SubflowButtonProps) {
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  const word = onOpen ? 'Open' : 'Subflow';
  return (
    <g class="opener" {...pressable(isTabStop && !!onOpen, onOpen)}>
      <title>{`${word} ${name}`}</title>
      <rect {...area} rx={4} />
      <text x={onOpen ? x - 6 : x} y={y + 4}>
        {word}
      </text>
      {onOpen && <Glyph name="chevronRight" area={{ x: x + 11, y: y - 6, width: 12, height: 12 }} />}
    </g>
  );
}
