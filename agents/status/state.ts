export type State = 'working' | 'approval' | 'idle' | 'unknown';

export interface Status {
  state: State;
  /** What the agent asks, while it waits for approval. */
  question?: string;
  /** The answers that it offers. */
  choices?: string[];
  lastWords?: string;
}

export const STATE_IN_WORDS: Record<State, string> = {
  working: 'working',
  approval: 'waiting for approval',
  idle: 'idle',
  unknown: 'unknown',
};
