import type { State } from '../../core/agents/status/state.ts';

export const ICONS: Record<State, string> = {
  working: 'loading~spin',
  approval: 'bell-dot',
  idle: 'coffee',
  unknown: 'question',
};
