// A temporary repository over the user's working tree, with a copy of the index and a view of the objects.
// Whatever git writes goes here, and it has none of the user's settings: so no hook, filter or driver can run.

import * as fs from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { orFail } from '../files/disk.ts';
import type { Repository } from './repository.ts';
import { type GitCall, runGit } from './run-git.ts';

/** These say how to read the working tree. Without them, a file that git itself takes as unchanged would differ. */
const CARRIED = /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile|attributesfile)/;
const FILTER = /^filter\.([^ ]+)\.(clean|process)/;

/** The ending of the names under which contents are compared. No attribute of the project's applies to it. */
export const NEUTRAL = '.verdict-content';

export class Scratch {
  /** The names of the clean filters that the user has set up. */
  readonly filters: ReadonlySet<string>;
  private readonly env: NodeJS.ProcessEnv;
  private readonly settings: string[];

  constructor(
    readonly repository: Repository,
    readonly folder: string,
  ) {
    const settings = repository.ask('config', '--get-regexp', `${CARRIED.source}|${FILTER.source}`);
    this.settings = settings.filter((line) => CARRIED.test(line)).flatMap((line) => ['-c', line.replace(' ', '=')]);
    this.filters = new Set(settings.flatMap((line) => FILTER.exec(line)?.[1] ?? []));
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name))),
      GIT_DIR: folder,
      GIT_WORK_TREE: repository.root,
      GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : devNull,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_ATTR_NOSYSTEM: '1',
    };
    orFail('write', folder, () => this.fill());
  }

  git(args: string[], { env, ...call }: Partial<GitCall> = {}): Buffer {
    return runGit([...this.settings, ...args], { cwd: this.repository.root, env: { ...this.env, ...env }, ...call });
  }

  private fill(): void {
    const { index, objects, info, objectFormat } = this.repository;
    const ofUser = (name: string) => (fs.existsSync(join(info, name)) ? fs.readFileSync(join(info, name), 'utf8') : '');
    const files = {
      HEAD: 'ref: refs/heads/none',
      config: `[core]\nrepositoryFormatVersion=1\ncompression=0\nfsync=none\n[extensions]\nobjectFormat=${objectFormat}`,
      'objects/info/alternates': objects,
      'info/exclude': ofUser('exclude'),
      'info/attributes': `${ofUser('attributes')}\n*${NEUTRAL} !diff`,
    };
    for (const name of ['refs', 'info', 'objects/info']) fs.mkdirSync(join(this.folder, name), { recursive: true });
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(this.folder, name), `${text}\n`);

    const stats = fs.statSync(index, { throwIfNoEntry: false });
    if (!stats) return;
    const copy = join(this.folder, 'index');
    fs.copyFileSync(index, copy);
    // Git reads a file again if it is as young as the index. A younger copy would hide an edit of that moment.
    fs.utimesSync(copy, stats.atime, Math.floor(stats.mtimeMs / 1000));
    for (const name of fs.readdirSync(dirname(index)).filter((one) => one.startsWith('sharedindex.'))) {
      fs.copyFileSync(join(dirname(index), name), join(this.folder, name));
    }
  }
}

export function withScratch<T>(repository: Repository, work: (scratch: Scratch) => T): T {
  const folder = orFail('write', tmpdir(), () => fs.mkdtempSync(join(tmpdir(), 'verdict-git-')));
  try {
    return work(new Scratch(repository, folder));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
