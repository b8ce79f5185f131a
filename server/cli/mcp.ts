import { join } from 'node:path';
import { quote } from '../../core/toolkit.ts';
import { EXIT, parseCall, rootFolder, wrongCall } from './call.ts';

const FLAGS = { root: { type: 'string', default: '.' }, 'longest-wait': { type: 'string' } } as const;

/** The server is a bundle of its own beside this one, so that no other command pays for the SDK. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, FLAGS);
  if (positionals.length > 0) throw wrongCall('Call it like this: verdict mcp [--root DIR] [--longest-wait SECONDS]');
  const longestWait = values['longest-wait'];
  if (longestWait !== undefined && !/^[1-9]\d*$/.test(longestWait)) {
    throw wrongCall(`--longest-wait must be a whole number of seconds above 0, and ${quote(longestWait)} is none.`);
  }
  process.chdir(rootFolder(values.root));
  const { serve }: typeof import('../mcp/main.ts') = require(join(__dirname, 'mcp.js'));
  await serve(longestWait === undefined ? undefined : Number(longestWait));
  return EXIT.ok;
}
