import { dirname } from 'node:path';
import type { DraftStore, Host } from '../../core/index.ts';
import { CommandWorkspace, DocumentIndex, Service } from '../../core/index.ts';
import { diskWithin, draftsWithin } from '../files/confined-disk.ts';
import { disk } from '../files/disk.ts';

/** Walking a large project is slow, so it may take only this share of the time. */
const SHARE_FOR_WALKS = 1 / 50;
const LEAST_BETWEEN_WALKS = 2000;

/** A project over the time that a command waits. Nothing outside it is read. */
export class Project {
  private readonly host: Host;
  private readonly index: DocumentIndex;
  private nextWalk = 0;

  constructor(
    readonly root: string,
    drafts: DraftStore,
  ) {
    this.host = { ...diskWithin(root), drafts: draftsWithin(root, drafts) };
    this.index = new DocumentIndex(this.host);
    this.walk();
  }

  /** For one request. */
  service(): Service {
    return new Service(new CommandWorkspace(this.host, this.root, this.index));
  }

  /** A text that changes when any review or feedback does. Those beside `file` are looked at each time. */
  versionAround(file: string): string {
    if (performance.now() > this.nextWalk) this.walk();
    this.index.refreshFolder(dirname(file));
    return `${this.index.revision} ${disk.stat(file)?.version}`;
  }

  walk(): void {
    const start = performance.now();
    for (const _ of this.index.walk(this.root));
    const end = performance.now();
    this.nextWalk = end + Math.max(LEAST_BETWEEN_WALKS, (end - start) / SHARE_FOR_WALKS);
  }
}
