// The tools that give a starter, the next round and the report.

import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { ReportOptions } from '../../core/index.ts';
import { starterReview } from '../../core/index.ts';
import { asJson } from '../../core/toolkit.ts';
import { recompare } from '../changes/recompare.ts';
import { GUIDE } from './guide.ts';
import type { ProjectFile } from './project-folder.ts';
import { listed, say } from './reply.ts';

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

export function startNextRound({ folder, file }: ProjectFile): CallToolResult {
  const result = folder.service().nextRound(file);
  if (result.kind === 'settled') return say(result.text);
  const advice = `Edit ${folder.nameOf(result.file)} at these places, then call check and open_review:`;
  return say(result.text, advice, ...listed(result.problems));
}

export function report({ folder, file }: ProjectFile, options: ReportOptions): CallToolResult {
  const result = folder.service().report(file, { ...options, recompare });
  if (result.kind !== 'active') return say(...result.text.split('\n'), `The report is ${folder.nameOf(result.file)}.`);
  return say(result.text, 'Go on with the rounds, or stop here with "pause" or "blocked".');
}
