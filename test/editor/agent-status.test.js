import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CLAUDE } from '../agents/screens.js';
import { describeInEditor, startEditor } from '../support/editor.js';

const STAND_IN = readFileSync(new URL('agents/stand-in.cjs', import.meta.url), 'utf8');
const PROFILES = { bot: { label: 'Garden bot', spinner: { patterns: [{ regex: 'digging' }] } }, slip: { spiner: {} } };

describeInEditor('agent status', () => {
  let editor;
  beforeAll(async () => {
    editor = await startEditor({
      files: {
        'claude.cjs': STAND_IN,
        'bot.cjs': STAND_IN,
        'keys.txt': '',
        'screen.txt': '',
        // A workspace must not be able to turn it on.
        '.vscode/settings.json': { 'verdict.agentStatus.enabled': true },
      },
      settings: {
        'verdict.agentStatus.profiles': PROFILES,
        'terminal.integrated.defaultProfile.linux': 'bash',
        'workbench.editor.useModal': 'off',
        'terminal.integrated.gpuAcceleration': 'off',
      },
    });
  });
  afterAll(() => editor?.close());

  const items = () => editor.page.locator('.statusbar-item[id^="verdict.verdict.agent"]');
  const shown = async () => (await items().allInnerTexts()).map((text) => text.trim());
  const terminal = () => editor.page.locator('.terminal-wrapper.active .xterm');
  const draw = (lines) => editor.write({ 'screen.txt': lines.join('\n') });
  const messages = async () => (await editor.notifications()).map(({ text }) => text);

  async function startInNewTerminal(script) {
    await editor.command('Terminal: Create New Terminal');
    // The mark beside the prompt shows that shell integration is there.
    await terminal().locator('.terminal-command-decoration').first().waitFor();
    await editor.type(`node ${script}\n`);
  }

  it('is off until the user turns it on, and then names a bad profile', async () => {
    await editor.command("Verdict: Show an agent's terminal");
    await editor.page.getByRole('button', { name: 'Turn on' }).click();
    await expect
      .poll(messages)
      .toEqual([expect.stringMatching(/The profile "slip" is not used. Unknown key "spiner".*Did you mean "spinner"/)]);
  });

  it("helps with a profile in the user's settings", async () => {
    await editor.page.getByRole('button', { name: 'Edit profiles' }).click();
    await expect
      .poll(() => editor.problems())
      .toContainEqual(expect.objectContaining({ message: expect.stringContaining('spiner') }));
    await editor.command('View: Close All Editors');
  });

  it('follows an agent in a hidden terminal, and shows that on a click', async () => {
    draw(CLAUDE.working['a spinner above the prompt']);
    await startInNewTerminal('claude.cjs');
    await expect.poll(shown).toEqual(['Claude Code: working']);
    await editor.command('View: Toggle Panel Visibility');
    await terminal().waitFor({ state: 'hidden' });

    draw(CLAUDE.approval['a command']);
    await expect.poll(shown).toEqual(['Claude Code: waiting for approval · Do you want to proceed? (rm -r weeds)']);
    await items().click();
    await terminal().getByText('rm -r weeds').waitFor();

    draw(CLAUDE.idle['an empty prompt']);
    await expect.poll(shown).toEqual(['Claude Code: idle']);
    await editor.page.mouse.move(0, 0);
    await items().hover();
    await editor.page.locator('.monaco-hover').getByText('Last words: Three beds fit,').waitFor();
  });

  it("shows a second agent by the user's own profile, until its terminal closes", async () => {
    draw(['digging']);
    await startInNewTerminal('bot.cjs');
    await expect.poll(shown).toEqual(['Claude Code: unknown', 'Garden bot: working']);
    await editor.command('Terminal: Kill the Active Terminal Instance');
    await expect.poll(shown).toEqual(['Claude Code: unknown']);
  });

  it('forgets an agent that ends, and has never sent it a key', async () => {
    draw(['exit']);
    await expect.poll(shown).toEqual([]);
    expect(editor.read('keys.txt')).toBe('');
  });
});
