import type { Mermaid } from 'mermaid';
import type { RefCode } from '../core/features/view/code-excerpt.ts';
import type { FromPage, ToPage } from '../core/messages.ts';
import type { Position } from './position.ts';

/** What a host can do. Components ask this, and never which host they are in. */
export interface Capabilities {
  /** Shows a place in the review's JSON text. */
  showSource: boolean;
  /** Opens the file that a `ref` names. */
  openCode: boolean;
  /** Opens a file of a change in the editor's own diff view. */
  openDiff: boolean;
  /** Switches the page to the latest round of the chain. */
  openLatestRound: boolean;
  /** Writes the feedback file beside the review. Without this, the answers are downloaded. */
  writeFeedback: boolean;
}

/** All that the page needs from the program that shows it. */
export interface PageHost {
  can: Capabilities;
  post(message: FromPage): void;
  listen(receive: (message: ToPage) => void): void;
  /** Called only when there is a diagram to draw. `mermaid-script.ts` has the ways to load it. */
  loadMermaid(): Promise<Mermaid>;
  /** The code under a ref. It never rejects. A host that has no code leaves this out, and no ref unfolds. */
  readCode?(uri: string, ref: string): Promise<RefCode>;
  /** Where the reviewer was before a reload. */
  loadPosition(uri: string): Partial<Position> | undefined;
  savePosition(uri: string, position: Position): void;
}
