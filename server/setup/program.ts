// Agents run a copy of Verdict in the user's folder, since the original may go at any time: an extension's folder at
// each update, and npx's cache when it is cleaned.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { quietly, readText } from '../../core/index.ts';
import { parseStrictly } from '../../core/toolkit.ts';
import { version } from '../../package.json';
import { disk, orFail } from '../files/disk.ts';
import { userFolder } from '../files/own-folders.ts';
import { rename } from '../files/whole-write.ts';
import { launcherFile, launcherText, type Runtime } from './launcher.ts';

interface Installed extends Runtime {
  version: string;
  /** The name of its folder, which is a hash of its files. */
  copy: string;
}

const BUNDLE = /\.(?:js|css)$/;
const EDITOR_ONLY = /^(?:extension|panel)\./;
const COPY_NAME = /^[\da-f]{12}$/;
const VERSION_ORDER = new Intl.Collator('en', { numeric: true });
const RUNNING: Runtime = { node: process.execPath, isElectron: 'electron' in process.versions };

const inProgram = (...names: string[]) => join(userFolder('program'), ...names);
const recordFile = () => inProgram('installed.json');

/** Makes the launcher run this build, unless it runs a later version. Says whether anything changed. */
export function installProgram(runtime?: Runtime): boolean {
  return orFail('write', inProgram(), () => {
    for (const folder of [inProgram(), userFolder('bin')]) fs.mkdirSync(folder, { recursive: true });
    return disk.exclusively(recordFile(), () => install(runtime));
  });
}

/** For an editor that has been updated. Its old Node may be there still, but not for long. */
export function updateProgram(): void {
  if (disk.stat(launcherFile())) installProgram(RUNNING);
}

function install(runtime?: Runtime): boolean {
  const old = quietly(() => parseStrictly(readText(disk, recordFile()))) as Installed | undefined;
  const isLater = old && VERSION_ORDER.compare(old.version, version) > 0 && disk.stat(inProgram(old.copy));
  const program = isLater ? { ...old, isNew: false } : { version, ...copyBundles() };
  const { node, isElectron } = runtime ?? (old && disk.stat(old.node) ? old : RUNNING);
  const now: Installed = { version: program.version, copy: program.copy, node, isElectron };

  const isNewLauncher = writeIfOther(launcherFile(), Buffer.from(launcherText(now.copy, now)), 0o755);
  writeIfOther(recordFile(), Buffer.from(JSON.stringify(now)));
  // A server or a hook that is running may yet load a bundle of the copy before.
  if (now.copy !== old?.copy) removeCopiesBut([now.copy, old?.copy]);
  return program.isNew || isNewLauncher;
}

function copyBundles(): { copy: string; isNew: boolean } {
  const names = fs.readdirSync(__dirname).filter((name) => BUNDLE.test(name) && !EDITOR_ONLY.test(name));
  const files = new Map(names.sort().map((name) => [name, fs.readFileSync(join(__dirname, name))]));
  // One in the home folder could otherwise declare the bundles to be modules.
  files.set('package.json', Buffer.from('{ "type": "commonjs" }\n'));
  const hash = createHash('sha256');
  for (const bytes of files.values()) hash.update(bytes);
  const copy = hash.digest('hex').slice(0, 12);

  fs.mkdirSync(inProgram(copy), { recursive: true });
  const written = [...files].filter(([name, bytes]) => writeIfOther(inProgram(copy, name), bytes));
  return { copy, isNew: written.length > 0 };
}

/** By a rename, since an agent may be starting the file just now. */
function writeIfOther(file: string, bytes: Buffer, mode?: number): boolean {
  if (disk.stat(file) && bytes.equals(fs.readFileSync(file))) return false;
  fs.writeFileSync(`${file}.tmp`, bytes, { mode });
  rename(`${file}.tmp`, file);
  return true;
}

function removeCopiesBut(kept: (string | undefined)[]): void {
  const unused = fs.readdirSync(inProgram()).filter((name) => COPY_NAME.test(name) && !kept.includes(name));
  for (const name of unused) fs.rmSync(inProgram(name), { recursive: true });
}
