// Participants side by side, and their messages from the top down.
import type { Sequence } from '../../schema/types.ts';
import { contentOf } from './box-content.ts';
import { at, centreOf, largest, moved, type Point, type Rect } from './geometry.ts';
import { arrowLabel, centredAt, lanesOf, linksOf, placeBox } from './parts.ts';
import { wrap } from './text.ts';
import type { Layout, Link, PlacedArrow, PlacedBox, PlacedLane } from './types.ts';

const MARGIN = 14;
const GAP = 14;
const WIDTHS = [132, 156, 196];
const LABEL_INSET = 10;
const SELF_CALL = { width: 32, height: 16, room: 130 };

export function layoutSequence(diagram: Sequence): Layout {
  const links = linksOf(diagram);
  const { boxes, bands } = lineUp(diagram);
  const hasMessages = ({ index }: PlacedBox) => links.some(({ from, to }) => from === index || to === index);
  const withLifeline = boxes.filter((box) => at(diagram.nodes, box.index).kind !== 'note' || hasMessages(box));
  const lifelineXs = withLifeline.map((box) => centreOf(box).x).sort((a, b) => a - b);

  let reached = largest(boxes.map(({ y, height }) => y + height)) + 4;
  const arrows = links.map((link) => {
    const arrow = message(link, diagram.edges?.[link.index]?.label, boxes, lifelineXs, reached + 14);
    reached = at(arrow.points, -1).y;
    return arrow;
  });

  const height = reached + 20 + MARGIN;
  const rightmost = [...boxes, ...arrows.flatMap(({ label }) => label ?? [])].map(({ x, width }) => x + width + MARGIN);
  const width = largest([...rightmost, ...bands.map((band) => band.x + band.width)], 2 * MARGIN);
  const lifelines = withLifeline.map((box): [Point, Point] => {
    const { x } = centreOf(box);
    return [
      { x, y: box.y + box.height },
      { x, y: height - MARGIN },
    ];
  });
  return {
    width,
    height,
    direction: 'down',
    boxes,
    arrows,
    lanes: bands.map((band) => ({ ...band, height })),
    lifelines,
  };
}

/** Places the participants in order of lane, then of pinned column, then as written. */
function lineUp(diagram: Sequence): { boxes: PlacedBox[]; bands: PlacedLane[] } {
  const { titles, laneOf } = lanesOf(diagram);
  const contents = diagram.nodes.map((box) => contentOf(box, WIDTHS));
  const names = titles.map((title) => wrap(title, 'heading', at(WIDTHS, 0), 'middle'));
  const headerHeight = largest(names.map(({ height }) => height + 14));
  const tallest = largest(contents.map(({ height }) => height));
  const colOf = (box: number) => at(diagram.nodes, box).col ?? box;
  const isLoose = (box: number) => Number(at(diagram.nodes, box).col === undefined);

  const boxes: PlacedBox[] = [];
  const bands: PlacedLane[] = [];
  let x = 0;
  for (let lane = 0; lane < Math.max(1, titles.length); lane++) {
    const members = [...contents.keys()].filter((box) => laneOf[box] === lane);
    const left = x;
    x += MARGIN;
    for (const box of members.sort((a, b) => colOf(a) - colOf(b) || isLoose(a) - isLoose(b))) {
      const content = at(contents, box);
      // Heads of about the same height look better exactly alike.
      const height = Math.min(tallest, content.height + 48);
      const rect = { x, y: headerHeight + MARGIN + tallest - height, width: content.width, height };
      boxes[box] = placeBox(box, content, rect, { lane, col: colOf(box), row: 0 });
      x += content.width + GAP;
    }
    const name = names[lane];
    if (!name) continue;
    x = Math.max(x, left + name.width + 2 * MARGIN);
    const header: Rect = { x: left, y: 0, width: x - left, height: headerHeight };
    bands.push({ ...header, header, title: centredAt(name, centreOf(header)) });
  }
  return { boxes, bands };
}

/** The label goes above the arrow, between the sender's lifeline and the next. A long label takes the whole arrow. */
function message(link: Link, words: string | undefined, boxes: PlacedBox[], xs: number[], top: number): PlacedArrow {
  const [from, to] = [centreOf(at(boxes, link.from)).x, centreOf(at(boxes, link.to)).x];
  const neighbour = xs[xs.indexOf(from) + (to < from ? -1 : 1)] ?? from + SELF_CALL.room;
  const roomUpTo = (x: number) => Math.abs(x - from) - 2 * LABEL_INSET;
  const text = arrowLabel(words, [roomUpTo(neighbour), roomUpTo(to)]);
  const end = text && text.width > Math.ceil(roomUpTo(neighbour)) ? to : neighbour;
  const y = top + (text ? text.height + 4 : 8);
  const across = (level: number, ...stops: number[]) => stops.map((x) => ({ x, y: level }));
  if (from !== to) {
    const label = text && centredAt(text, { x: (from + end) / 2, y: top + text.height / 2 });
    return { index: link.index, points: across(y, from, to), label };
  }
  const side = from + SELF_CALL.width;
  return {
    index: link.index,
    points: [...across(y, from, side), ...across(y + SELF_CALL.height, side, from)],
    label: text && { ...moved(text, { x: from + LABEL_INSET, y: top }), align: 'start' },
  };
}
