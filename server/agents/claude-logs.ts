import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, parse } from 'node:path';
import { pathsIn, realPath } from './log-files.ts';

/** Every project is searched, since a session may have left the folder in which it began. */
export function claudeLogOf(id: string): string | undefined {
  const home = process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude');
  const logs = pathsIn(join(home, 'projects')).map((project) => join(project, `${id}.jsonl`));
  return logs.filter((log) => existsSync(log)).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

/** The logs of a session's sub-agents, and the record of its side calls, such as compactions. */
export function claudeLogsBeside(log: string): string[] {
  const { dir, name } = parse(realPath(log));
  return pathsIn(join(dir, name, 'subagents'), { recursive: true }).filter((file) => /\.jsonl(\.record)?$/.test(file));
}
