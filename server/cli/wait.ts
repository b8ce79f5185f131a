// What the commands that wait for a person share: their flags, and how they end.
import { type Answered, howToReplyToChange, howToShowTheChange, type Outcome } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import { shown } from '../files/disk.ts';
import type { WaitOptions } from '../open/open-and-wait.ts';
import { asArgument, rootFolder, wrongCall } from './call.ts';
import { print, printError } from './print.ts';

export const WAIT_FLAGS = {
  root: { type: 'string' },
  timeout: { type: 'string' },
  port: { type: 'string' },
  browser: { type: 'boolean' },
} as const;

const LAST_PORT = 65_535;

export function waitOptions(flags: { root?: string; timeout?: string; port?: string; browser?: boolean }): WaitOptions {
  const { root, timeout, port, browser } = flags;
  if (timeout !== undefined && !/^\d+(?:\.\d+)?$/.test(timeout)) {
    throw wrongCall(`--timeout must be a number of seconds, and ${quote(timeout)} is none.`);
  }
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= LAST_PORT)) {
    throw wrongCall(`--port must be a number up to ${LAST_PORT}, and ${quote(port)} is none.`);
  }
  return {
    root: root === undefined ? undefined : rootFolder(root),
    timeout: timeout === undefined ? undefined : Number(timeout),
    port: Number(port) || undefined,
    inBrowser: browser,
    tell: printError,
  };
}

export function afterGoAhead(planRound: string): string {
  return howToShowTheChange(`verdict diff --plan ${asArgument(shown(planRound))}`);
}

export function afterChangesAsked(ids: readonly string[], again: string): string[] {
  return [...howToReplyToChange(ids, again), 'Give the notes as a file: add --notes FILE.md to verdict diff.'];
}

/** Prints the answers and how to reply to them, or that there are none. Returns the exit code. */
export function printOutcome(outcome: Outcome, howToReply: (answered: Answered) => string[]): number {
  if (outcome.kind === 'answered') print([...outcome.lines, '', ...howToReply(outcome)]);
  else {
    print([
      `No answer to ${shown(outcome.review)} came in time. This is not agreement.`,
      'What was typed is kept. Run the same command again to go on waiting.',
    ]);
  }
  return outcome.exitCode;
}
