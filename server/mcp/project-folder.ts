// Nothing outside the project folder is read or written, whatever a path says and wherever a link leads.

import * as path from 'node:path';
import type { Host } from '../../core/index.ts';
import { CommandWorkspace, Failure, isInside, Service } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import { disk, refuseSpecialFile } from '../files/disk.ts';

export class ProjectFolder {
  private readonly host: Host = {
    ...disk,
    stat: (file) => disk.stat(this.confine(file)),
    list: (folder) => disk.list(this.confine(folder)),
    read: (file, part) => {
      // Not even standard input, which carries the agent's own calls.
      refuseSpecialFile('read', this.confine(file));
      return disk.read(this.confine(file), part);
    },
    write: (file, text) => disk.write(this.confine(file), text),
    create: (file, text) => disk.create(this.confine(file), text),
  };

  constructor(private readonly root: string) {}

  /** Sees the files as they are now. */
  service(): Service {
    return new Service(new CommandWorkspace(this.host, this.root));
  }

  /** The absolute form of a path from the root. It throws for one that leaves the root. */
  confine(given: string): string {
    const file = path.resolve(this.root, given);
    const real = realPlace(file);
    // The agent may know the root by another name, as /tmp is /private/tmp on macOS.
    if (isInside(path, realPlace(this.root), real)) return isInside(path, this.root, file) ? file : real;
    const reason = `${quote(given, 300)} leads out of ${this.root}, the only folder that these tools work in.`;
    throw new Failure('request', reason);
  }
}

/** Where a path really leads. A file that is not there yet is where its nearest existing folder really is. */
function realPlace(file: string): string {
  const folder = path.dirname(file);
  return disk.realPath(file) ?? (folder === file ? file : path.join(realPlace(folder), path.basename(file)));
}
