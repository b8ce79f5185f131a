import { text } from 'node:stream/consumers';
import { parseEntry } from '../../agents/usage/log.ts';
import { Failure } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import type { Entry } from '../hooks/event.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print, printError } from './print.ts';
import { WAIT_FLAGS, waitOptions } from './wait.ts';

const AGENTS = new Map([
  ['claude', () => import('../hooks/claude.ts')],
  ['codex', () => import('../hooks/codex.ts')],
]);

/** Whatever goes wrong, it gives no decision and succeeds, so that the agent's own prompt stands. */
export async function run(args: string[], input?: string): Promise<number> {
  try {
    const output = await answer(args, input);
    if (output) print(JSON.stringify(output));
  } catch (cause) {
    printError([
      ...(cause instanceof Failure ? cause.reasons : String(cause).split('\n')),
      'Verdict gives no decision.',
    ]);
  }
  return EXIT.ok;
}

async function answer(args: string[], input?: string): Promise<object | undefined> {
  const { values, positionals } = parseCall(args, { ...WAIT_FLAGS, dir: { type: 'string' } });
  const load = positionals.length === 1 && AGENTS.get(positionals[0] ?? '');
  if (!load) throw wrongCall('Call it like this: verdict hook claude|codex, with the event on the standard input.');
  const options = waitOptions(values);
  const event = eventIn(input ?? (await text(process.stdin)));
  // The agent may have moved since it started, as into a worktree.
  if (typeof event.cwd === 'string') process.chdir(event.cwd);
  return (await load()).answer(event, { ...options, folder: values.dir, endsEarly: watchAgent() });
}

function eventIn(input: string): Entry {
  const event = parseEntry(input);
  if (event) return event;
  throw wrongCall(`The event must be a JSON object, and ${quote(input)} is none.`);
}

/** The wait stops when the agent's own time for a hook is up, or the agent is gone. */
function watchAgent(): () => 'stopped' | undefined {
  const { ppid } = process;
  let isSignalled = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      isSignalled = true;
    });
  }
  return () => (isSignalled || process.ppid !== ppid ? 'stopped' : undefined);
}
