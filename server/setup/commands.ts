// How an agent's files call Verdict. They may be committed, so they name the launcher from the home folder: no user,
// no version and no Node. Only a shell finds the home folder in the same way for every agent.

export interface Command {
  command: string;
  args: string[];
}

/** Programs quote an argument only if it has a space. The one in this name protects any in the home folder's. */
export const WINDOWS_LAUNCHER = 'run verdict.cmd';

const ON_UNIX = '~/.local/state/verdict/bin/verdict';
const ON_WINDOWS = `%USERPROFILE%\\AppData\\Local\\verdict\\bin\\${WINDOWS_LAUNCHER}`;

export function serverCommand(isWindows: boolean): Command {
  return isWindows
    ? { command: 'cmd', args: ['/d', '/c', 'call', ON_WINDOWS, 'mcp'] }
    : inShell(`exec ${ON_UNIX} "$@"`);
}

/** Codex does not start without a required server. So where Verdict cannot run, one with no tools answers. */
export function requiredServerCommand(isWindows: boolean): Command {
  if (isWindows) return serverCommand(isWindows);
  const greeting = JSON.stringify({
    protocolVersion: '2025-06-18',
    capabilities: {},
    serverInfo: { name: 'verdict', version: 'not installed' },
  });
  const result = `case $call in *tools/list*) r='{"tools":[]}';; *) r='${greeting}';; esac`;
  const reply = String.raw`echo "$call" | sed -n 's/.*"id":\([0-9]*\).*/{"jsonrpc":"2.0","id":\1,"result":'"$r}/p"`;
  const start = `${ON_UNIX} --version >/dev/null && exec ${ON_UNIX} "$@"`;
  return inShell(`${start}; while read -r call; do ${result}; ${reply}; done`);
}

function inShell(script: string): Command {
  return { command: 'sh', args: ['-c', script, 'verdict', 'mcp'] };
}

export function withOptions({ command, args }: Command, options: string[]): Command {
  return { command, args: [...args.slice(0, args.indexOf('mcp') + 1), ...options] };
}

/** A hook does nothing for someone who has not set Verdict up. This line reads the same in sh, zsh and fish. */
export function unixHook(agent: string): string {
  return `test ! -x ${ON_UNIX} || exec ${ON_UNIX} hook ${agent}`;
}

export function windowsHook(agent: string): Command {
  return { command: 'cmd', args: ['/d', '/c', 'if', 'exist', ON_WINDOWS, ON_WINDOWS, 'hook', agent] };
}

/** For a command of ours, this reads the same in PowerShell and cmd. */
export function lineOf({ command, args }: Command): string {
  return [command, ...args].map((word) => (word.includes(' ') ? `"${word}"` : word)).join(' ');
}

/** The command of an entry in an agent's file, whatever that holds. */
export function commandOf({ command, args }: { command?: unknown; args?: unknown }): Command {
  return { command: String(command ?? ''), args: Array.isArray(args) ? args.map(String) : [] };
}

/** What follows `mcp` in a command that starts Verdict's server, also one written by hand. Undefined for any other. */
export function serverOptions({ command, args }: Command): string[] | undefined {
  const at = args.indexOf('mcp');
  const program = [command, ...args.slice(0, at)].join(' ');
  return at >= 0 && /verdict|dist[\\/]cli\.js/i.test(program) ? args.slice(at + 1) : undefined;
}

export function wordsOf({ command, args }: Command): string {
  return [command, ...args].join(' ');
}

/** Other tools have a `cli.js hook claude` too, so the name must be in the path. */
export function isHookFor(agent: string, command: Command): boolean {
  const call = /verdict(?:\.cmd|\S*cli\.js)?["']? hook (\w+)/.exec(wordsOf(command));
  return call?.[1] === agent;
}
