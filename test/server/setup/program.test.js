// What set-up writes is run here as an agent would run it.
import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, it, onTestFinished } from 'vitest';
import { version } from '../../../package.json';
import { readToml } from '../../../server/setup/formats/toml.ts';
import { CLI } from '../../support/lsp.js';
import { LAUNCHER, machineWith } from '../../support/setup.js';

const PROGRAM = '~/.local/state/verdict/program';

/** A PATH that has no Node. */
function barePath(machine) {
  const folder = machine.path('~/tools');
  mkdirSync(folder, { recursive: true });
  for (const name of ['sh', 'sed']) {
    symlinkSync(machine.run('/bin/sh', ['-c', `command -v ${name}`]).stdout.trim(), `${folder}/${name}`);
  }
  return folder;
}

async function toolsOf(machine, { command, args }) {
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  const env = { HOME: machine.home, PATH: barePath(machine) };
  await client.connect(new StdioClientTransport({ command, args, env, cwd: machine.project, stderr: 'ignore' }));
  return (await client.listTools()).tools.map(({ name }) => name);
}

function codexServerOf(machine) {
  return Object.fromEntries(
    readToml(machine.read('.codex/config.toml')).map(({ path, value }) => [path.at(-1), value?.decoded]),
  );
}

/** Sets up from a build of its own, whose launcher prints `mark`, and then takes that build away. */
function setUpFromBuild(machine, mark) {
  const folder = machine.path('~/extension');
  cpSync(dirname(CLI), folder, { recursive: true });
  machine.write({ '~/extension/package.json': {} });
  if (mark) appendFileSync(`${folder}/cli.js`, `if (process.argv[2] === '--version') console.log('${mark}');`);
  const result = machine.run(process.execPath, [`${folder}/cli.js`, 'setup', 'claude']);
  rmSync(folder, { recursive: true });
  return result;
}

const launched = (machine, env) => machine.run(machine.path(`~/${LAUNCHER}`), ['--version'], { env }).stdout;

it('serves the tools once the original is gone, with no Node on PATH', async () => {
  const machine = machineWith({ '~/package.json': { type: 'module' } });
  setUpFromBuild(machine);
  expect(await toolsOf(machine, machine.json('.mcp.json').mcpServers.verdict)).toContain('get_feedback');
});

it('runs a new build with no change to the project, and keeps only the copy before', () => {
  const machine = machineWith();
  setUpFromBuild(machine, 'first');
  const before = machine.snapshot();
  setUpFromBuild(machine, 'second');
  expect(setUpFromBuild(machine, 'third').stdout).toContain('Installed the copy');
  expect(launched(machine)).toContain('third');
  expect(machine.snapshot()).toEqual(before);
  expect(readdirSync(machine.path(PROGRAM)).filter((name) => !name.includes('.'))).toHaveLength(2);
});

it('does not replace a later version', () => {
  const machine = machineWith();
  setUpFromBuild(machine, 'later');
  const record = `${PROGRAM}/installed.json`;
  machine.write({ [record]: { ...machine.json(record), version: '100.0.0' } });
  machine.setup('claude');
  expect(launched(machine)).toContain('later');
});

it('takes the Node on PATH when its own has gone, and the running one at the next set-up', () => {
  const machine = machineWith();
  machine.setup('claude');
  for (const file of [`~/${LAUNCHER}`, `${PROGRAM}/installed.json`]) {
    machine.write({ [file]: machine.read(file).replace(process.execPath, '/gone/node') });
  }
  expect(launched(machine, { PATH: dirname(process.execPath) })).toBe(`${version}\n`);
  const env = { PATH: barePath(machine) };
  expect(machine.run(machine.path(`~/${LAUNCHER}`), [], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Set the agent up again.'),
  });
  machine.setup('claude');
  expect(launched(machine, env)).toBe(`${version}\n`);
});

it.each(['cli.js', 'commands.js'])('mends a copy that has lost %s', (name) => {
  const machine = machineWith();
  machine.setup('claude');
  rmSync(machine.path(`${PROGRAM}/${machine.json(`${PROGRAM}/installed.json`).copy}/${name}`));
  expect(machine.setup('claude').stdout).toContain('Installed the copy');
  expect(launched(machine)).toBe(`${version}\n`);
});

it.each([
  ['claude', '.claude/settings.json', 'PermissionRequest'],
  ['codex', '.codex/hooks.json', 'Stop'],
])('hands the event to the hook of %s, which is silent for a colleague without Verdict', (agent, file, event) => {
  const machine = machineWith();
  machine.setup(agent);
  const call = ['/bin/sh', ['-c', machine.json(file).hooks[event][0].hooks[0].command], { input: 'no event' }];
  expect(machine.run(...call)).toMatchObject({ status: 0, stderr: expect.stringContaining('"no event"') });
  expect(machineWith().run(...call)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

it("starts Codex's required server also for a colleague without Verdict, with no tools", async () => {
  const machine = machineWith();
  machine.setup('codex');
  expect(await toolsOf(machine, codexServerOf(machine))).toContain('get_feedback');
  expect(await toolsOf(machineWith(), codexServerOf(machine))).toEqual([]);
});

it("changes no committed file at a colleague's set-up", () => {
  const machine = machineWith();
  machine.setup('claude');
  const env = { HOME: machineWith().home };
  const before = machine.snapshot();
  expect(machine.run(process.execPath, [CLI, 'setup', 'claude'], { env }).stdout).toContain('Installed the copy');
  expect(machine.snapshot()).toEqual(before);
});
