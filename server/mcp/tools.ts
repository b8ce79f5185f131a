// The tools that answer at once.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { asJson } from '../../core/base/json-template.ts';
import { isError } from '../../core/base/problem.ts';
import { checkFile } from '../../core/features/check/workspace-check.ts';
import { optionsFault } from '../../core/features/report/plan.ts';
import type { ReportOptions } from '../../core/features/report/report.ts';
import { STARTERS, type Starter, startReview } from '../../core/features/starters/starters.ts';
import { titleFault } from '../../core/features/starters/title.ts';
import type { Written } from '../../core/service/written.ts';
import { checkPaths } from '../cli/check.ts';
import { shown, tallyOf } from '../cli/output.ts';
import { writeNextRound } from '../rounds/next.ts';
import { writeReport } from '../rounds/report.ts';
import { GUIDE } from './guide.ts';
import { fail, listed, say } from './reply.ts';
import type { RootHost } from './root.ts';

export function getStarter(kind: string, title: string | undefined): CallToolResult {
  const fault = title === undefined ? undefined : titleFault(title);
  if (fault) return fail(fault);
  const review = startReview((STARTERS[kind] as Starter).content, title);
  return say(GUIDE, '', `# ${review.id}.review.json`, '', '```json', asJson(review), '```');
}

/** Problems are what was asked for, so they are no failure of the tool. */
export function check(host: RootHost, paths: string[]): CallToolResult {
  const { problems, files, notes, unreadable } = checkPaths(host, paths.map(host.confine));
  const lines = [...unreadable.map(({ message }) => message), ...listed(problems), ...notes, tallyOf(problems, files)];
  return (unreadable.length > 0 ? fail : say)(...lines);
}

export function startNextRound(host: RootHost, path: string): CallToolResult {
  const result = writeNextRound(host, openChain(host, path));
  if (result.kind !== 'written' || !result.file) return told(result);
  const blanks = checkFile(host, host.open(result.file)).filter(isError);
  return say(result.text, `Edit ${shown(result.file)} at these places, then call check:`, ...listed(blanks));
}

export function report(host: RootHost, path: string, options: ReportOptions): CallToolResult {
  const fault = optionsFault(options);
  if (fault) return fail(fault);
  const result = writeReport(host, openChain(host, path), { ...options, root: host.folder, guard: host.confine });
  if (result.kind === 'active')
    return say(result.text, 'Go on with the rounds, or stop here with "pause" or "blocked".');
  if (result.kind === 'refused' || !result.file) return told(result);
  return say(result.text, `The report is ${shown(result.file)}.`);
}

function openChain(host: RootHost, path: string) {
  const document = host.open(path);
  const fault = host.unreadableFeedback(document);
  if (fault) throw fault;
  return document;
}

function told({ kind, text, errors = [] }: Written): CallToolResult {
  return (kind === 'refused' ? fail : say)(text, ...listed(errors));
}
