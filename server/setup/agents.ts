// What each agent needs, and where it looks for it.

import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { AgentName } from '../../core/messages.ts';
import { lineOf, unixHook, windowsHook } from './commands.ts';
import { codexServer } from './parts/codex-server.ts';
import { planHooks } from './parts/hooks.ts';
import type { Part } from './parts/part.ts';
import { serverEntry } from './parts/server-entry.ts';
import { skill } from './parts/skill.ts';

export interface Place {
  /** Absent for a set-up in all projects. */
  project?: string;
  isWindows: boolean;
}

interface Agent {
  parts(place: Place): Part[];
  /** What is left for the person to do. */
  next(place: Place): string;
}

/** A plan may wait over a long weekend. */
const FOUR_DAYS = 345_600;

const STDIO = { type: 'stdio' };

/** The agent's folder for all projects, which a variable may move. */
function userConfig(variable: string, name: string): string {
  return resolve(process.env[variable] || join(homedir(), name));
}

export function claudeUserFile(): string {
  return join(userConfig('CLAUDE_CONFIG_DIR', ''), '.claude.json');
}

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    parts({ project, isWindows }) {
      const folder = project ? join(project, '.claude') : userConfig('CLAUDE_CONFIG_DIR', '.claude');
      const call = isWindows ? { ...windowsHook('claude') } : { command: unixHook('claude') };
      return [
        serverEntry(project ? join(project, '.mcp.json') : claudeUserFile(), { isWindows, settings: STDIO }),
        planHooks(join(folder, 'settings.json'), 'claude', call, [
          { event: 'PermissionRequest', matcher: 'ExitPlanMode', timeout: FOUR_DAYS },
          { event: 'PostToolUse', matcher: 'ExitPlanMode' },
        ]),
        skill(join(folder, 'skills')),
      ];
    },
    next: ({ project }) =>
      `Start it again${project ? ', and accept the server "verdict" when it asks' : ''}. Its plans then open in Verdict.`,
  },
  codex: {
    parts({ project, isWindows }) {
      const folder = project ? join(project, '.codex') : userConfig('CODEX_HOME', '.codex');
      const call = { command: unixHook('codex'), commandWindows: lineOf(windowsHook('codex')) };
      return [
        codexServer(join(folder, 'config.toml'), isWindows),
        planHooks(join(folder, 'hooks.json'), 'codex', call, [{ event: 'Stop', timeout: FOUR_DAYS }]),
        skill(join(project ?? homedir(), '.agents', 'skills')),
      ];
    },
    next: ({ project }) =>
      `Start it again, and trust ${project ? 'the project and ' : ''}the hook when it asks. Its plans then open in Verdict.`,
  },
  cursor: {
    parts({ project, isWindows }) {
      const folder = join(project ?? homedir(), '.cursor');
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in, and starts servers in another folder.
      const options = ['--root', '${workspaceFolder}'];
      return [
        serverEntry(join(folder, 'mcp.json'), { isWindows, options, settings: STDIO }),
        skill(join(folder, 'skills')),
      ];
    },
    next: () => 'Turn on the server "verdict" in its settings, and ask it for a review in Verdict.',
  },
  copilot: {
    parts({ project, isWindows }) {
      const folder = project ? join(project, '.github') : userConfig('COPILOT_HOME', '.copilot');
      const settings = { ...STDIO, tools: ['*'] };
      return [
        serverEntry(join(folder, project ? 'mcp.json' : 'mcp-config.json'), { isWindows, settings }),
        skill(join(folder, 'skills')),
      ];
    },
    next: () => 'Start it again, and ask it for a review in Verdict.',
  },
  gemini: {
    parts({ project, isWindows }) {
      const folder = join(project ?? userConfig('GEMINI_CLI_HOME', ''), '.gemini');
      return [serverEntry(join(folder, 'settings.json'), { isWindows }), skill(join(folder, 'skills'))];
    },
    next: () => 'Start it again, and ask it for a review in Verdict.',
  },
};
