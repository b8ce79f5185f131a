// Nothing outside the root is read or written, whatever a path says and wherever a link leads.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { feedbackFileFor } from '../../core/base/file-names.ts';
import { quote } from '../../core/base/text/words.ts';
import type { AnyDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import { CommandHost } from '../cli/host.ts';
import { Disk } from '../files/disk.ts';
import { isInside } from '../files/project.ts';
import { FileError, readText } from '../files/read.ts';

/** Where a path really leads. A file that is not there yet is where its nearest existing folder really is. */
function realPlace(file: string): string {
  if (existsSync(file)) return realpathSync(file);
  return dirname(file) === file ? file : join(realPlace(dirname(file)), basename(file));
}

function isWithin(root: string, file: string): boolean {
  return isInside(realpathSync(root), realPlace(file));
}

class ConfinedDisk extends Disk {
  constructor(private readonly root: string) {
    super();
  }

  override refresh(file: string): boolean {
    return isWithin(this.root, file) && super.refresh(file);
  }
}

/** The world of one tool call. */
export class RootHost extends CommandHost {
  override readonly disk: Disk;

  constructor(readonly folder: string) {
    super(folder);
    this.disk = new ConfinedDisk(folder);
  }

  /** The absolute form of a path from the root. It throws for one that leaves the root. */
  readonly confine = (path: string): string => {
    const file = resolve(this.folder, path);
    // The agent may know the root by another name, as /tmp is /private/tmp on macOS.
    if (isWithin(this.folder, file)) return isInside(this.folder, file) ? file : realPlace(file);
    throw new FileError(`${quote(path, 300)} leads out of ${this.folder}, the only folder that these tools work in.`);
  };

  /** Reads a file that the agent named, afresh. */
  open(path: string): AnyDocument {
    const file = this.confine(path);
    const document = readDocument(file, readText(file));
    this.include(document);
    this.disk.refreshFolder(dirname(file));
    return document;
  }

  /** Feedback that cannot be read must not pass for "not answered yet". */
  unreadableFeedback({ file }: AnyDocument): FileError | undefined {
    return this.disk.faultsIn(this.confine(feedbackFileFor(file)))[0];
  }
}
