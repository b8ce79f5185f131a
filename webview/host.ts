import type { FromPage, ToPage } from '../core/messages.ts';
import type { Position } from './state/position.ts';

/** All that differs between the panel in the editor and the exported page. */
export interface PageHost {
  /** In the editor the page can open text, and "Send" writes the file. Offline it is downloaded. */
  kind: 'editor' | 'offline';
  post(message: FromPage): void;
  listen(receive: (message: ToPage) => void): void;
  /** Where the reviewer was before a reload. */
  recall(uri: string): Partial<Position> | undefined;
  remember(uri: string, position: Position): void;
}
