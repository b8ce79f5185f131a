// Problems as the command line and the MCP tools print them.
import type { CheckResult } from '../core/index.ts';
import { type Location, type Problem, tallyOf as tallyOfProblems } from '../core/index.ts';
import { count } from '../core/toolkit.ts';
import { shown } from './files/disk.ts';

function where({ file, range }: Location): string {
  return `${shown(file)}:${range.start.line + 1}:${range.start.character + 1}`;
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.flatMap((problem) => [
    `${where(problem)}: ${problem.severity} ${problem.code}: ${problem.message}`,
    ...(problem.related ?? []).map((related) => `    ${related.message} ${where(related)}`),
  ]);
}

export function tallyOf({ problems, files, unreadable }: CheckResult): string {
  const { errors, warnings } = tallyOfProblems(problems);
  const parts = [
    ...(problems.length > 0 ? [errors, warnings] : []),
    ...(unreadable.length > 0 ? [`${unreadable.length} more could not be read`] : []),
  ];
  return `Checked ${count(files, 'file')}: ${parts.join(', ') || 'no problems'}.`;
}
