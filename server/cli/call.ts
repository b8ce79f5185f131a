import { resolve } from 'node:path';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { CommandWorkspace, Failure } from '../../core/index.ts';
import { didYouMean, nearest } from '../../core/toolkit.ts';
import { disk } from '../files/disk.ts';

export const EXIT = { ok: 0, failed: 1, wrongCall: 2 } as const;

type Options = NonNullable<ParseArgsConfig['options']>;

export function wrongCall(message: string): Failure {
  return new Failure('request', message);
}

export function parseCall<Known extends Options>(args: string[], options: Known) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    throw new Failure('request', unknownOptionIn(args, options) ?? (cause as Error).message.split('\n'));
  }
}

function unknownOptionIn(args: string[], options: Options): string | undefined {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const unknown = tokens.filter((token) => token.kind === 'option').find(({ name }) => !Object.hasOwn(options, name));
  if (!unknown) return undefined;
  // One hyphen makes an option of each letter, so "-root" is compared as a whole.
  const [typed = ''] = (args[unknown.index] ?? '').split('=');
  const known = Object.keys(options).map((name) => `--${name}`);
  return `There is no option "${typed}". ${didYouMean(nearest(typed, known)) ?? 'See verdict --help.'}`;
}

/** As a shell needs it. */
export function asArgument(path: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export function rootFolder(root: string): string {
  if (disk.stat(root)?.type !== 'folder') throw wrongCall(`--root must be a folder, and ${root} is none.`);
  return resolve(root);
}

export function workspaceAt(root?: string): CommandWorkspace {
  return new CommandWorkspace(disk, root === undefined ? undefined : rootFolder(root));
}
