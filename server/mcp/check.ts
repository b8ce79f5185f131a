import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { attempt, type CheckResult, Failure, type Problem } from '../../core/index.ts';
import { count, groupBy, series } from '../../core/toolkit.ts';
import { tallyOf } from '../problem-text.ts';
import type { ProjectFolder } from './project-folder.ts';
import { TOPIC_NAMES } from './reference/index.ts';
import { fail, fitting, listed, say } from './reply.ts';
import type { Worktrees } from './worktrees.ts';

/** What the problems leave of a result, for each of the two other lists. */
const ROOM_FOR_NOTES = 2500;

/** Problems are what was asked for, so they are no failure of the tool. */
export function check(worktrees: Worktrees, paths: string[]): CallToolResult {
  const results = checkEverywhere(worktrees, paths);
  const all = [...results.values()];
  const result: CheckResult = {
    problems: all.flatMap(({ problems }) => problems),
    files: all.reduce((sum, { files }) => sum + files, 0),
    reviews: all.flatMap(({ reviews }) => reviews),
    chains: all.flatMap(({ chains }) => chains),
    unreadable: all.flatMap(({ unreadable }) => unreadable),
  };
  return (result.unreadable.length > 0 ? fail : say)(
    ...whereChecked(worktrees, [...results.keys()]),
    ...cut(result.unreadable, 'unreadable file'),
    ...listed(result.problems),
    ...pointerToReference(result.problems),
    ...cut(result.chains, 'review'),
    tallyOf(result),
  );
}

/** A path is checked in each worktree that has it, so that the agent's own is among them. */
function checkEverywhere(worktrees: Worktrees, paths: string[]): Map<ProjectFolder, CheckResult> {
  const candidates = paths.flatMap((path) => worktrees.candidates(path));
  const results = new Map<ProjectFolder, CheckResult>();
  let nothingFound: Failure | undefined;
  for (const [folder, files] of groupBy(candidates, ({ folder }) => folder)) {
    const result = attempt(() => folder.service().check(files.map(({ file }) => file)));
    if (!(result instanceof Failure)) results.set(folder, result);
    else if (result.kind === 'request') nothingFound ??= result;
    else throw result;
  }
  if (results.size === 0) throw nothingFound;
  return results;
}

function whereChecked({ first, others }: Worktrees, folders: ProjectFolder[]): string[] {
  if (others.length === 0) return [];
  const roots = folders.map(({ root }) => root);
  const advice = 'Mend only the one that you work in. To check it alone, give full paths.';
  return [
    roots.length === 1
      ? `Of this repository's worktrees, these files are in ${roots[0]}.`
      : `The files of ${count(roots.length, 'worktree')} were checked: ${series(roots, 'and')}. ${advice}`,
    `Relative paths below start at ${first.root}.`,
  ];
}

function cut(lines: string[], noun: string): string[] {
  const kept = fitting(lines, ROOM_FOR_NOTES, (line) => [line]);
  return kept.length === lines.length ? lines : [...kept, `And ${count(lines.length - kept.length, `more ${noun}`)}.`];
}

function pointerToReference(problems: Problem[]): string[] {
  const isOfForm = ({ code }: Problem) => code === 'matches-the-schema' || code.startsWith('diagrams-');
  if (!problems.some(isOfForm)) return [];
  return [`For every key and a worked example, call reference with a topic: ${TOPIC_NAMES.join(', ')}.`];
}
