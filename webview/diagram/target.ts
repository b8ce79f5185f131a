import type { Tone } from '../../core/schema/types.ts';

/** A box by its id, or an arrow by its place in the diagram's `edges`. */
export type DiagramTarget = { node: string } | { edge: number };

export interface BoxAnswer {
  tone: Tone;
  label: string;
}

/** The mark of a box whose item an earlier round settled. */
export const SETTLED = 'answered';

/** What the review and the reviewer add to a drawing. Sets and maps are by the id of a box. */
export interface Overlay {
  pointerOf?(target: DiagramTarget): string | undefined;
  highlights?: ReadonlySet<string>;
  selected?: readonly DiagramTarget[];
  answers?: ReadonlyMap<string, BoxAnswer>;
  /** A word on a box, such as "new". */
  marks?: ReadonlyMap<string, string>;
  /** A target for each comment or proposal. */
  remarks?: readonly DiagramTarget[];
  onSelect?(target: DiagramTarget): void;
  /** Gets the `subflow` of a box. */
  onOpen?(subflow: string): void;
}

export const keyOf = (target: DiagramTarget) => ('node' in target ? `box ${target.node}` : `arrow ${target.edge}`);

export function countIn(targets: readonly DiagramTarget[] | undefined, target: DiagramTarget): number {
  return targets?.filter((other) => keyOf(other) === keyOf(target)).length ?? 0;
}

/** Makes an SVG group a button, named by its `title`. Without an action it is a picture that takes the focus. */
export function pressable(isTabStop: boolean, action?: () => void, pressed?: boolean) {
  return {
    role: action ? 'button' : 'img',
    'aria-pressed': action && pressed,
    tabindex: isTabStop ? 0 : -1,
    onClick: action,
    onKeyDown(event: KeyboardEvent) {
      if (!action || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      action();
    },
  } as const;
}
