import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { folderWith } from './folder.js';
import { CLI } from './lsp.js';

export const LAUNCHER = '.local/state/verdict/bin/verdict';

/** A repository and a home folder, whose names need quoting. `files` are by their paths from the one or, with `~/`, the other. */
export function machineWith(files = {}) {
  const [home, project] = ["Jo's $HOME", 'my project'];
  const placed = (name) => (name.startsWith('~/') ? home + name.slice(1) : `${project}/${name}`);
  const folder = folderWith({ [`${home}/.profile`]: '', [`${project}/.git/HEAD`]: '' });
  const machine = {
    home: folder.path(home),
    project: folder.path(project),
    path: (name) => folder.path(placed(name)),
    has: (name) => folder.has(placed(name)),
    read: (name) => folder.read(placed(name)),
    json: (name) => folder.json(placed(name)),
    write: (more) => folder.write(Object.fromEntries(Object.entries(more).map(([name, text]) => [placed(name), text]))),
    /** Every folder, and every file with its text, but for Verdict's own. */
    snapshot() {
      const names = readdirSync(folder.root, { recursive: true }).filter((name) => !name.includes('/.local'));
      return Object.fromEntries(names.map((name) => [name, statSync(folder.path(name)).isFile() && folder.read(name)]));
    },
    /** Nothing of the real user's environment is passed on. */
    run: (command, args, { env, ...options } = {}) =>
      spawnSync(command, args, {
        cwd: machine.project,
        env: { HOME: machine.home, ...env },
        encoding: 'utf8',
        ...options,
      }),
    setup: (...args) => machine.run(process.execPath, [CLI, 'setup', ...args]),
  };
  machine.write(files);
  return machine;
}
