import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type * as Agents from '../../agents/status/index.ts';
import type { Status } from '../../agents/status/state.ts';
import { Failure, readText } from '../../core/index.ts';
import { nearest, quote, quoteAll } from '../../core/toolkit.ts';
import { disk } from '../files/disk.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, { agent: { type: 'string' }, profiles: { type: 'string' } });
  const [file = '-', extra] = positionals;
  if (!values.agent || extra || (file === '-' && process.stdin.isTTY)) {
    throw wrongCall('Call it like this, with the screen in FILE or piped in: verdict status --agent NAME [FILE]');
  }

  const { loadProfiles, lastScreenOf }: typeof Agents = require(join(__dirname, 'agents.js'));
  const { readers, faults } = loadProfiles(values.profiles === undefined ? {} : readJson(values.profiles));
  if (faults.length > 0)
    throw new Failure(
      'file',
      faults.map((fault) => `${values.profiles}: ${fault}`),
    );
  const reader = readers.get(values.agent);
  if (!reader) {
    const near = nearest(values.agent, readers.keys());
    const advice = near
      ? `Did you mean ${quote(near)}?`
      : `Use ${quoteAll(readers.keys(), 'or')}, or give --profiles FILE.`;
    throw wrongCall(`There is no profile ${quote(values.agent)}. ${advice}`);
  }

  const screen = await lastScreenOf(file === '-' ? await text(process.stdin) : readText(disk, file));
  print(describe(reader.read(screen).status));
  return EXIT.ok;
}

function readJson(file: string): unknown {
  const json = readText(disk, file);
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Failure('file', `Cannot read ${file}: ${(cause as Error).message}.`);
  }
}

function describe({ state, question, choices = [], lastWords }: Status): string[] {
  return [
    state,
    ...(question ? [`question: ${question}`] : []),
    ...choices.map((choice) => `choice: ${choice}`),
    ...(lastWords ? `last words: ${lastWords.replace(/\n(?=.)/g, '\n  ')}`.split('\n') : []),
  ];
}
