import { join } from 'node:path';
import { EXIT, parseCall, rootFolder, wrongCall } from './call.ts';

/** The server is a bundle of its own beside this one, so that no other command pays for the SDK. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, { root: { type: 'string', default: '.' } });
  if (positionals.length > 0) throw wrongCall('Call it like this: verdict mcp [--root DIR]');
  process.chdir(rootFolder(values.root));
  const { serve }: typeof import('../mcp/main.ts') = require(join(__dirname, 'mcp.js'));
  await serve();
  return EXIT.ok;
}
