import { type ParseArgsConfig, parseArgs } from 'node:util';

export const EXIT = { ok: 0, failed: 1, wrongCall: 2 } as const;

/** The command was called wrongly. The message says how to call it. */
export class WrongCall extends Error {}

export function parseCall<Options extends NonNullable<ParseArgsConfig['options']>>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (cause) {
    throw new WrongCall((cause as Error).message.replace(/\. To specify a positional.*/s, '.'));
  }
}
