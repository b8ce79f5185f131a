// What the hooks remember of one session of an agent. It is kept with the user, where no project can bring it along.

import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from '../../core/index.ts';
import { disk, orFail } from '../files/disk.ts';
import { userFolder } from '../files/own-folders.ts';

export interface HandedIn {
  root: string;
  file: string;
  stem: string;
  /** Of the text as the agent gave it. */
  textHash: string;
}

interface Memory {
  /** Of the chain that the session's next plan continues. None, once a plan has gone ahead. */
  stem?: string;
  /** The round that was handed in last. */
  round?: HandedIn;
  /** Which answers the agent was given last. */
  told?: string;
  /** Which go-ahead the agent has left plan mode on. */
  used?: string;
  /** Whether a plan has gone back to the agent unseen since then. */
  isSentBack?: boolean;
  /** Which plan of the log was handled last. */
  handled?: string;
}

export class Session {
  readonly key: string;
  private readonly file: string;

  constructor(agent: string, id: string) {
    this.key = disk.sha256(`${agent} ${id}`).slice(0, 32);
    this.file = join(userFolder('sessions'), `${this.key}.json`);
  }

  get memory(): Memory {
    return disk.stat(this.file) ? JSON.parse(readText(disk, this.file)) : {};
  }

  /** True for the first hook that asks about this plan. One that is set up in two places runs twice at once. */
  claim(plan: string): boolean {
    this.makeFolder();
    return disk.exclusively(this.file, () => {
      const isFirst = this.memory.handled !== plan;
      if (isFirst) this.remember({ handled: plan });
      return isFirst;
    });
  }

  private makeFolder(): void {
    orFail('write', this.file, () => mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 }));
  }

  remember(change: Memory): void {
    this.makeFolder();
    disk.write(this.file, JSON.stringify({ ...this.memory, ...change }));
  }
}
