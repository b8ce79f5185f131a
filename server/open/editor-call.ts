import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, unlinkSync, utimesSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { MEETING, quietly } from '../../core/index.ts';
import { disk, orFail } from '../files/disk.ts';
import { makeVerdictFolder } from '../files/own-folders.ts';
import { waitUntil } from './wait-until.ts';

const HEARTBEAT = 1000;

/** Asks whichever editor has the project open to show a review. `MEETING` says how. */
export class EditorCall {
  private readonly askFile: string;
  private readonly shownFile: string;
  private readonly name: string;
  private readonly heartbeat = setInterval(() => this.touch(), HEARTBEAT).unref();

  constructor(
    private readonly root: string,
    private readonly review: string,
  ) {
    this.name = join(root, MEETING.folder, randomUUID());
    this.askFile = this.name + MEETING.ask;
    this.shownFile = this.name + MEETING.shown;
  }

  /** Whether an editor has taken the review, and is still open. */
  get isShown(): boolean {
    return existsSync(this.shownFile);
  }

  /** Resolves to whether an editor took it in time. Once it has resolved to false, none can. */
  async ask(patience: number, isOver: () => boolean): Promise<boolean> {
    const isAsked = quietly(() => {
      makeVerdictFolder(this.root, MEETING.folder);
      disk.write(this.askFile, relative(this.root, this.review).replaceAll(sep, '/'));
      return true;
    });
    if (!isAsked) return false;
    await waitUntil(() => this.isShown || isOver(), patience);
    try {
      unlinkSync(this.askFile);
      return false;
    } catch {
      return this.isShown;
    }
  }

  /** Tells the editor, if one still shows the review, that the command has the answers or needs none. */
  tell(ending: 'answered' | 'withdrawn'): void {
    const file = this.name + MEETING[ending];
    quietly(() => orFail('write', file, () => renameSync(this.shownFile, file)));
  }

  private touch(): void {
    const now = new Date();
    quietly(() => orFail('write', this.shownFile, () => utimesSync(this.shownFile, now, now)));
  }

  end(): void {
    clearInterval(this.heartbeat);
    for (const file of [this.askFile, this.shownFile]) if (existsSync(file)) rmSync(file, { force: true });
  }
}
