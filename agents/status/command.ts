import type { Reader } from './reader.ts';

/** Words that start another program. */
const LAUNCHERS = new Set(
  'env exec command time nice sudo caffeinate npx npm pnpm pnpx yarn bun bunx dlx x run node uv uvx pipx python python3 sh bash zsh'.split(
    ' ',
  ),
);
const SEPARATOR = /^[;&|()\n]/;
const WORD = /[;&|()\n]+|(?:"[^"]*"|'[^']*'|[^\s;&|()"'])+/g;
const OPTION_OR_VARIABLE = /^(?:-|\w+=)/;

/** The agent that a command line starts. One that it merely mentions, as `git log claude` does, is none. */
export function agentStartedBy(commandLine: string, readers: Iterable<Reader>): Reader | undefined {
  const programs = programsIn(commandLine);
  return [...readers].find(({ commands }) => commands.some((command) => programs.includes(programName(command))));
}

function programsIn(commandLine: string): string[] {
  const programs: string[] = [];
  let expectsProgram = true;
  for (const word of commandLine.match(WORD) ?? []) {
    if (SEPARATOR.test(word)) {
      expectsProgram = true;
    } else if (expectsProgram && !OPTION_OR_VARIABLE.test(word)) {
      programs.push(programName(word));
      expectsProgram = LAUNCHERS.has(programName(word));
    } else if (word === '-v' && programs.at(-1) === 'command') {
      // `command -v claude` only asks where it is.
      expectsProgram = false;
    }
  }
  return programs;
}

/** Without quotes, folder, package scope, version or extension. */
function programName(word: string): string {
  const file = word.replace(/["']/g, '').split(/[\\/]/).at(-1) ?? '';
  return file.toLowerCase().replace(/@.*|\.(?:exe|cmd|bat|ps1|sh|py|[cm]?js)$/, '');
}
