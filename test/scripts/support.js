import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A made-up machine for one test: an empty home, an empty PATH, and stand-ins for its programs. */
export function machine() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'verdict machine ')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [HOME, PATH, TMPDIR] = ['home', 'bin', 'tmp'].map((name) => join(root, name));
  for (const folder of [HOME, PATH, TMPDIR]) mkdirSync(folder);

  /** Writes a program that notes how it was called, and then runs `script`. */
  function install(name, script = '', folder = PATH) {
    const program = join(folder, name);
    const call = '{ args: process.argv.slice(2), env: process.env, cwd: process.cwd(), pid: process.pid }';
    const note = `fs.writeFileSync(__filename + '.call', JSON.stringify(${call}));`;
    mkdirSync(dirname(program), { recursive: true });
    writeFileSync(program, `#!${process.execPath}\nconst fs = require('node:fs');\n${note}\n${script}`, {
      mode: 0o755,
    });
    return program;
  }
  return { root, env: { HOME, PATH, TMPDIR }, install };
}

export function callOf(program) {
  return JSON.parse(readFileSync(`${program}.call`, 'utf8'));
}

export function valueOfFlag(args, flag) {
  return args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined;
}
