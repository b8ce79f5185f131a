import { isAbsolute, relative } from 'node:path';
import { isError, type Location, type Problem } from '../../core/base/problem.ts';
import { count } from '../../core/base/text/words.ts';
import { isInside } from '../files/project.ts';

/** A path as the caller would type it. */
export function shown(file: string): string {
  return isAbsolute(file) && isInside(process.cwd(), file) ? relative(process.cwd(), file) || '.' : file;
}

function where({ file, range }: Location): string {
  return `${shown(file)}:${range.start.line + 1}:${range.start.character + 1}`;
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.flatMap((problem) => [
    `${where(problem)}: ${problem.severity} ${problem.code}: ${problem.message}`,
    ...(problem.related ?? []).map((related) => `    ${related.message} ${where(related)}`),
  ]);
}

export function tallyOf(problems: readonly Problem[], files: number): string {
  const errors = problems.filter(isError).length;
  const result = problems.length
    ? `${count(errors, 'error')}, ${count(problems.length - errors, 'warning')}`
    : 'no problems';
  return `Checked ${count(files, 'file')}: ${result}.`;
}

export function asText(problems: readonly Problem[], files: number, notes: readonly string[]): string {
  return [...problemLines(problems), ...notes, tallyOf(problems, files)].join('\n');
}

export function asJson(problems: readonly Problem[], mode: string, allWereRead: boolean): string {
  const entries = problems.map(({ severity, code, message, file, pointer, range, related }) => ({
    severity,
    code,
    message,
    file: shown(file),
    pointer,
    range,
    related: related?.map((entry) => ({ ...entry, file: shown(entry.file) })),
  }));
  return JSON.stringify({ ok: allWereRead && !problems.some(isError), mode, problems: entries }, null, 2);
}
