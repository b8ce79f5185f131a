import { readdir, readFile, rename, rm } from 'node:fs/promises';
import * as path from 'node:path';
import * as vscode from 'vscode';
import { isInside, MEETING } from '../core/index.ts';
import { log } from './log.ts';

const PAUSE = 500;

/** Takes the reviews that `verdict open` waits on, where this window has their project open. `MEETING` says how. */
export class WaitingCommands implements vscode.Disposable {
  /** File events find a project below a workspace folder. */
  private readonly watcher = vscode.workspace.createFileSystemWatcher(`**/${MEETING.folder}/*${MEETING.ask}`);
  /** Looking finds one at or above it, also on a mount that sends no events. */
  private readonly timer = setInterval(() => this.lookAround(), PAUSE);
  private readonly taken = new Set<string>();
  private readonly considered = new Set<string>();

  constructor(private readonly show: (review: vscode.Uri) => Promise<void>) {
    this.watcher.onDidCreate(({ fsPath }) => this.consider(fsPath));
  }

  /** Tells each command that its review is no longer shown here. */
  async dispose(): Promise<void> {
    clearInterval(this.timer);
    this.watcher.dispose();
    await Promise.allSettled([...this.taken].map((file) => rm(file)));
  }

  private async lookAround(): Promise<void> {
    for (const root of new Set(workspaceFolders().flatMap(withFoldersAbove))) {
      const folder = path.join(root, MEETING.folder);
      const names = await readdir(folder).catch(() => []);
      for (const name of names) if (name.endsWith(MEETING.ask)) this.consider(path.join(folder, name));
    }
  }

  private async consider(askFile: string): Promise<void> {
    if (this.considered.has(askFile)) return;
    this.considered.add(askFile);
    await this.take(askFile).catch((cause) => {
      // Another window was first, or the command has stopped asking.
      if (cause.code !== 'ENOENT') log.warn(`A review that a command waits on was not shown: ${cause.message}`);
    });
    this.considered.delete(askFile);
  }

  private async take(askFile: string): Promise<void> {
    const root = path.resolve(askFile, '../../..');
    const review = path.resolve(root, await readFile(askFile, 'utf8'));
    if (!workspaceFolders().some((folder) => isInside(path, folder, review))) return;
    // A remote extension outlives its window by hours. Only a window that is there replies to this.
    await vscode.commands.getCommands();
    const shownFile = askFile.slice(0, -MEETING.ask.length) + MEETING.shown;
    await rename(askFile, shownFile);
    this.taken.add(shownFile);
    await this.show(vscode.Uri.file(review));
  }
}

function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).flatMap(({ uri }) => (uri.scheme === 'file' ? uri.fsPath : []));
}

function withFoldersAbove(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...withFoldersAbove(parent)];
}
