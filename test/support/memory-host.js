// The host's twin in memory. Paths are relative, and the project's root is ".".
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { CommandWorkspace, Failure, Service } from '../../core/index.ts';

export const NOW = Date.parse('2030-01-15T12:00:00Z');

export const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content, null, 2));

class MemoryDrafts {
  stored = new Map();
  setAsideTexts = [];

  read = (review) => (this.stored.has(review) ? JSON.parse(this.stored.get(review)) : undefined);
  write = (review, draft) => void this.stored.set(review, JSON.stringify(draft));
  remove = (review) => void this.stored.delete(review);
  reviews = () => [...this.stored.keys()];

  setAside(review) {
    this.setAsideTexts.push(this.stored.get(review));
    this.stored.delete(review);
  }
}

export class MemoryHost {
  path = { ...posix, resolve: (folder, path) => (posix.isAbsolute(path) ? path : posix.join(folder, path)) };
  drafts = new MemoryDrafts();
  /** The files and folders that the user may not read. */
  denied = new Set();
  #files = new Map();
  #writes = 0;

  /** `files` maps paths to text, bytes or JSON values. */
  constructor(files = {}, time = NOW) {
    this.time = time;
    for (const [file, content] of Object.entries(files)) this.write(file, content);
  }

  now = () => this.time;
  sha256 = (text) => createHash('sha256').update(text).digest('hex');
  shown = (path) => path;
  exclusively = (_file, work) => work();
  realPath = (path) => this.stat(path) && path;

  stat(path) {
    const { bytes, version, changedAt } = this.#files.get(path) ?? {};
    if (bytes) return { type: 'file', size: bytes.length, version, changedAt };
    return path === '.' || this.#children(path).length > 0 ? { type: 'folder', size: 0, version: '' } : undefined;
  }

  list(folder) {
    this.#requirePermission(folder);
    return this.#children(folder);
  }

  #requirePermission(path) {
    if (this.denied.has(path)) throw new Failure('file', `Cannot read ${path}: permission denied.`);
  }

  #children(folder) {
    const prefix = folder === '.' ? '' : `${folder}/`;
    const below = this.files().filter((file) => file.startsWith(prefix));
    const names = new Set(below.map((file) => file.slice(prefix.length).split('/')[0]));
    return [...names].map((name) => ({ name, isFolder: !this.#files.has(prefix + name) }));
  }

  read(file, { start = 0, length = Number.POSITIVE_INFINITY } = {}) {
    if (!this.#files.has(file)) throw new Failure('file', `Cannot read ${file}: no such file or directory.`);
    this.#requirePermission(file);
    return this.#files.get(file).bytes.subarray(start, start + length);
  }

  write(file, content) {
    const bytes = content instanceof Uint8Array ? content : Buffer.from(textOf(content));
    this.#files.set(file, { bytes, version: String(++this.#writes), changedAt: this.time });
  }

  create(file, text) {
    if (this.stat(file)) throw new Failure('file', `Cannot write ${file}: file already exists.`);
    this.write(file, text);
  }

  remove = (file) => void this.#files.delete(file);

  // The rest is for tests alone.

  /** The service, on the files as they are now. */
  get service() {
    return new Service(new CommandWorkspace(this, '.'));
  }

  files = () => [...this.#files.keys()];
  text = (file) => Buffer.from(this.read(file)).toString();
  json = (file) => JSON.parse(this.text(file));

  rename(from, to) {
    this.write(to, this.read(from));
    this.remove(from);
  }
}

/** A workspace in which every `.json` file is open, and is listed in `all`. With `root: false` it has no root. */
export function memoryWorkspace(files = {}, { now = NOW, root = true } = {}) {
  const workspace = new CommandWorkspace(new MemoryHost(files, now), root ? '.' : undefined);
  const named = Object.keys(files).filter((file) => file.endsWith('.json'));
  const all = named.map((file) => workspace.open(file));
  return Object.assign(workspace, { all, get: (file) => all.find((document) => document.file === file) });
}
