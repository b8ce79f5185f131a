import { resolve } from 'node:path';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { CommandWorkspace, Failure } from '../../core/index.ts';
import { disk } from '../files/disk.ts';

export const EXIT = { ok: 0, failed: 1, wrongCall: 2 } as const;

export function wrongCall(message: string): Failure {
  return new Failure('request', message);
}

export function parseCall<Options extends NonNullable<ParseArgsConfig['options']>>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    throw wrongCall((cause as Error).message.replace(/\. To specify a positional.*/s, '.'));
  }
}

export function rootFolder(root: string): string {
  if (disk.stat(root)?.type !== 'folder') throw wrongCall(`--root must be a folder, and ${root} is none.`);
  return resolve(root);
}

export function workspaceAt(root?: string): CommandWorkspace {
  return new CommandWorkspace(disk, root === undefined ? undefined : rootFolder(root));
}
