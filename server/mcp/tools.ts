// The tools that answer at once.

import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { ReportOptions } from '../../core/index.ts';
import { starterReview } from '../../core/index.ts';
import { asJson } from '../../core/toolkit.ts';
import { shown } from '../files/disk.ts';
import { tallyOf } from '../problem-text.ts';
import { GUIDE } from './guide.ts';
import type { ProjectFolder } from './project-folder.ts';
import { fail, listed, say } from './reply.ts';

export function getStarter(kind: string, title: string | undefined): CallToolResult {
  const review = starterReview(kind, title);
  return say(
    ...GUIDE.split('\n'),
    '',
    `# ${review.id}.review.json`,
    '',
    '```json',
    ...asJson(review).split('\n'),
    '```',
  );
}

/** Problems are what was asked for, so they are no failure of the tool. */
export function check(folder: ProjectFolder, paths: string[]): CallToolResult {
  const result = folder.service().check(paths.map((path) => folder.confine(path)));
  const lines = [...result.unreadable, ...listed(result.problems), ...result.chains, tallyOf(result)];
  return (result.unreadable.length > 0 ? fail : say)(...lines);
}

export function startNextRound(folder: ProjectFolder, path: string): CallToolResult {
  const result = folder.service().nextRound(folder.confine(path));
  if (result.kind === 'settled') return say(result.text);
  const advice = `Edit ${shown(result.file)} at these places, then call check:`;
  return say(result.text, advice, ...listed(result.problems));
}

export function report(folder: ProjectFolder, path: string, options: ReportOptions): CallToolResult {
  const result = folder.service().report(folder.confine(path), options);
  if (result.kind !== 'active') return say(...result.text.split('\n'), `The report is ${shown(result.file)}.`);
  return say(result.text, 'Go on with the rounds, or stop here with "pause" or "blocked".');
}
