// What `plan` and `diff` share: each makes a round, and then does as `open` does.
import type { Answered } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import type { WaitOptions } from '../open/open-and-wait.ts';
import { EXIT } from './call.ts';
import { print, printError } from './print.ts';
import { printOutcome, WAIT_FLAGS } from './wait.ts';

export const ROUND_FLAGS = {
  ...WAIT_FLAGS,
  name: { type: 'string' },
  dir: { type: 'string' },
  'no-open': { type: 'boolean' },
} as const;

interface MadeRound {
  file: string;
  root: string;
  warnings: readonly string[];
}

interface Showing extends WaitOptions {
  noOpen?: boolean;
  whatNext(answered: Answered): string[];
}

export async function showRound(round: MadeRound, { noOpen, whatNext, ...options }: Showing): Promise<number> {
  printError(round.warnings.map((warning) => `Warning: ${warning}`));
  if (noOpen) {
    print(shown(round.file));
    return EXIT.ok;
  }
  const { openAndWait } = await import('../open/open-and-wait.ts');
  return printOutcome(await openAndWait(round.file, { ...options, root: round.root }), whatNext);
}
