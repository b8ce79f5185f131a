// The `verdict` command. What is called most often has a small bundle of its own, which starts sooner.
import { loadBundle } from './load-bundle.ts';

const args = process.argv.slice(2);
const [command, agent] = args;
const isPlain = !args.some((arg) => ['--help', '-h', '--require-settled'].includes(arg));

function runAnyCommand(input?: string): void {
  const isTypical = isPlain && (command === 'plan' || command === 'hook');
  loadBundle<typeof import('./main.ts')>('commands', isTypical).main(args, input);
}

async function endTurn(): Promise<void> {
  const event = await loadBundle<typeof import('./turn-end.ts')>('turn-end', true).eventUnlessIdle();
  if (event !== undefined) runAnyCommand(event);
}

if (isPlain && command === 'check') loadBundle<typeof import('./plain-check.ts')>('check', true).main(args.slice(1));
else if (isPlain && command === 'hook' && agent === 'codex') void endTurn();
else runAnyCommand();
