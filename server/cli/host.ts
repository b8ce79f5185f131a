import { dirname, resolve } from 'node:path';
import type { AnyDocument } from '../../core/document/document.ts';
import type { Workspace as Host } from '../../core/document/workspace.ts';
import { Disk, statQuietly } from '../files/disk.ts';
import { isInside, projectAt } from '../files/project.ts';
import { WrongCall } from './call.ts';

/** The world of one command. Folders are read only when a file looks for another. */
export class CommandHost implements Host {
  private readonly root?: string;
  private readonly lookUp?: ReturnType<typeof projectAt>;
  private readonly listed = new Set<string>();
  private readonly walked = new Set<string>();
  private readonly named = new Map<string, AnyDocument>();
  readonly disk = new Disk(this.named);

  constructor(root: string | undefined) {
    if (root === undefined) return;
    if (!statQuietly(root)?.isDirectory()) throw new WrongCall(`--root must be a folder, and ${root} is none.`);
    this.root = resolve(root);
    this.lookUp = projectAt(this.root);
  }

  now(): number {
    return Date.now();
  }

  project() {
    return this.lookUp;
  }

  /** Adds a file that the caller named, whatever it is called. */
  include(document: AnyDocument): void {
    this.named.set(document.file, document);
  }

  /** Adds all that is below a folder, and returns it. */
  includeFolder(folder: string): AnyDocument[] {
    this.walk(folder);
    return this.all().filter(({ file }) => isInside(folder, file));
  }

  documentsInFolder(file: string): AnyDocument[] {
    const folder = dirname(file);
    if (!this.listed.has(folder)) this.disk.refreshFolder(folder);
    this.listed.add(folder);
    return this.all().filter((document) => dirname(document.file) === folder);
  }

  /** The root, and every file and folder that was named. */
  documentsInWorkspace(): AnyDocument[] {
    if (this.root) this.walk(this.root);
    return this.all();
  }

  private walk(folder: string): void {
    if (!this.walked.has(folder)) Array.from(this.disk.walk(folder));
    this.walked.add(folder);
  }

  private all(): AnyDocument[] {
    return [...this.disk.documents().filter(({ file }) => !this.named.has(file)), ...this.named.values()];
  }
}
