import { join } from 'node:path';

/** The server is a bundle of its own beside this one, which the extension starts too. */
export function run(args: string[]): undefined {
  if (!args.includes('--stdio')) process.argv.push('--stdio');
  require(join(__dirname, 'server.js'));
}
