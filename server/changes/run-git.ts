import { spawnSync } from 'node:child_process';
import { Failure, MIB } from '../../core/index.ts';

export interface GitCall {
  cwd: string;
  env: NodeJS.ProcessEnv;
  input?: string | Buffer;
  /** Whether exit code 1 only means "none", as it does for a look-up. */
  mayFindNothing?: boolean;
}

const MOST_OUTPUT = 256 * MIB;

/** A text as input has one character for each byte, as `fieldsOf` gives it. */
export function runGit(args: string[], { cwd, env, input, mayFindNothing }: GitCall): Buffer {
  const { error, status, stdout, stderr } = spawnSync('git', args, {
    cwd,
    env: { ...env, LC_ALL: 'C' },
    input: typeof input === 'string' ? Buffer.from(input, 'latin1') : input,
    maxBuffer: MOST_OUTPUT,
    windowsHide: true,
  });
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') {
    throw new Failure('request', 'A change is read with git, and there is no git on the PATH.');
  }
  if (status === 0 || (status === 1 && mayFindNothing)) return stdout;
  const [first = '', ...rest] = (stderr?.toString().trim() || error?.message || `exit code ${status}`).split('\n');
  throw new Failure('file', [`Git failed: ${first.replace(/^(?:fatal|error): /, '')}`, ...rest]);
}

/** The output of `-z`, with one character for each byte, since a file's name need not be UTF-8. */
export const fieldsOf = (output: Buffer) => output.toString('latin1').split('\0').slice(0, -1);

export const asFields = (fields: readonly string[]) => fields.map((field) => `${field}\0`).join('');

export const linesOf = (output: Buffer) => output.toString().split('\n').slice(0, -1);

export const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');
