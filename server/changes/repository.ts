// The user's repository. It is only asked where its files are, and about its commits.

import * as path from 'node:path';
import { attempt, Failure, isInside } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import { disk, realPlace } from '../files/disk.ts';
import { projectRootOf } from '../files/own-folders.ts';
import { linesOf, runGit } from './run-git.ts';

/** Without these, a partial clone would fetch what it lacks, and a replacement would stand in for a commit. */
const AS_STORED = { GIT_ALLOW_PROTOCOL: '', GIT_NO_LAZY_FETCH: '1', GIT_NO_REPLACE_OBJECTS: '1' };

const EMPTY_TREES: Record<string, string> = {
  sha1: '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  sha256: '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
};

const PLACES = ['index', 'objects', 'info'];

export class Repository {
  /** The top of the working tree. */
  readonly root: string;
  readonly index: string;
  readonly objects: string;
  readonly info: string;
  readonly objectFormat: string;
  /** Undefined before the first commit. */
  readonly head?: string;

  constructor(private readonly cwd: string) {
    if (disk.stat(cwd)?.type !== 'folder') throw new Failure('request', `${cwd} is no folder.`);
    const paths = ['--path-format=absolute', '--show-toplevel', ...PLACES.flatMap((name) => ['--git-path', name])];
    const found = attempt(() => this.ask('rev-parse', ...paths, '--show-object-format', '--verify', '-q', 'HEAD'));
    if (found instanceof Failure) {
      if (!/not a git repository|must be run in a work tree/.test(found.message)) throw found;
      throw new Failure('request', `${cwd} is not in a git repository, so there is no change to review.`);
    }
    const [top = '', index = '', objects = '', info = '', objectFormat = '', head] = found;
    // The caller may know the project by another name, as /tmp is /private/tmp on macOS.
    const known = projectRootOf(cwd, cwd);
    this.root = realPlace(known) === realPlace(top) ? known : path.resolve(top);
    this.index = index;
    this.objects = objects;
    this.info = info;
    this.objectFormat = objectFormat;
    this.head = head;
  }

  get emptyTree(): string {
    return EMPTY_TREES[this.objectFormat] as string;
  }

  /** The lines that git prints, which are none if it finds nothing. */
  ask(...args: string[]): string[] {
    const env = { ...process.env, ...AS_STORED };
    return linesOf(runGit(['-c', 'core.fsmonitor=false', ...args], { cwd: this.cwd, env, mayFindNothing: true }));
  }

  log(...args: string[]): string[] {
    return this.ask('log', '--no-show-signature', '--no-notes', '--no-follow', '--encoding=UTF-8', ...args, '--');
  }

  /** For `rev-list`, to leave out the history of a base. */
  notIn(base: string): string[] {
    return base === this.emptyTree ? [] : [`^${base}`];
  }

  /** Undefined where none is checked out. */
  branch(): string | undefined {
    return this.ask('symbolic-ref', '-q', 'HEAD')[0]?.replace('refs/heads/', '');
  }

  findCommit(revision: string): string | undefined {
    const found = attempt(() => this.ask('rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{commit}`));
    return found instanceof Failure ? undefined : found.find((line) => /^[0-9a-f]+$/.test(line));
  }

  commitOf(revision: string): string {
    const commit = this.findCommit(revision);
    if (commit) return commit;
    const place = path.resolve(this.cwd, revision);
    const isPath = isInside(path, this.root, place) && disk.stat(place);
    throw new Failure('request', [
      `${quote(revision)} is no branch, tag or commit of this repository.`,
      ...(isPath ? ['A change cannot be narrowed by a path. Stage those files, and review what is staged.'] : []),
    ]);
  }
}
