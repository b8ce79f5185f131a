// Runs the plan hooks in the real Claude Code and Codex, against a scripted model. It needs Linux, tmux and iproute2.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const VERSIONS = { '@anthropic-ai/claude-code': '2.1.358', '@openai/codex': '0.177.3' };

function fail(message) {
  console.error(message);
  process.exit(2);
}

const lacking = ['tmux', 'unshare', 'ip', 'git'].filter((program) => spawnSync(program, ['-V']).error);
if (process.platform !== 'linux')
  fail('The agents are kept off the network by a Linux namespace, so this needs Linux.');
if (lacking.length > 0) fail(`Install these first: ${lacking.join(', ')}.`);

const folder =
  process.env.VERDICT_AGENTS ?? join(homedir(), '.cache/verdict/agents', Object.values(VERSIONS).join('_'));
if (!Object.keys(VERSIONS).every((name) => existsSync(join(folder, 'node_modules', name)))) {
  mkdirSync(folder, { recursive: true });
  const packages = Object.entries(VERSIONS).map(([name, version]) => `${name}@${version}`);
  const { status } = spawnSync('npm', ['install', '--prefix', folder, '--ignore-scripts', ...packages], {
    stdio: 'inherit',
  });
  if (status !== 0) fail(`The agents could not be installed in ${folder}.`);
}

// All of it runs in one namespace that has only loopback: the agents, their model, Verdict and the browser.
const namespace = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
const tests = ['npx', '--no', '--', 'vitest', 'run', '--mode', 'agents', ...process.argv.slice(2)];
const { status } = spawnSync('unshare', [...namespace, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...tests], {
  stdio: 'inherit',
  env: { ...process.env, VERDICT_AGENTS: folder },
});
process.exit(status ?? 1);
