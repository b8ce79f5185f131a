// Problems as the command line and the MCP tools print them.
import type { CheckResult } from '../core/index.ts';
import { isError, type Location, type Problem } from '../core/index.ts';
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

export function tallyOf({ problems, files }: CheckResult): string {
  const errors = problems.filter(isError).length;
  const result = problems.length
    ? `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`
    : 'no problems';
  return `Checked ${count(files, 'file')}: ${result}.`;
}
