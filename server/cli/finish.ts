import { inspect } from 'node:util';
import { Failure } from '../../core/index.ts';
import { problemLines } from '../problem-text.ts';
import { EXIT } from './call.ts';
import { printError } from './print.ts';

export type ExitCode = number | undefined | Promise<number | undefined>;

/** Runs a command. Setting the code, and not calling exit, lets long output drain through a pipe. */
export async function finish(run: () => ExitCode): Promise<void> {
  try {
    process.exitCode = await run();
  } catch (cause) {
    const failure = cause instanceof Failure ? cause : undefined;
    printError(
      failure ? [...problemLines(failure.details.problems ?? []), ...failure.reasons] : inspect(cause).split('\n'),
    );
    process.exitCode = failure?.kind === 'content' ? EXIT.failed : EXIT.wrongCall;
  }
}
