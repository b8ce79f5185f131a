// Agents' logs on disk. They run to gigabytes, so none is ever held whole.

import { createReadStream, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, parse, resolve } from 'node:path';
import { folderOfRollout } from '../../agents/usage/codex.ts';
import { Log, parseEntry } from '../../agents/usage/log.ts';
import { fileFailure, requireReadable } from '../files/disk.ts';

/** A log may be last written a moment before the time that its session is known by. */
const GRACE_MS = 3000;

/** Not readline, which in newer versions of Node also splits at U+2028, inside a JSON string. */
async function* linesOf(file: string): AsyncGenerator<string> {
  requireReadable(file);
  const utf8 = new TextDecoder();
  let unfinished = '';
  try {
    for await (const bytes of createReadStream(file)) {
      const lines = utf8.decode(bytes, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
  } catch (cause) {
    throw fileFailure('read', file, cause);
  }
  yield unfinished;
}

export async function readLog(file: string): Promise<Log> {
  const log = new Log();
  for await (const line of linesOf(file)) log.add(line);
  return log;
}

/** The logs anywhere below a folder that were written to at or after `since`, the newest first. */
function logsIn(folder: string, since = Number.NEGATIVE_INFINITY): string[] {
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => join(folder, name))
      .map((file) => ({ file, written: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Number.NaN }))
      .filter(({ written }) => written >= since - GRACE_MS)
      .sort((a, b) => b.written - a.written || b.file.localeCompare(a.file))
      .map(({ file }) => file);
  } catch (cause) {
    throw fileFailure('read', folder, cause);
  }
}

export function subagentLogsOf(log: string, since?: number): string[] {
  const { dir, name } = parse(realPath(log));
  return logsIn(join(dir, name, 'subagents'), since);
}

/** The rollout that was written to last, of the Codex sessions that ran in this folder. */
export async function newestRollout(folder: string, since?: number): Promise<string | undefined> {
  const sessions = join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'sessions');
  const wanted = realPath(folder);
  for (const file of logsIn(sessions, since).filter((log) => basename(log).startsWith('rollout-'))) {
    const ranIn = folderOfRollout(parseEntry(await firstLineOf(file)) ?? {});
    if (ranIn !== undefined && realPath(ranIn) === wanted) return file;
  }
  return undefined;
}

async function firstLineOf(file: string): Promise<string> {
  for await (const line of linesOf(file)) return line;
  return '';
}

/** A session's folder may be gone by now. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
