// The entry of dist/agents.js. The terminal emulator is heavy, so programs load this only when they read a screen.
export { lastScreenOf } from './capture.ts';
export { agentStartedBy } from './command.ts';
export { loadProfiles } from './profiles.ts';
export { Profile } from './schema.ts';
export { Watch } from './watch.ts';
