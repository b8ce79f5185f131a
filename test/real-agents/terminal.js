// An agent in a terminal of its own, with a cleared environment, a fresh home and a project that Verdict has set up.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { folderWith } from '../support/folder.js';
import { CLI } from '../support/lsp.js';

export const installed = (path) => join(process.env.VERDICT_AGENTS, 'node_modules', path);

export function setUp(agent) {
  expect(Object.keys(networkInterfaces()), 'Run these with: npm run test:agents').toEqual(['lo']);
  const [project, home] = [folderWith({ 'README.md': '# Shop\n' }), folderWith({ 'tmp/.keep': '', addresses: '' })];
  home.write({ browser: `#!/bin/sh\necho "$1" >> "${home.path('addresses')}"\n` });
  chmodSync(home.path('browser'), 0o755);
  const env = {
    HOME: home.root,
    TMPDIR: home.path('tmp'),
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    SHELL: '/bin/sh',
    BROWSER: home.path('browser'),
  };
  const run = (program, args, more) =>
    execFileSync(program, args, { cwd: project.root, env: { ...env, ...more }, encoding: 'utf8' });
  run('git', ['init', '--quiet']);
  run(process.execPath, [CLI, 'setup', agent]);
  /** Those that Verdict has opened a browser on. */
  const addresses = () => home.read('addresses').split('\n').filter(Boolean);
  return { project, home, addresses, start: (command, more) => startTerminal(run, home, command, more) };
}

function startTerminal(run, home, command, env) {
  const tmux = (...args) => run('tmux', ['-S', home.path('tmux'), ...args], env);
  tmux('new-session', '-d', '-x', '160', '-y', '60', ...command);
  const screen = () => tmux('capture-pane', '-p');
  let lastScreen;
  onTestFailed(() => console.error(lastScreen));
  onTestFinished(async () => {
    lastScreen = screen();
    tmux('kill-server');
    // The agent writes to its home as it ends, and that is removed next.
    await sleep(2000);
  });
  const press = (key) => tmux('send-keys', key);
  return {
    screen,
    press,
    shows: (words) => expect.poll(screen).toMatch(words),
    async enter(words) {
      tmux('send-keys', '-l', words);
      // An Enter that follows at once is taken as part of a paste.
      await sleep(1000);
      press('Enter');
    },
  };
}
