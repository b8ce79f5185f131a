import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that exists. Each is a path, or a name to look for on PATH. */
export function findProgram(names, env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', ''] : [''];
  return names
    .flatMap((name) => (basename(name) === name ? folders.map((folder) => join(folder, name)) : [resolve(name)]))
    .flatMap((path) => endings.map((ending) => path + ending))
    .find(isProgram);
}

/** The program that a setting names. A wrong setting is an error, never a reason to use some other program. */
export function programFromSetting(setting, env = process.env) {
  if (!env[setting]) return undefined;
  const program = findProgram([env[setting]], env);
  if (!program) throw new Error(`${setting} is set to "${env[setting]}", which is not a program.`);
  return program;
}
