// The `verdict` command. Compiling its code takes longer than a check does, so the build keeps V8's work in a cache.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'commands.js');
// Plans run other code than checks do, and one cache for both would slow down each.
const cache = `${filename}${process.argv[2] === 'plan' ? '.plan' : ''}.cache`;
// The build leaves only ASCII in the code. V8 ignores a cache that another version of it has written.
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.VERDICT_WRITE_CACHE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, __dirname);
