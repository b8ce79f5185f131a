import type { Point, Rect, Size } from './geometry.ts';
import type { Shape } from './shapes.ts';
import type { Text } from './text.ts';

/** The way that a flow runs. */
export type Direction = 'right' | 'down';

/** What a box shows, measured from its own top left corner. */
export interface BoxContent extends Size {
  shape: Shape;
  texts: Text[];
  icon?: Rect;
  /** The mark on a table's key. */
  keys: Rect[];
  component?: Rect;
  /** The control that opens a subflow. */
  subflowButton?: Rect;
  /** How far down each dividing line is. */
  rules: number[];
}

/** `col` counts along the flow and `row` across it, within the lane. They are the box's pins where it has them. */
export interface Cell {
  lane: number;
  col: number;
  row: number;
}

export interface PlacedBox extends Rect, Cell {
  /** In the diagram's `nodes`. */
  index: number;
  outline: Point[];
  content: BoxContent;
  /** Where the content's top left corner is. A box with many arrows is larger than its content. */
  origin: Point;
}

export interface PlacedArrow {
  /** In the diagram's `edges`. */
  index: number;
  points: Point[];
  label?: Text;
}

export interface PlacedLane extends Rect {
  header: Rect;
  title: Text;
}

export interface Layout extends Size {
  direction: Direction;
  boxes: PlacedBox[];
  /** Without those that lack a box at either end. */
  arrows: PlacedArrow[];
  lanes: PlacedLane[];
  lifelines: [Point, Point][];
}

/** An arrow whose two boxes exist, by their places in `nodes`. */
export interface Link {
  index: number;
  from: number;
  to: number;
}
