import { existsSync, statSync } from 'node:fs';
import { readdir, readFile, rename, rm } from 'node:fs/promises';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { isInside, MEETING, VERDICT_FOLDER } from '../core/index.ts';
import { log } from './log.ts';

const PAUSE = 500;
/** A command that was killed outright leaves no word, so Send waits for one only this many times this long. */
const FOR_A_REPLY = { looks: 30, pause: 100 };

/** A command whose file stays untouched for this many looks is gone. Looks, unlike seconds, stop while the machine sleeps. */
const MOST_QUIET_LOOKS = 20;

interface Command {
  /** Of its review. */
  uri: string;
  /** The path of its file, without the ending. */
  name: string;
  hasAnswers?: boolean;
  /** When its file was last touched, and how often that has been seen. */
  touched?: { time?: number; looks: number };
}

/** Takes the reviews that `verdict open` waits on, where this window has their project open. `MEETING` says how. */
export class WaitingCommands implements vscode.Disposable {
  /** File events find a project below a workspace folder. */
  private readonly watcher = vscode.workspace.createFileSystemWatcher(`**/${VERDICT_FOLDER}/**`);
  /** Those projects. A folder that was made together with its parent may never send an event, so they are looked at. */
  private readonly rootsBelow = new Set<string>();
  /** Looking finds one at or above it, also on a mount that sends no events. */
  private readonly timer = setInterval(() => this.lookAround(), PAUSE);
  private readonly taken = new Set<Command>();
  private readonly considered = new Set<string>();
  private readonly changed = new vscode.EventEmitter<{ uri: string; isAbandoned: boolean; isWithdrawn?: boolean }>();
  /** Tells when the last command that waits on a review stops without answers, and when that no longer holds. */
  readonly onChange = this.changed.event;

  constructor(private readonly show: (uri: string) => Promise<void>) {
    this.watcher.onDidCreate(({ fsPath }) => {
      const steps = fsPath.split(path.sep);
      this.rootsBelow.add(steps.slice(0, steps.lastIndexOf(VERDICT_FOLDER)).join(path.sep));
      if (fsPath.endsWith(MEETING.ask)) this.consider(fsPath);
    });
  }

  /** Tells each command that its review is no longer shown here. */
  async dispose(): Promise<void> {
    clearInterval(this.timer);
    this.watcher.dispose();
    this.changed.dispose();
    await Promise.all([...this.taken].map(removeFiles));
  }

  /** The commands that wait on a review now. */
  on(uri: string): Command[] {
    return [...this.taken].filter((command) => command.uri === uri);
  }

  /** Whether one of these commands takes the feedback that was just written. */
  async areAnswersTaken(commands: Command[]): Promise<boolean> {
    const isTaken = () => commands.some(({ hasAnswers }) => hasAnswers);
    const isWaiting = () => commands.some((command) => this.taken.has(command));
    for (let look = 0; look < FOR_A_REPLY.looks && isWaiting() && !isTaken(); look++) {
      await sleep(FOR_A_REPLY.pause);
      this.dropEnded();
    }
    return isTaken();
  }

  private dropEnded(): void {
    for (const command of this.taken) {
      const { uri, name } = command;
      if (existsSync(name + MEETING.shown) && (command.touched?.looks ?? 0) < MOST_QUIET_LOOKS) continue;
      command.hasAnswers = existsSync(name + MEETING.answered);
      const isWithdrawn = existsSync(name + MEETING.withdrawn);
      this.taken.delete(command);
      removeFiles(command);
      if (this.on(uri).length === 0) this.changed.fire({ uri, isAbandoned: !command.hasAnswers, isWithdrawn });
    }
  }

  private async lookAround(): Promise<void> {
    for (const command of this.taken) noteTouch(command);
    this.dropEnded();
    for (const root of new Set([...workspaceFolders().flatMap(withFoldersAbove), ...this.rootsBelow])) {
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
    const [uri, name] = [vscode.Uri.file(review).toString(), askFile.slice(0, -MEETING.ask.length)];
    await rename(askFile, name + MEETING.shown);
    this.taken.add({ uri, name });
    this.changed.fire({ uri, isAbandoned: false });
    await this.show(uri);
  }
}

function noteTouch(command: Command): void {
  const time = statSync(command.name + MEETING.shown, { throwIfNoEntry: false })?.mtimeMs;
  const { touched } = command;
  command.touched = { time, looks: touched && touched.time === time ? touched.looks + 1 : 0 };
}

function removeFiles({ name }: Command): Promise<unknown> {
  return Promise.allSettled([MEETING.shown, MEETING.answered, MEETING.withdrawn].map((ending) => rm(name + ending)));
}

function workspaceFolders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).flatMap(({ uri }) => (uri.scheme === 'file' ? uri.fsPath : []));
}

function withFoldersAbove(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...withFoldersAbove(parent)];
}
