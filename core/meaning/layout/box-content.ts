// What goes where inside a box.

import { capitalize, isBlank } from '../../base/text/words.ts';
import type { BoxKind } from '../../schema/box-kinds.ts';
import type { Box } from '../../schema/types.ts';
import { COMPONENT_WIDTH, componentHeight } from './component.ts';
import { moved } from './geometry.ts';
import { INSETS, type Shape, shapeOf } from './shapes.ts';
import { type Text, widthOf, wrap, wrapWithin } from './text.ts';
import type { BoxContent } from './types.ts';

const PADDING = { x: 10, y: 8 };
const ICON = 16;
const INDENT = ICON + 7;
const WIDTHS = [156, 196, 236];
const STOP_WIDTH = 204;
const SUBFLOW_BUTTON_HEIGHT = 24;

const NAMES: Partial<Record<BoxKind, string>> = { 'end-failed': 'Failed end', 'off-page': 'Off-page link' };
/** These kinds need no caption: the shape or icon identifies them. */
const UNCAPTIONED = new Set<BoxKind>(['process', 'start', 'end', 'decision', 'note', 'screen', 'user-action']);

export const kindName = (kind: BoxKind) => NAMES[kind] ?? capitalize(kind.replace('-', ' '));
export const boxName = ({ label, kind }: Box) => (label === undefined || isBlank(label) ? kindName(kind) : label);

export function contentOf(box: Box, widths = WIDTHS): BoxContent {
  const shape = shapeOf(box.kind);
  const hasMore = box.component || box.stop || box.subflow;
  if (shape !== 'diamond') return cardContent(box, shape, widths);
  // A diamond has no room for more than words; a box with more becomes a hexagon.
  return hasMore ? cardContent(box, 'hexagon', widths) : diamondContent(box);
}

function diamondContent(box: Box): BoxContent {
  const label = wrapWithin(boxName(box), 'label', [92, 120, 160], 3, 'middle');
  const above = box.icon ? ICON + 2 : 0;
  const inner = { width: Math.max(label.width, ICON) + 6, height: label.height + above + 4 };
  const width = Math.max(96, Math.ceil(inner.width * 1.7));
  const height = Math.max(56, Math.ceil(inner.height / (1 - inner.width / width)));
  const top = (height - label.height - above) / 2;
  const icon = box.icon && { x: (width - ICON) / 2, y: top, width: ICON, height: ICON };
  const texts = [moved(label, { x: (width - label.width) / 2, y: top + above })];
  return { shape: 'diamond', width, height, texts, icon, keys: [], rules: [] };
}

function cardContent(box: Box, shape: Shape, widths: number[]): BoxContent {
  const insets = INSETS[shape];
  const left = PADDING.x + (insets?.left ?? 0);
  const sides = left + PADDING.x + (insets?.right ?? 0);
  const hasIcon = box.icon !== undefined || box.kind !== 'process';
  const indent = hasIcon ? INDENT : 0;
  const least = Math.max(box.component ? COMPONENT_WIDTH + sides : 0, box.stop ? stopWidth(box.stop) : 0);
  const choices = widths.map((width) => Math.max(width, least));

  const limits = choices.map((width) => width - sides - indent);
  const label = wrapWithin(boxName(box), 'label', limits, 3, hasIcon ? 'start' : 'middle');
  const isPlain = UNCAPTIONED.has(box.kind) && !(box.icon && box.kind === 'user-action');
  const captioned = !isPlain && boxName(box) !== kindName(box.kind);
  const caption = wrap(captioned ? kindName(box.kind) : '', 'caption', Infinity);
  const needed = sides + indent + Math.max(label.width, caption.width);
  const fitsText = shape === 'pill' && !least && !box.subflow;
  const width = fitsText ? needed : (choices.find((choice) => choice >= needed) ?? needed);

  const top = PADDING.y + (insets?.top ?? 0);
  const heading = caption.height + label.height;
  const labelX = hasIcon ? left + indent : (width - label.width) / 2;
  const content: BoxContent = {
    shape,
    width,
    height: top + heading,
    texts: [moved(label, { x: labelX, y: top + caption.height })],
    icon: hasIcon ? { x: left, y: top + (heading - ICON) / 2, width: ICON, height: ICON } : undefined,
    keys: [],
    rules: [],
  };
  if (captioned) content.texts.unshift(moved(caption, { x: left + indent, y: top }));
  addSections(content, box, left, width - sides);
  content.height += PADDING.y + (insets?.bottom ?? 0);
  return content;
}

function stopWidth({ reason, next }: NonNullable<Box['stop']>): number {
  return widthOf(reason + next, 'detail') > 1400 ? STOP_WIDTH + 80 : STOP_WIDTH;
}

function addSections(content: BoxContent, box: Box, x: number, width: number): void {
  const take = (height: number, gap = 0) => {
    content.height += gap + height;
    return { x, y: content.height - height, width, height };
  };
  const write = (text: Text, gap = 0) => content.texts.push(moved(text, take(text.height, gap)));

  if (box.component) content.component = take(componentHeight(box.component), 8);
  if (box.stop) {
    content.rules.push(take(0, 7).y);
    write(wrap('Why it stops', 'caption', width), 6);
    write(wrap(box.stop.reason, 'detail', width));
    write(wrap('What happens next', 'caption', width), 5);
    write(wrap(box.stop.next, 'detail', width));
  }
  if (box.subflow) content.subflowButton = take(SUBFLOW_BUTTON_HEIGHT, 6);
}
