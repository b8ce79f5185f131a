import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import type { Layer } from '../../core/schema/types.ts';

/** One move in the flow: the screen that was reached, and the step and outcome that led there. */
export interface Move {
  screen: string;
  step?: string;
  outcome?: number;
}

/** A box, or an arrow by its ends. Ids outlast the edits that would shift an index. */
export type Spot = { node: string } | { from: string; to: string; nth?: number };

/** Where the reviewer is. It holds ids and nothing of the review's text, so typing in the editor moves none of it. */
export interface Position {
  mode: 'page' | 'steps';
  /** Laid over either mode. */
  side?: 'finish' | 'history' | 'copies';
  /** One at a time: the question that is shown. Without one, the overview. */
  question?: AnswerKey;
  item?: string;
  trail: Move[];
  /** The steps that wait for a pick, after a tap with several ways on. */
  picking?: string[];
  allScreens: boolean;
  layers?: Layer[];
  diagram?: string;
  /** The diagrams that subflows were opened from. */
  diagramTrail: string[];
  spot?: Spot;
  showChanges: boolean;
  scroll: number;
}

export const START: Position = {
  mode: 'page',
  trail: [],
  allScreens: false,
  diagramTrail: [],
  showChanges: true,
  scroll: 0,
};
