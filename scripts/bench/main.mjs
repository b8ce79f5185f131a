// `npm run bench [PART…]` prints the rows of docs/performance.md.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { PROJECT } from '../editor/profile.mjs';

/** A part that imports TypeScript is built as the product is. */
async function built(name) {
  const outfile = join(PROJECT, `.cache/bench-${name}.mjs`);
  const entryPoints = [join(PROJECT, `scripts/bench/${name}.mjs`)];
  const banner = { js: "const require = (await import('node:module')).createRequire(import.meta.url);" };
  const options = { bundle: true, platform: 'node', format: 'esm', mainFields: ['module', 'main'] };
  await build({ ...options, entryPoints, outfile, banner, logLevel: 'warning' });
  return import(pathToFileURL(outfile));
}

// The engine comes last: its heap would slow down the start of other processes.
const PARTS = {
  programs: () => import('./programs.mjs'),
  editor: () => import('./editor.mjs'),
  plans: () => built('plans'),
  growth: () => built('growth'),
  changes: () => import('./changes.mjs'),
  engine: () => built('engine'),
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| Measure | Result | Target |\n| --- | --- | --- |');
for (const name of names) await (await PARTS[name]()).run();
