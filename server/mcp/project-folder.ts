import { join } from 'node:path';
import { CommandWorkspace, type Host, Service } from '../../core/index.ts';
import { diskWithin } from '../files/confined-disk.ts';
import { shown } from '../files/disk.ts';

/** The project in one worktree. What is asked of a file in it reads and writes nowhere else. */
export class ProjectFolder {
  /** `others` are the project's folders in the other worktrees. */
  constructor(
    readonly root: string,
    private readonly others: readonly string[] = [],
  ) {}

  /** A worktree may lie inside another, and its files are no part of that one. */
  host(): Host {
    const host = diskWithin(this.root);
    const list = (folder: string) => host.list(folder).filter(({ name }) => !this.others.includes(join(folder, name)));
    return { ...host, list };
  }

  /** Sees the files as they are now. */
  service(): Service {
    return new Service(new CommandWorkspace(this.host(), this.root));
  }

  /** A name that a later call cannot take for another file. */
  nameOf(file: string): string {
    return this.others.length > 0 ? file : shown(file);
  }
}

export interface ProjectFile {
  folder: ProjectFolder;
  /** Absolute, and spelled as on disk. */
  file: string;
}
