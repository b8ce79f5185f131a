import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { asText, CLI } from './lsp.js';

/** A temporary folder for one test, with `files` (paths to text, bytes or JSON values), in which `verdict` runs. */
export function folderWith(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'verdict-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (name) => join(root, name);
  const folder = {
    root,
    path,
    has: (name) => existsSync(path(name)),
    names: (below = '') => readdirSync(path(below)).sort(),
    read: (name) => readFileSync(path(name), 'utf8'),
    json: (name) => JSON.parse(folder.read(name)),
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), Buffer.isBuffer(content) ? content : asText(content));
      }
    },
    verdict: (...args) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 26 }),
  };
  folder.write(files);
  return folder;
}
