import { createContext } from 'preact';

/** A box of a Mermaid drawing. Its `id` is the one in the Mermaid source, so it outlasts a redraw. */
export interface DrawnBox {
  id: string;
  label: string;
}

export interface BoxCommenting {
  /** The ids of the boxes that have a comment. */
  marked: ReadonlySet<string>;
  /** `block` is the `[data-block]` element that holds the drawing. */
  comment(box: DrawnBox, block: Element): void;
}

/** Where this is provided, the boxes of a Mermaid drawing take comments. */
export const BoxComments = createContext<BoxCommenting | undefined>(undefined);
