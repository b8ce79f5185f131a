// Which file a path means. An agent may move to another git worktree, and the server is not told.

import * as path from 'node:path';
import { Failure, isInside } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import { confine } from '../files/confined-disk.ts';
import { disk, realPlace } from '../files/disk.ts';
import { inOtherWorktrees } from '../files/git.ts';
import { spelledAsOnDisk } from '../files/spelling.ts';
import { type ProjectFile, ProjectFolder } from './project-folder.ts';

/** The worktrees as they are at one call. */
export class Worktrees {
  /** The folder that the server was started for. */
  readonly first: ProjectFolder;
  readonly others: ProjectFolder[];

  constructor(root: string) {
    const roots = [root, ...inOtherWorktrees(root)];
    const folderAt = (own: string) =>
      new ProjectFolder(
        own,
        roots.filter((other) => other !== own),
      );
    this.first = folderAt(root);
    this.others = roots.slice(1).map(folderAt);
  }

  findReview(given: string): ProjectFile {
    if (!/\.(?:md|markdown)$/i.test(given)) return this.find(given);
    const advice = 'Give a plan to review_plan, whose result names the review.';
    throw new Failure('request', `${quote(given, 300)} is Markdown, and no review. ${advice}`);
  }

  /** The one file that `given` means. It throws rather than guess. */
  find(given: string): ProjectFile {
    const inFirst = this.locate(given);
    const candidates = this.candidates(given);
    if (candidates.every(({ file }) => file === inFirst.file)) return inFirst;
    throw new Failure('request', [
      `This repository has several worktrees, and ${quote(given, 300)} does not say which you are in. Give the full path. It is found at:`,
      ...candidates.map(({ file }) => `- ${file}`),
    ]);
  }

  /** Each file that `given` may mean. One that is nowhere is looked for in the first folder. */
  candidates(given: string): ProjectFile[] {
    const inFirst = this.locate(given);
    if (path.isAbsolute(given)) return [inFirst];
    const elsewhere = this.others.flatMap(({ root }) => {
      const file = path.resolve(root, given);
      return file !== inFirst.file && isInside(path, root, realPlace(file)) && disk.stat(file) ? this.locate(file) : [];
    });
    return elsewhere.length === 0 || disk.stat(inFirst.file) ? [inFirst, ...elsewhere] : elsewhere;
  }

  /** It throws for a path that leads into no worktree. */
  private locate(given: string): ProjectFile {
    const file = spelledAsOnDisk(path.resolve(this.first.root, given));
    const [folder = this.first] = [this.first, ...this.others]
      .filter(({ root }) => isInside(path, root, realPlace(file)))
      .sort((a, b) => b.root.length - a.root.length);
    // Windows also takes a drive's letter in either case.
    return { folder, file: path.join(folder.root, path.relative(folder.root, confine(folder.root, file))) };
  }
}
