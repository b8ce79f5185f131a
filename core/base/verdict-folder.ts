// The folder that Verdict keeps at the top of a project, and how a command meets an editor in it.

export const VERDICT_FOLDER = '.verdict';

/**
 * A command that waits writes `NAME.ask` in this folder, with the review's path from the top of the project.
 * An editor takes it by renaming it to `NAME.shown`, which only one can do, and removes that when its window closes.
 * The command touches that file each second, so that the editor can tell when it was killed.
 * A command that has its answers renames it to `NAME.answered`, for the editor to remove. One that gives up removes it.
 * One whose question was answered in the agent's terminal renames it to `NAME.withdrawn`.
 */
export const MEETING = {
  folder: `${VERDICT_FOLDER}/waiting`,
  ask: '.ask',
  shown: '.shown',
  answered: '.answered',
  withdrawn: '.withdrawn',
} as const;
