import type { Session } from '../../agents/usage/calls.ts';
import { Log } from '../../agents/usage/log.ts';
import { Failure } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import { claudeLogsBeside } from './claude-logs.ts';
import { rolloutsBeside } from './codex-logs.ts';
import { linesOf } from './log-files.ts';

/** This log, and then the others of its session. */
export async function readSession(file: string): Promise<Log[]> {
  if (file.endsWith('.zst')) {
    throw new Failure('file', `Cannot read ${shown(file)}: it is compressed. Unpack it with "zstd -d" first.`);
  }
  const main = await readLog(file);
  const logs = [main];
  if (!main.session) return logs;
  const others = main.thread ? await rolloutsBeside(file, main.thread) : claudeLogsBeside(file);
  for (const other of others) logs.push(await readLog(other, main.session));
  return logs;
}

async function readLog(file: string, session?: Session): Promise<Log> {
  const log = new Log(session);
  for await (const line of linesOf(file)) log.add(line);
  return log;
}
