import type { State } from '../../agents/status/state.ts';

export const ICONS: Record<State, string> = {
  working: 'loading~spin',
  approval: 'bell-dot',
  idle: 'coffee',
  unknown: 'question',
};
