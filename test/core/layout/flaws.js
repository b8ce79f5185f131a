// What must hold for every layout, worked out from its geometry alone.
const EPSILON = 0.01;

const right = ({ x, width }) => x + width;
const bottom = ({ y, height }) => y + height;
const moved = (rect, by) => ({ ...rect, x: rect.x + by.x, y: rect.y + by.y });
const pairs = (list) => list.flatMap((one, place) => list.slice(place + 1).map((other) => [one, other]));
const overlap = (a, b) =>
  a.x < right(b) - EPSILON && b.x < right(a) - EPSILON && a.y < bottom(b) - EPSILON && b.y < bottom(a) - EPSILON;
const holds = (outer, inner) =>
  inner.x >= outer.x - EPSILON &&
  inner.y >= outer.y - EPSILON &&
  right(inner) <= right(outer) + EPSILON &&
  bottom(inner) <= bottom(outer) + EPSILON;
const letters = (text = '') => text.replace(/\s/g, '');

/** The straight stretches of an arrow, as rectangles without thickness. */
function legsOf({ points }) {
  return points.slice(1).map((to, place) => {
    const from = points[place];
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
  });
}

export function crossingsIn({ arrows }) {
  const cross = (a, b) => !a.width !== !b.width && overlap(a, b);
  return pairs(arrows.map(legsOf)).flatMap(([one, other]) => one.flatMap((a) => other.filter((b) => cross(a, b))))
    .length;
}

const sidesOf = (outline) => outline.map((corner, place) => [corner, outline[(place + 1) % outline.length]]);

function isInside(outline, { x, y }) {
  const crossed = sidesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

function isOn(outline, point) {
  const far = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  return sidesOf(outline).some(([a, b]) => far(a, point) + far(point, b) - far(a, b) < EPSILON);
}

/** The corners of a text's letters, which are lower than its lines. */
const cornersOf = (rect) => [rect.x, right(rect)].flatMap((x) => [rect.y + 2, bottom(rect) - 2].map((y) => ({ x, y })));

function* boxFlaws(diagram, layout) {
  if (layout.boxes.length !== diagram.nodes.length) yield 'a box is missing';
  for (const [a, b] of pairs(layout.boxes)) if (overlap(a, b)) yield `boxes ${a.index} and ${b.index} overlap`;
  for (const { index, content, origin, outline } of layout.boxes) {
    const parts = [...content.texts, ...content.keys, content.icon, content.component, content.subflowButton].filter(
      (part) => part?.height,
    );
    const corners = parts.flatMap((part) => cornersOf(moved(part, origin)));
    if (!corners.every((corner) => isInside(outline, corner))) yield `box ${index} clips what it holds`;
    if (pairs(parts).some(([a, b]) => overlap(a, b))) yield `the parts of box ${index} overlap`;

    const { label, stop, columns = [] } = diagram.nodes[index];
    const wanted = [label, stop?.reason, stop?.next, ...columns.flatMap((column) => [column.label, column.type])];
    const shown = content.texts.map(({ lines }) => letters(lines.join('')));
    if (!wanted.map(letters).every((words) => !words || shown.includes(words))) yield `box ${index} loses words`;
  }
}

function* arrowFlaws(diagram, layout) {
  const boxOf = (id) => layout.boxes[id ? diagram.nodes.findIndex((node) => node.id === id) : -1];
  const edges = diagram.edges ?? [];
  if (layout.arrows.length !== edges.filter(({ from, to }) => boxOf(from) && boxOf(to)).length)
    yield 'an arrow is missing';
  for (const arrow of layout.arrows) {
    const { index, points, label } = arrow;
    const [from, to] = [boxOf(edges[index].from), boxOf(edges[index].to)];
    const reaches = (box, point) =>
      diagram.kind === 'sequence' ? point.x === box.x + box.width / 2 : isOn(box.outline, point);
    if (!reaches(from, points[0]) || !reaches(to, points.at(-1))) yield `arrow ${index} misses its box`;
    if (letters(label?.lines.join('')) !== letters(edges[index].label)) yield `arrow ${index} loses words`;
    for (const [place, leg] of legsOf(arrow).entries()) {
      if (leg.width && leg.height) yield `arrow ${index} slants`;
      const isOwn = (box) => (box === from && place === 0) || (box === to && place === points.length - 2);
      const middle = { x: leg.x + leg.width / 2, y: leg.y + leg.height / 2 };
      const hit = layout.boxes.find((box) => (isOwn(box) ? isInside(box.outline, middle) : overlap(leg, box)));
      if (hit) yield `arrow ${index} passes through box ${hit.index}`;
    }
  }
  // Relationships to one key do meet.
  if (diagram.kind === 'database') return;
  const thick = (leg) => (leg.width ? { ...leg, y: leg.y - 1, height: 2 } : { ...leg, x: leg.x - 1, width: 2 });
  for (const [a, b] of pairs(layout.arrows)) {
    const runsOn = (leg) => legsOf(b).some((other) => !leg.width === !other.width && overlap(thick(leg), thick(other)));
    if (legsOf(a).some(runsOn)) yield `arrows ${a.index} and ${b.index} run on one line`;
  }
}

function* labelFlaws({ arrows, boxes, lanes }) {
  const labelled = arrows.filter(({ label }) => label);
  for (const [a, b] of pairs(labelled)) if (overlap(a.label, b.label)) yield `labels ${a.index} and ${b.index} overlap`;
  for (const { index, label } of labelled) {
    if ([...boxes, ...lanes.map(({ header }) => header)].some((rect) => overlap(rect, label)))
      yield `label ${index} is covered`;
    const through = arrows.find((other) => other.index !== index && legsOf(other).some((leg) => overlap(leg, label)));
    if (through) yield `arrow ${through.index} runs through label ${index}`;
  }
}

function* laneFlaws(diagram, { lanes, boxes }) {
  for (const [a, b] of pairs(lanes)) if (overlap(a, b)) yield 'lanes overlap';
  for (const { header, title } of lanes) if (!holds(header, title)) yield "a lane's title is clipped";
  const ids = [...new Set(diagram.lanes?.map(({ id }) => id))];
  for (const box of ids.length ? boxes : []) {
    const lane = lanes[ids.indexOf(diagram.nodes[box.index].lane)] ?? lanes[ids.length];
    if (!holds(lane, box) || overlap(lane.header, box)) yield `box ${box.index} is outside its lane`;
  }
}

function* pinFlaws(diagram, { boxes }) {
  const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const pinOf = ({ index }) => diagram.nodes[index];
  if (diagram.kind === 'sequence') {
    for (const [a, b] of pairs(boxes).filter(([a, b]) => a.lane === b.lane)) {
      if ((pinOf(a).col - pinOf(b).col) * (a.x - b.x) < 0) yield `boxes ${a.index} and ${b.index} are out of order`;
    }
    return;
  }
  for (const box of boxes) {
    const { col = box.col, row = box.row } = pinOf(box);
    const hasPin = (other) => other.lane === box.lane && pinOf(other).col === col && pinOf(other).row === row;
    const isTaken = boxes.slice(0, box.index).some(hasPin) && hasPin(box);
    if (box.col !== col || (box.row !== row && !isTaken)) yield `box ${box.index} is off its pin`;
  }
  if (!diagram.nodes.some(({ col, row }) => (col ?? row) !== undefined)) return;
  for (const [a, b] of pairs(boxes)) {
    const agrees = (cell, axis) => Math.sign(a[cell] - b[cell]) === Math.sign(middle(a)[axis] - middle(b)[axis]);
    if (!agrees('col', 'x') || (a.lane === b.lane && !agrees('row', 'y')))
      yield `boxes ${a.index} and ${b.index} are off the grid`;
  }
}

/** A line for each thing that is wrong. */
export function flawsOf(diagram, layout) {
  const drawn = [
    ...layout.boxes,
    ...layout.lanes,
    ...layout.arrows.flatMap((arrow) => [...legsOf(arrow), arrow.label ?? []].flat()),
  ];
  const sheet = { x: 0, y: 0, width: layout.width, height: layout.height };
  return [
    ...(layout.width > 0 && layout.height > 0 && drawn.every((rect) => holds(sheet, rect))
      ? []
      : ['something is off the sheet']),
    ...boxFlaws(diagram, layout),
    ...arrowFlaws(diagram, layout),
    ...labelFlaws(layout),
    ...laneFlaws(diagram, layout),
    ...pinFlaws(diagram, layout),
  ];
}
