import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export const isOverSsh = () => !!(process.env.SSH_CONNECTION || process.env.SSH_TTY);

export function howToForward(port: number): string {
  const { SSH_CONNECTION = '', USER } = process.env;
  const [, , host = 'THIS-MACHINE', sshPort = '22'] = SSH_CONNECTION.split(' ');
  const target = `${sshPort === '22' ? '' : `-p ${sshPort} `}${USER ? `${USER}@` : ''}${host}`;
  return `To reach it over SSH, first run this on your own machine: ssh -N -L ${port}:127.0.0.1:${port} ${target}`;
}

/** Starts the program in `BROWSER`, or else the system's. Over SSH, that would open where nobody sees it. */
export function startBrowser(address: string, tell: (line: string) => void): void {
  const { BROWSER } = process.env;
  if (BROWSER === 'none' || (!BROWSER && isOverSsh())) return;
  const [program = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? []);
  const failed = () => tell(`No browser was started, since ${program} failed. Open the address yourself.`);
  // It must not hold the command's output open, nor end with the command.
  spawn(program, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', failed)
    .on('exit', (code) => code && failed())
    .unref();
}
