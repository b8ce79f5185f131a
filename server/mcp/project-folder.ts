import { CommandWorkspace, Service } from '../../core/index.ts';
import { confine, diskWithin } from '../files/confined-disk.ts';

/** The one folder that the tools read and write in. */
export class ProjectFolder {
  constructor(private readonly root: string) {}

  /** Sees the files as they are now. */
  service(): Service {
    return new Service(new CommandWorkspace(diskWithin(this.root), this.root));
  }

  /** The absolute form of a path from the root. It throws for one that leaves the root. */
  confine(given: string): string {
    return confine(this.root, given);
  }
}
