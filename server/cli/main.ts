import { inspect } from 'node:util';
import { Failure } from '../../core/index.ts';
import { nearest, quote } from '../../core/toolkit.ts';
import { version } from '../../package.json';
import { problemLines } from '../problem-text.ts';
import { EXIT, wrongCall } from './call.ts';
import { HELP } from './help.ts';
import { print, printError } from './print.ts';

type Command = { run(args: string[]): number | undefined | Promise<number> };

/** Each command is loaded when it is called, so that `check` pays for no other. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['check', () => import('./check.ts')],
  ['init', () => import('./init.ts')],
  ['plan', () => import('./plan.ts')],
  ['diff', () => import('./diff.ts')],
  ['open', () => import('./open.ts')],
  ['hook', () => import('./hook.ts')],
  ['render', () => import('./render.ts')],
  ['answer', () => import('./answer.ts')],
  ['desk', () => import('./desk.ts')],
  ['lsp', () => import('./lsp.ts')],
  ['usage', () => import('./usage.ts')],
  ['status', () => import('./status.ts')],
  ['setup', () => import('./setup.ts')],
  ['mcp', () => import('./mcp.ts')],
  ['next', () => import('./next.ts')],
  ['report', () => import('./report.ts')],
]);

async function main([name, ...args]: string[]): Promise<number | undefined> {
  if (name === '--version') {
    print(version);
    return EXIT.ok;
  }
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    print(HELP.split('\n'));
    return EXIT.ok;
  }
  if (name === undefined) throw new Failure('request', HELP.split('\n'));
  const load = COMMANDS.get(name);
  if (load) return (await load()).run(args);
  const near = nearest(name, COMMANDS.keys());
  throw wrongCall(`There is no command ${quote(name)}. ${near ? `Did you mean "${near}"?` : 'See verdict --help.'}`);
}

// Setting the code, and not calling exit, lets long output drain through a pipe.
main(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (cause) => {
    const failure = cause instanceof Failure ? cause : undefined;
    printError(
      failure ? [...problemLines(failure.details.problems ?? []), ...failure.reasons] : inspect(cause).split('\n'),
    );
    process.exitCode = failure?.kind === 'content' ? EXIT.failed : EXIT.wrongCall;
  },
);
