import { chmodSync, lstatSync, mkdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { AGENTS } from '../../../server/setup/agents.ts';
import { apply, editOf } from '../../../server/setup/edits.ts';
import { CLI } from '../../support/lsp.js';
import { machineWith } from '../../support/setup.js';

const skillIn = (folder) => `${folder}/skills/verdict/SKILL.md`;
const PLACES = [
  ['claude', ['.mcp.json', '.claude/settings.json', skillIn('.claude')]],
  ['claude --global', ['~/.claude.json', '~/.claude/settings.json', skillIn('~/.claude')]],
  ['codex', ['.codex/config.toml', '.codex/hooks.json', skillIn('.agents')]],
  ['codex --global', ['~/.codex/config.toml', '~/.codex/hooks.json', skillIn('~/.agents')]],
  ['cursor', ['.cursor/mcp.json', skillIn('.cursor')]],
  ['cursor --global', ['~/.cursor/mcp.json', skillIn('~/.cursor')]],
  ['copilot', ['.github/mcp.json', skillIn('.github')]],
  ['copilot --global', ['~/.copilot/mcp-config.json', skillIn('~/.copilot')]],
  ['gemini', ['.gemini/settings.json', skillIn('.gemini')]],
  ['gemini --global', ['~/.gemini/settings.json', skillIn('~/.gemini')]],
];
const filesNamed = (verb, { stdout }) =>
  [...stdout.matchAll(new RegExp(`^${verb} .* (\\S+)$`, 'gm'))].map(([, file]) => file);

it.each(PLACES)('setup %s names its files, does nothing again, and is undone', (call, files) => {
  const machine = machineWith();
  const args = call.split(' ');
  const before = machine.snapshot();
  const first = machine.setup(...args);
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(filesNamed('Added', first)).toEqual(files);
  for (const file of files) expect(machine.read(file)).not.toMatch(/Jo's|my project|cli\.js/);

  const after = machine.snapshot();
  expect(machine.setup(...args).stdout).toMatch(/^[\w ]+ is already set up .*\. Nothing was changed\.\n$/);
  expect(machine.snapshot()).toEqual(after);

  expect(filesNamed('Removed', machine.setup(...args, '--remove'))).toEqual(files);
  expect(machine.snapshot()).toEqual(before);
  expect(machine.setup(...args, '--remove').stdout).toMatch(/is not set up .*\. Nothing was changed\.\n$/);
});

it('gives Claude Code and Codex their hooks, and makes the server required in Codex', () => {
  const machine = machineWith();
  machine.setup('claude');
  machine.setup('codex');
  const hook = (agent) => ({ type: 'command', command: expect.stringMatching(`/verdict hook ${agent}$`) });
  expect(machine.json('.claude/settings.json').hooks).toEqual({
    PermissionRequest: [{ matcher: 'ExitPlanMode', hooks: [{ ...hook('claude'), timeout: 345_600 }] }],
    PostToolUse: [{ matcher: 'ExitPlanMode', hooks: [hook('claude')] }],
  });
  expect(machine.json('.codex/hooks.json').hooks).toEqual({
    Stop: [{ hooks: [{ ...hook('codex'), commandWindows: expect.stringMatching(/ hook codex$/), timeout: 345_600 }] }],
  });
  expect(machine.read('.codex/config.toml')).toMatch(/^\[mcp_servers\.verdict\]\n.*^required = true$/ms);
});

it("makes a new file of the user's private", () => {
  const machine = machineWith();
  machine.setup('claude', '--global');
  expect(statSync(machine.path('~/.claude.json')).mode & 0o777).toBe(0o600);
});

describe('where it goes', () => {
  it('is, to undo it, a folder below the top that the editor has set up', () => {
    const machine = machineWith({ 'app/src/a.js': '' });
    const setupIn = (folder, ...args) =>
      machine.run(process.execPath, [CLI, 'setup', 'cursor', ...args], { cwd: machine.path(folder) }).stdout;
    const before = machine.snapshot();
    machine.write({ 'app/.git': '' });
    setupIn('app');
    rmSync(machine.path('app/.git'));
    setupIn('app/src');

    expect(setupIn('app/src', '--remove')).toContain('Cursor is no longer set up in my project.');
    expect(setupIn('app/src', '--remove')).toContain('Cursor is no longer set up in app.');
    expect(setupIn('app/src', '--remove')).toBe('Cursor is not set up in my project. Nothing was changed.\n');
    expect(machine.snapshot()).toEqual(before);
  });

  it('is the top of the repository', () => {
    const machine = machineWith({ 'src/deep/a.ts': '' });
    machine.run(process.execPath, [CLI, 'setup', 'claude'], { cwd: machine.path('src/deep') });
    expect(machine.has('.mcp.json')).toBe(true);
  });

  it.each([
    ['claude', 'CLAUDE_CONFIG_DIR', ['.claude.json', 'settings.json', 'skills/verdict/SKILL.md']],
    ['codex', 'CODEX_HOME', ['config.toml', 'hooks.json']],
    ['copilot', 'COPILOT_HOME', ['mcp-config.json']],
    ['gemini', 'GEMINI_CLI_HOME', ['.gemini/settings.json']],
  ])('for %s follows %s', (agent, variable, files) => {
    const machine = machineWith();
    machine.run(process.execPath, [CLI, 'setup', agent, '--global'], { env: { [variable]: machine.path('~/moved') } });
    expect(files.filter((file) => machine.has(`~/moved/${file}`))).toEqual(files);
  });

  it('is never the home folder by accident', () => {
    const machine = machineWith();
    const result = machine.run(process.execPath, [CLI, 'setup', 'claude'], { cwd: machine.home });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('--global') });
    expect(machine.has('~/.claude')).toBe(false);
  });

  it('says what is left for all projects', () => {
    const machine = machineWith();
    machine.setup('codex', '--global');
    expect(machine.setup('codex', '--remove').stdout).toContain('verdict setup codex --global --remove');
  });
});

describe('what is in the files already', () => {
  const SETTINGS = `\ufeff{\r
\t// Agreed with the team.\r
\t"permissions": { "allow": ["Bash(npm test)"] },\r
\t"hooks": {\r
\t\t"PostToolUse": [\r
\t\t\t{ "matcher": "Edit", "hooks": [{ "type": "command", "command": "fmt" }] } // Keep it tidy.\r
\t\t]\r
\t}\r
}`;

  it('stays as written, and is the same to the byte after removal', () => {
    const machine = machineWith({ '.claude/settings.json': SETTINGS });
    chmodSync(machine.path('.claude/settings.json'), 0o600);
    machine.setup('claude');
    const text = machine.read('.claude/settings.json');
    expect(text).toContain('"fmt" }] }, // Keep it tidy.\r\n\t\t\t{\r\n\t\t\t\t"matcher": "ExitPlanMode",\r\n');
    expect(text.startsWith(SETTINGS.slice(0, SETTINGS.indexOf(' // Keep')))).toBe(true);
    expect(statSync(machine.path('.claude/settings.json')).mode & 0o777).toBe(0o600);
    machine.setup('claude', '--remove');
    expect(machine.read('.claude/settings.json')).toBe(SETTINGS);
  });

  it.each(['', '{}', '{ }\n', '// Nothing yet.', '{"mcpServers": {}}\n', '{ "hooks": { "PostToolUse": [] } }'])(
    'comes back though it was as empty as %j',
    (text) => {
      const machine = machineWith({ '.mcp.json': text, '.claude/settings.json': text });
      const before = machine.snapshot();
      expect(filesNamed('Added', machine.setup('claude'))).toHaveLength(3);
      machine.setup('claude', '--remove');
      expect(machine.snapshot()).toEqual(before);
    },
  );

  it('stays when it came later, even in the same group of hooks', () => {
    const machine = machineWith();
    machine.setup('codex');
    const settings = machine.json('.codex/hooks.json');
    const own = { type: 'command', command: 'notify' };
    settings.hooks.Stop[0].hooks.push(own);
    machine.write({
      '.codex/hooks.json': settings,
      '.codex/config.toml': `${machine.read('.codex/config.toml')}\n# Mine\n[tui]\n`,
    });
    machine.setup('codex', '--remove');
    expect(machine.json('.codex/hooks.json')).toEqual({ hooks: { Stop: [{ hooks: [own] }] } });
    expect(machine.read('.codex/config.toml')).toBe('# Mine\n[tui]\n');
  });

  it("keeps the person's own timeout and options in a hook", () => {
    const machine = machineWith();
    machine.setup('claude');
    const text = machine
      .read('.claude/settings.json')
      .replace('345600', '60')
      .replaceAll('hook claude', '$& --port 7000');
    machine.write({ '.claude/settings.json': text });
    expect(machine.setup('claude').stdout).toContain('Nothing was changed.');
  });

  it('takes over a server and a hook that were written by hand, and says what they were', () => {
    const old = '/editor/verdict.verdict-0.1.0/dist/cli.js';
    const machine = machineWith({
      '.mcp.json': {
        mcpServers: { verdict: { command: 'node', args: [old, 'mcp', '--root', 'app'], env: { A: '1' } } },
      },
      '.claude/settings.json': {
        hooks: {
          PermissionRequest: [{ hooks: [{ type: 'command', command: 'node', args: [old, 'hook', 'claude'] }] }],
        },
      },
    });
    const { stdout } = machine.setup('claude');
    expect(stdout).toContain('Updated the MCP server in .mcp.json');
    expect(stdout).toContain(`was: node ${old} mcp --root app`);
    expect(stdout).toContain(`was: node ${old} hook claude`);
    const server = machine.json('.mcp.json').mcpServers.verdict;
    expect(server).toMatchObject({ command: 'sh', env: { A: '1' } });
    expect(server.args.slice(-3)).toEqual(['mcp', '--root', 'app']);
    expect(machine.json('.claude/settings.json').hooks.PermissionRequest).toEqual([
      { hooks: [{ type: 'command', command: expect.stringMatching(/verdict hook claude$/), timeout: 345_600 }] },
    ]);
  });

  it("does not take another tool's hook for its own", () => {
    const other = { hooks: [{ type: 'command', command: 'node /opt/notifier/dist/cli.js hook codex' }] };
    const machine = machineWith({ '.codex/hooks.json': { hooks: { Stop: [other] } } });
    machine.setup('codex');
    expect(machine.json('.codex/hooks.json').hooks.Stop).toEqual([other, expect.anything()]);
    machine.setup('codex', '--remove');
    expect(machine.json('.codex/hooks.json').hooks.Stop).toEqual([other]);
  });

  it('tells of a server from "claude mcp add" that hides the new one', () => {
    const machine = machineWith();
    machine.write({ '~/.claude.json': { projects: { [machine.project]: { mcpServers: { verdict: {} } } } } });
    expect(machine.setup('claude').stdout).toContain('claude mcp remove verdict --scope local');
  });

  it('leaves a skill that the person has edited, but not one whose line ends git has changed', () => {
    const machine = machineWith();
    const file = skillIn('.cursor');
    machine.setup('cursor');
    const skill = machine.read(file);
    const edited = skill.replace('# Asking', '# Always asking');
    machine.write({ [file]: edited });
    expect(machine.setup('cursor').stdout).toContain(`${file}: It has your own words`);
    machine.setup('cursor', '--remove');
    expect(machine.read(file)).toBe(edited);

    machine.write({ [file]: skill.replaceAll('\n', '\r\n') });
    machine.setup('cursor', '--remove');
    expect(machine.has(file)).toBe(false);
  });

  it("writes through a link among the user's own files", () => {
    const machine = machineWith({ '~/dotfiles/gemini.json': '{}\n' });
    mkdirSync(machine.path('~/.gemini'));
    symlinkSync('../dotfiles/gemini.json', machine.path('~/.gemini/settings.json'));
    machine.setup('gemini', '--global');
    expect(machine.json('~/dotfiles/gemini.json')).toHaveProperty('mcpServers.verdict');
    machine.setup('gemini', '--global', '--remove');
    expect(lstatSync(machine.path('~/.gemini/settings.json')).isSymbolicLink()).toBe(true);
    expect(machine.read('~/dotfiles/gemini.json')).toBe('{}\n');
  });
});

describe('a refusal', () => {
  function expectRefusal(machine, agent, reason) {
    const before = machine.snapshot();
    expect(machine.setup(agent)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
    expect(machine.snapshot()).toEqual(before);
    expect(machine.has('~/.local')).toBe(false);
  }

  it.each([
    ['claude', '.claude/settings.json', '{\n  "a": 1\n  "b": 2\n}', ':2:8: A comma is missing after this.'],
    ['claude', '.claude/settings.json', '{ "hooks": [] }', ':1:12: "hooks" should be an object.'],
    ['claude', '.claude/settings.json', '{ "hooks": { "PostToolUse": {} } }', ':1:29: "PostToolUse" should be a list.'],
    ['claude', '.claude/settings.json', '{ "hooks": {}, "hooks": {} }', ':1:16: The key "hooks" is written twice.'],
    ['claude', '.mcp.json', '[]', ':1:1: It should hold one JSON object.'],
    ['claude', '.mcp.json', '/* open', ':1:1: Remove this unclosed comment'],
    ['claude', '.mcp.json', '{"mcpServers":{"verdict":{"url":"x"}}}', ':1:26: This server is named "verdict", but'],
    ['claude', '.mcp.json', Buffer.from('\ufeff{}', 'utf16le'), ': it is not UTF-8.'],
    ['codex', '.codex/config.toml', 'a = 1\nmodel = gpt\n', ':2:9: Expected a value, such as text in quotes'],
    ['codex', '.codex/hooks.json', '{', ':1:1: The file ends too early'],
  ])('by %s of %s with %j changes no file', (agent, file, text, reason) => {
    expectRefusal(machineWith({ [file]: text }), agent, file + reason);
  });

  it('meets a link that leaves the project', () => {
    const machine = machineWith({ '~/other.json': '{}' });
    symlinkSync(machine.path('~/other.json'), machine.path('.mcp.json'));
    expectRefusal(machine, 'claude', '.mcp.json leads out of the project');
  });

  it('meets a file that its agent wrote in the meantime', () => {
    const machine = machineWith({ '.mcp.json': '{}' });
    const [part] = AGENTS.claude.parts({ project: machine.project, isWindows: false });
    const edit = editOf(part, false, machine.project);
    machine.write({ '.mcp.json': '{ "new": 1 }' });
    expect(() => apply(edit, machine.project)).toThrow('has just changed');
    expect(machine.read('.mcp.json')).toBe('{ "new": 1 }');
  });

  it('meets a file where a folder must go', () => {
    expectRefusal(machineWith({ '.codex': '' }), 'codex', '.codex/config.toml: not a directory');
  });

  it('meets an agent that it does not know', () => {
    expectRefusal(machineWith(), 'claud', 'Did you mean "claude"?');
  });
});
