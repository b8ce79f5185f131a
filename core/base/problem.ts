import { nameOf } from './file-names.ts';
import type { Code } from './problem-codes.ts';
import { count } from './text/words.ts';

export type Severity = 'error' | 'warning';

/** As in LSP: from 0, in UTF-16 units. */
export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Location {
  file: string;
  range: Range;
}

export interface Related extends Location {
  message: string;
}

export interface Problem extends Location {
  severity: Severity;
  code: Code;
  message: string;
  pointer: string;
  related?: Related[];
  /** A `ReadingFix` or a `RuleFix`, for `quickFixes`. It is a function so that JSON leaves it out. */
  fix?: () => { kind: string };
}

export const TOO_MANY_PROBLEMS = 'This file has more problems than can be listed. Mend these to see the rest.';

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** The problem that ends a list which was cut. */
export const isCutMark = ({ message }: Pick<Problem, 'message'>) => message === TOO_MANY_PROBLEMS;

/** "3 errors" for `some` of a list, or "at least 5,000 errors" if the list was cut, and so may lack more. */
export function countAmong<T extends Pick<Problem, 'message'>>(all: readonly T[], some: readonly T[], noun: string) {
  const found = some.filter((problem) => !isCutMark(problem)).length;
  return all.some(isCutMark) && found > 0 ? `at least ${count(found, noun)}` : count(some.length, noun);
}

/** Checking ends with too many errors, but goes on past too many warnings. */
export function tallyOf(problems: readonly Problem[]): { errors: string; warnings: string } {
  const [errors, warnings] = [problems.filter(isError), problems.filter((problem) => !isError(problem))];
  return { errors: countAmong(errors, errors, 'error'), warnings: countAmong(problems, warnings, 'warning') };
}

/** Each problem once, by file in the order met, then from top to bottom. */
export function inReadingOrder(problems: readonly Problem[]): Problem[] {
  const files = new Map([...new Set(problems.map(({ file }) => file))].map((file, index) => [file, index]));
  const rankOf = ({ file }: Problem) => files.get(file) ?? 0;
  const identity = ({ file, range, code, message }: Problem) => JSON.stringify([file, range.start, code, message]);
  const distinct = new Map(problems.map((problem) => [identity(problem), problem]));
  return [...distinct.values()].sort(
    (a, b) =>
      rankOf(a) - rankOf(b) ||
      a.range.start.line - b.range.start.line ||
      a.range.start.character - b.range.start.character,
  );
}

/** A problem as one sentence, for where no list of problems is shown. */
export function withLineNumber({ file, range, message }: Problem): string {
  return `${nameOf(file)}:${range.start.line + 1}: ${message}`;
}
