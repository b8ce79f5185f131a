// Compiling a bundle takes longer than a check does, so V8's work is kept in a cache beside it.
import { accessSync, constants, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** A cache holds the functions that have run, so only a typical call writes one. */
export function loadBundle<Exports>(name: string, isTypical: boolean): Exports {
  const filename = join(__dirname, `${name}.js`);
  // The build leaves only ASCII in the code, and begins it with its hash: V8 itself compares only the length.
  const code = readFileSync(filename, 'latin1');
  const hash = code.slice('//'.length, code.indexOf('\n'));
  // V8 may crash on a cache from another kind of machine, and a tarball brings that of its builder.
  const cache = join(__dirname, 'cache', [name, hash, process.versions.v8, process.platform, process.arch].join('-'));
  const cachedData = readCache(cache);
  const script = new Script(code, { filename, cachedData });
  if (isTypical && (!cachedData || script.cachedDataRejected)) {
    process.on('exit', (exitCode) => exitCode < 2 && writeCache(cache, script));
  }
  const module = { exports: {} as Exports };
  script.runInThisContext()(require, __dirname, module);
  return module.exports;
}

function readCache(cache: string): Buffer | undefined {
  try {
    return readFileSync(cache);
  } catch {
    // There is none yet, or another user wrote it for themselves alone.
    return undefined;
  }
}

function writeCache(cache: string, script: Script): void {
  // V8 does not notice a cache that is half written.
  const temporary = `${cache}.${process.pid}`;
  try {
    mkdirSync(dirname(cache), { recursive: true });
    accessSync(dirname(cache), constants.W_OK);
    try {
      writeFileSync(temporary, script.createCachedData(), { flush: true });
      renameSync(temporary, cache);
    } finally {
      rmSync(temporary, { force: true });
    }
  } catch {
    // Where the program's folder is read-only, each start compiles.
  }
}
