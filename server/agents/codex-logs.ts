import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { familyOf, sessionIdOf, type Thread, threadOf } from '../../agents/usage/codex-thread.ts';
import { parseEntry } from '../../agents/usage/log.ts';
import { linesOf, pathsIn, realPath } from './log-files.ts';

const FOLDERS = ['sessions', 'archived_sessions'];
/** A log may be last written a moment before the time that its session is known by. */
const GRACE_MS = 3000;

interface RolloutFile extends Thread {
  file: string;
  written: number;
}

/** A home has thousands of rollouts, and one command goes through them twice: for the session, and for its others. */
const described = new Map<string, RolloutFile>();

/** The last rollout of the session in which this thread works. */
export async function rolloutOf(threadId: string): Promise<string | undefined> {
  const rollouts = await rolloutsAmong(filesOfHome());
  const session = sessionIdOf(threadId, rollouts);
  return rollouts.find(({ id }) => id === session)?.file;
}

/** The rollout that was written to last, of the sessions that ran in this folder or above it. */
export async function newestRollout(folder: string, since = Number.NEGATIVE_INFINITY): Promise<string | undefined> {
  const sessions = (await rolloutsAmong(filesOfHome()))
    .filter(({ isSubagent, written }) => !isSubagent && written >= since - GRACE_MS)
    .map(({ file, folder }) => ({ file, ranIn: folder ? realPath(folder) : '' }));

  const folders = foldersUpFrom(realPath(folder));
  const top = folders.findIndex((above) => existsSync(join(above, '.git')));
  // Outside a repository nothing tells where the project ends, so the nearest folder with a session is taken.
  const project =
    top >= 0 ? folders.slice(0, top + 1) : [folders.find((above) => sessions.some(({ ranIn }) => ranIn === above))];
  return sessions.find(({ ranIn }) => project.includes(ranIn))?.file;
}

/** The other rollouts of a thread, and those of its sub-agents: in its own Codex home, or else in its folder. */
export async function rolloutsBeside(rollout: string, thread: Thread): Promise<string[]> {
  if (!thread.id) return [];
  const file = realPath(rollout);
  const store = foldersUpFrom(file).find((above) => FOLDERS.includes(basename(above)));
  const rollouts = await rolloutsAmong(store ? filesOfHome(dirname(store)) : pathsIn(dirname(file)));
  const family = familyOf(thread.id, rollouts);
  return rollouts
    .filter(({ id, key }) => id && family.has(id) && key !== thread.key)
    .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index)
    .map((other) => other.file)
    .reverse();
}

function filesOfHome(home = process.env.CODEX_HOME || join(homedir(), '.codex')): string[] {
  return FOLDERS.flatMap((name) => pathsIn(join(home, name), { recursive: true }));
}

/** The one that was written to last comes first. */
async function rolloutsAmong(files: readonly string[]): Promise<RolloutFile[]> {
  const rollouts: RolloutFile[] = [];
  for (const file of files.filter((path) => /^rollout-.*\.jsonl$/.test(basename(path)))) {
    // One that is another user's, or was moved just now, must not keep every session from being read.
    const rollout = described.get(file) ?? (await describe(file).catch(() => undefined));
    if (!rollout) continue;
    described.set(file, rollout);
    rollouts.push(rollout);
  }
  return rollouts.sort((a, b) => b.written - a.written || b.file.localeCompare(a.file));
}

async function describe(file: string): Promise<RolloutFile | undefined> {
  for await (const firstLine of linesOf(file)) {
    const thread = threadOf(parseEntry(firstLine) ?? {});
    return thread && { ...thread, file, written: statSync(file).mtimeMs };
  }
  return undefined;
}

function foldersUpFrom(path: string): string[] {
  return path === dirname(path) ? [path] : [path, ...foldersUpFrom(dirname(path))];
}
