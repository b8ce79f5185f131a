import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Problem } from '../../core/index.ts';
import { Failure } from '../../core/index.ts';
import { count, printable } from '../../core/toolkit.ts';
import { problemLines } from '../problem-text.ts';

/** More would crowd out the agent's own work, and mending these often clears the rest. */
const MOST_PROBLEMS = 100;

/** All text for the agent goes through here, so that no file or name can forge a line. */
export function say(...lines: string[]): CallToolResult {
  return { content: [{ type: 'text', text: lines.map(printable).join('\n') }] };
}

export function fail(...lines: string[]): CallToolResult {
  return { ...say(...lines), isError: true };
}

/** Where the list must be cut, warnings go first. */
export function listed(problems: readonly Problem[]): string[] {
  if (problems.length <= MOST_PROBLEMS) return problemLines(problems);
  const worstFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const rest = `And ${count(problems.length - MOST_PROBLEMS, 'more problem')}. Mend these, and check again.`;
  return [...problemLines(worstFirst.slice(0, MOST_PROBLEMS)), rest];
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
