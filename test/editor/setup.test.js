import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { version } from '../../package.json';
import { describeInEditor, startEditor } from '../support/editor.js';
import { textOf } from '../support/panel-suite.js';
import { LAUNCHER } from '../support/setup.js';

describeInEditor('setting up an agent', () => {
  let editor;
  let profile;
  beforeAll(async () => {
    const prepare = (folders) => {
      profile = folders;
    };
    editor = await startEditor({ files: { '.codex/config.toml': 'model = gpt\n' }, prepare });
  });
  afterAll(() => editor?.close());

  const launched = () => execFileSync(join(profile.home, LAUNCHER), ['--version'], { env: {}, encoding: 'utf8' });

  it('starts in the tour, says what changed, and needs no Node on PATH', async () => {
    await editor.command('Welcome: Open Walkthrough...');
    await editor.pick('Get started with Verdict');
    await editor.page.getByText('Connect your agent').first().click();
    await editor.page.getByRole('button', { name: 'Set up an agent' }).click();
    await editor.pick('Claude Code');
    await editor.pick('Set up for workspace');
    await textOf(editor.dialog).toContain('Added the plan hooks to .claude/settings.json');
    await editor.answerDialog('OK');
    expect(JSON.parse(editor.read('.mcp.json'))).toHaveProperty('mcpServers.verdict');
    expect(launched()).toBe(`${version}\n`);
  });

  it('renews the copy that agents run after an update of the extension', async () => {
    const marker = join(profile.data, 'User/globalStorage/verdict.verdict/agent-copy.txt');
    const current = readFileSync(marker, 'utf8');
    writeFileSync(marker, current.replace(version, '0.0.1'));
    rmSync(join(profile.home, '.local/state/verdict/program'), { recursive: true });
    await editor.reload();
    await expect.poll(() => readFileSync(marker, 'utf8')).toBe(current);
    expect(launched()).toBe(`${version}\n`);
  });

  it('renews it after the same version is installed again', async () => {
    const marker = join(profile.data, 'User/globalStorage/verdict.verdict/agent-copy.txt');
    const before = readFileSync(marker, 'utf8');
    const bundle = join(before.split('\n')[0], 'dist/commands.js');
    writeFileSync(bundle, readFileSync(bundle));
    rmSync(join(profile.home, '.local/state/verdict/program'), { recursive: true });
    await editor.reload();
    await expect.poll(() => readFileSync(marker, 'utf8')).not.toBe(before);
    expect(launched()).toBe(`${version}\n`);
  });

  it('refuses a broken file, and offers to open it', async () => {
    await editor.command('Verdict: Set up an agent');
    await editor.pick('Codex');
    await editor.pick('Set up for workspace');
    await expect
      .poll(() => editor.notifications())
      .toMatchObject([{ text: expect.stringContaining('config.toml:1:9: Expected a value'), buttons: ['Open it'] }]);
    await editor.clearNotifications();
  });

  it('is undone by the same command', async () => {
    await editor.command('Verdict: Set up an agent');
    await editor.pick('Claude Code');
    await editor.pick('Remove from workspace');
    await textOf(editor.dialog).toContain('Claude Code is no longer set up in workspace.');
    expect(existsSync(join(editor.folder, '.claude'))).toBe(false);
  });
});
