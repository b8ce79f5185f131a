// What each agent needs, and where it looks for it.

import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { quietly, readText } from '../../core/index.ts';
import type { AgentName } from '../../core/messages.ts';
import { isRecord, parseStrictly } from '../../core/toolkit.ts';
import { disk } from '../files/disk.ts';
import { lineOf, requiredServerCommand, serverCommand, unixHook, windowsHook, withOptions } from './commands.ts';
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
  warnings?(place: Place): string[];
}

/** A plan may wait over a long weekend. */
const FOUR_DAYS = 345_600;

const STDIO = { type: 'stdio' };

/** The agent's folder for all projects, which a variable may move. */
function userConfig(variable: string, name: string): string {
  return resolve(process.env[variable] || join(homedir(), name));
}

function claudeUserFile(): string {
  return join(userConfig('CLAUDE_CONFIG_DIR', ''), '.claude.json');
}

/** `claude mcp add` keeps a server in the user's file, under the project's path. That one wins over the project's. */
function hasLocalServer(project: string): boolean {
  const user = quietly(() => parseStrictly(readText(disk, claudeUserFile())));
  const keys = ['projects', project.replaceAll(sep, '/'), 'mcpServers', 'verdict'];
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), user) !== undefined;
}

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    parts({ project, isWindows }) {
      const folder = project ? join(project, '.claude') : userConfig('CLAUDE_CONFIG_DIR', '.claude');
      const call = isWindows ? windowsHook('claude') : { command: unixHook('claude') };
      return [
        serverEntry(project ? join(project, '.mcp.json') : claudeUserFile(), serverCommand(isWindows), STDIO),
        planHooks(join(folder, 'settings.json'), 'claude', call, [
          { event: 'PermissionRequest', matcher: 'ExitPlanMode', timeout: FOUR_DAYS },
          { event: 'PostToolUse', matcher: 'ExitPlanMode' },
        ]),
        skill(join(folder, 'skills')),
      ];
    },
    next: ({ project }) =>
      `Start it again${project ? ', and accept the server "verdict" when it asks' : ''}. Its plans then open in Verdict.`,
    warnings: ({ project }) =>
      project && hasLocalServer(project)
        ? ['An older server "verdict" hides this one. To remove it: claude mcp remove verdict --scope local']
        : [],
  },
  codex: {
    parts({ project, isWindows }) {
      const folder = project ? join(project, '.codex') : userConfig('CODEX_HOME', '.codex');
      const call = { command: unixHook('codex'), commandWindows: lineOf(windowsHook('codex')) };
      return [
        codexServer(join(folder, 'config.toml'), requiredServerCommand(isWindows)),
        planHooks(join(folder, 'hooks.json'), 'codex', call, [{ event: 'Stop', timeout: FOUR_DAYS }]),
        skill(join(project ?? homedir(), '.agents', 'skills')),
      ];
    },
    next: ({ project }) =>
      `Start it again, and trust ${project ? 'the project and ' : ''}the hook when it asks. Its plans then open in Verdict.`,
    warnings: ({ project, isWindows }) =>
      project && isWindows
        ? ['If you commit .codex/config.toml, Codex starts here only for those who set it up too.']
        : [],
  },
  cursor: {
    parts({ project, isWindows }) {
      const folder = join(project ?? homedir(), '.cursor');
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in, and starts servers in another folder.
      const options = ['--root', '${workspaceFolder}'];
      return [
        serverEntry(join(folder, 'mcp.json'), withOptions(serverCommand(isWindows), options), STDIO),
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
        serverEntry(join(folder, project ? 'mcp.json' : 'mcp-config.json'), serverCommand(isWindows), settings),
        skill(join(folder, 'skills')),
      ];
    },
    next: () => 'Start it again, and ask it for a review in Verdict.',
  },
  gemini: {
    parts({ project, isWindows }) {
      const folder = join(project ?? userConfig('GEMINI_CLI_HOME', ''), '.gemini');
      return [serverEntry(join(folder, 'settings.json'), serverCommand(isWindows)), skill(join(folder, 'skills'))];
    },
    next: () => 'Start it again, and ask it for a review in Verdict.',
  },
};
