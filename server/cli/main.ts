import { Failure } from '../../core/index.ts';
import { nearest, quote } from '../../core/toolkit.ts';
import { version } from '../../package.json';
import { EXIT, wrongCall } from './call.ts';
import { type ExitCode, finish } from './finish.ts';
import { HELP } from './help.ts';
import { print } from './print.ts';

type Command = { run(args: string[], input?: string): ExitCode };

/** Each command is loaded when it is called, so that it pays for no other. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['check', () => import('./gate.ts')],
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

async function run([name, ...args]: string[], input?: string): Promise<number | undefined> {
  if (['--version', '-v', 'version'].includes(name ?? '')) {
    print(version);
    return EXIT.ok;
  }
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    print(HELP.split('\n'));
    return EXIT.ok;
  }
  if (name === undefined) throw new Failure('request', HELP.split('\n'));
  const load = COMMANDS.get(name);
  if (load) return (await load()).run(args, input);
  const near = nearest(name, COMMANDS.keys());
  throw wrongCall(`There is no command ${quote(name)}. ${near ? `Did you mean "${near}"?` : 'See verdict --help.'}`);
}

/** `input` is the standard input, if that has been read already. */
export function main(args: string[], input?: string): void {
  void finish(() => run(args, input));
}
