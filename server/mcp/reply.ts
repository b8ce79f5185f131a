import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Problem } from '../../core/index.ts';
import { countAmong, Failure } from '../../core/index.ts';
import { printable } from '../../core/toolkit.ts';
import { problemLines } from '../problem-text.ts';

/** More would crowd out the agent's own work, and mending these often clears the rest. */
const MOST_PROBLEMS = 100;

/** As `sizeOf` counts. Codex drops the middle of a result of over 40 kB. */
export const ROOM_IN_RESULT = 31_000;
const ROOM_FOR_PROBLEMS = 24_000;

/** In bytes, as an agent gets these lines at worst: as JSON. */
export function sizeOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(JSON.stringify(printable(line))), 0);
}

/** The first of `entries` whose lines fit in `room`, and at least one. */
export function fitting<T>(entries: readonly T[], room: number, linesOf: (entry: T) => string[]): T[] {
  let used = 0;
  const end = entries.findIndex((entry, index) => {
    used += sizeOf(linesOf(entry));
    return index > 0 && used > room;
  });
  return entries.slice(0, end < 0 ? undefined : end);
}

/** All text for the agent goes through here, so that no file or name can forge a line. */
export function say(...lines: string[]): CallToolResult {
  return { content: [{ type: 'text', text: lines.map(printable).join('\n') }] };
}

export function fail(...lines: string[]): CallToolResult {
  return { ...say(...lines), isError: true };
}

/** Where the list must be cut, warnings go first. */
export function listed(problems: readonly Problem[]): string[] {
  const worstFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const kept = fitting(worstFirst.slice(0, MOST_PROBLEMS), ROOM_FOR_PROBLEMS, (problem) => problemLines([problem]));
  if (kept.length === problems.length) return problemLines(problems);
  const rest = `And ${countAmong(problems, worstFirst.slice(kept.length), 'more problem')}. Mend these, and check again.`;
  return [...problemLines(kept), rest];
}

export function under(heading: string, problems: readonly Problem[]): string[] {
  return problems.length > 0 ? ['', heading, ...listed(problems)] : [];
}

export function failed({ reasons, details }: Failure): CallToolResult {
  return fail(...reasons, ...listed(details.problems ?? []));
}

/** Runs a tool, and gives the agent any failure as its result. */
export async function orFailed(tool: () => CallToolResult | Promise<CallToolResult>): Promise<CallToolResult> {
  try {
    return await tool();
  } catch (thrown) {
    if (thrown instanceof Failure) return failed(thrown);
    throw thrown;
  }
}
