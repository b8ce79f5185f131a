import type { AnswerKey } from '../core/meaning/answers/answer-keys.ts';
import type { Layer } from '../core/schema/types.ts';
import type { SavedView } from './diagram/saved-view.ts';

/** One move in the flow: the screen that was reached, and the step and outcome that led there. */
export interface Move {
  screen: string;
  step?: string;
  outcome?: number;
  /** The outcome's label, by which it is found again after the outcomes are reordered. */
  label?: string;
}

/** A card or section that was in sight, by its selector, and how far its top was from the window's. */
export interface Place {
  landmark: string;
  top: number;
}

/** A box, or an arrow by its ends. Unlike an index, ids survive edits to the diagram. */
export type TargetRef = { node: string } | { from: string; to: string; nth?: number };

/**
 * Where the reviewer is. It holds ids, so editing the review does not move it.
 * Hosts store it as it is, so its members keep their names.
 */
export interface Position {
  mode: 'page' | 'steps';
  /** A view that replaces the questions, in either mode. */
  side?: 'finish' | 'history' | 'copies';
  /** One at a time: the question that is shown. Without one, the overview. */
  question?: AnswerKey;
  /** The question that was left for the player or a diagram, to go back to. */
  leftQuestion?: AnswerKey;
  item?: string;
  /** In a later round of a plan: the plan in its own order, in place of what changed. */
  wholePlan?: boolean;
  /** How the files of a change are drawn. */
  sideBySide?: boolean;
  hidesWhitespace?: boolean;
  wholeChange?: boolean;
  trail: Move[];
  /** The screen that the editor's cursor is in. The player shows it, and its history stays as it is. */
  cursorScreen?: string;
  /** The steps to choose between, after a tap that has several outcomes. */
  picking?: string[];
  allScreens: boolean;
  layers?: Layer[];
  diagram?: string;
  /** The diagrams that subflows were opened from. */
  diagramTrail: string[];
  /** The selected box or arrow. */
  spot?: TargetRef;
  /** The zoom and place of each diagram that has been shown, by its id. */
  views: Record<string, SavedView>;
  showChanges: boolean;
  scroll: number;
  place?: Place;
}

export const START: Position = {
  mode: 'page',
  trail: [],
  allScreens: false,
  diagramTrail: [],
  views: {},
  showChanges: true,
  scroll: 0,
};
