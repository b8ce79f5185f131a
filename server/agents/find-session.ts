import { Failure } from '../../core/index.ts';
import { claudeLogOf } from './claude-logs.ts';
import { newestRollout, rolloutOf } from './codex-logs.ts';

export type Agent = 'claude' | 'codex';
export type Found = { file: string } | { host: string; reason: string };

/** What each agent sets for the commands that it runs. In a sub-agent of Codex, the thread is the sub-agent's own. */
const ID_VARIABLES = {
  claude: ['CLAUDE_CODE_SESSION_ID'],
  codex: ['CODEX_SESSION_ID', 'CODEX_THREAD_ID'],
};

function variablesSetBy(agent: Agent): { name: string; id: string }[] {
  return ID_VARIABLES[agent].map((name) => ({ name, id: process.env[name] ?? '' })).filter(({ id }) => id);
}

export function agentsInEnvironment(): Agent[] {
  return (['claude', 'codex'] as const).filter((agent) => variablesSetBy(agent).length > 0);
}

/** Where the environment names a session, no other is ever taken in its place. */
export async function findSession(agent: Agent, since: number | undefined): Promise<Found> {
  const variables = variablesSetBy(agent);
  for (const { id } of variables) {
    const file = agent === 'claude' ? claudeLogOf(id) : await rolloutOf(id);
    if (file) return { file };
  }
  const host = agent === 'claude' ? 'Claude Code' : 'Codex';
  if (variables[0]) return { host, reason: `No log was found of the ${host} session in ${variables[0].name}.` };
  if (agent === 'claude') {
    const advice = "Run it from within Claude Code, or give the session's log with --log FILE.";
    throw new Failure('request', `--claude needs CLAUDE_CODE_SESSION_ID, which is not set. ${advice}`);
  }

  const file = await newestRollout(process.cwd(), since);
  const when = since === undefined ? '' : ' in this period';
  return file ? { file } : { host, reason: `No Codex session was found for this folder${when}.` };
}
