import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Problem } from '../../core/base/problem.ts';
import { count } from '../../core/base/text/words.ts';
import { problemLines } from '../cli/output.ts';

/** More would crowd out the agent's own work, and mending these often clears the rest. */
const MOST_PROBLEMS = 100;

export function say(...lines: string[]): CallToolResult {
  return { content: [{ type: 'text', text: lines.join('\n') }] };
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
