import { at } from './geometry.ts';

/**
 * Turns the lines of one axis into pixels. Each line is as wide as what is on it. Between two lines is a
 * margin (slot 0.5, 1.5…) that arrows only ever cross, so a label there is safe from them.
 */
export class Axis {
  private readonly before: number[];
  private readonly after: number[];
  private middles: number[] = [];

  constructor(
    readonly lines: number,
    margin: number,
  ) {
    this.before = Array.from({ length: 2 * lines - 1 }, (_, index) => (index % 2 ? margin / 2 : 2));
    this.after = [...this.before];
  }

  reserve(slot: number, before: number, after = before): void {
    this.before[2 * slot] = Math.max(at(this.before, 2 * slot), Math.ceil(before));
    this.after[2 * slot] = Math.max(at(this.after, 2 * slot), Math.ceil(after));
  }

  widen(slot: number, before: number, after: number): void {
    this.reserve(slot, at(this.before, 2 * slot) + before, at(this.after, 2 * slot) + after);
  }

  /** From the start of one slot to the end of another. */
  sizeOf(first: number, last = first): number {
    let size = 0;
    for (let index = 2 * first; index <= 2 * last; index++) size += at(this.before, index) + at(this.after, index);
    return size;
  }

  /** Fixes every position, from `origin` on, and gives the last. */
  fixPositions(origin: number): number {
    let reached = origin;
    this.middles = this.before.map((before, index) => {
      const middle = reached + before;
      reached = middle + at(this.after, index);
      return middle;
    });
    return reached;
  }

  middleOf(slot: number): number {
    return at(this.middles, 2 * slot);
  }

  endOf(slot: number): number {
    return this.middleOf(slot) + at(this.after, 2 * slot);
  }
}
