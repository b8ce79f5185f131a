import { expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';

describeInEditor('the MCP server in the editor', () => {
  it('is there on install, and starts with its tools', async () => {
    const editor = await startEditor({ files: { 'notes.txt': '' }, settings: { 'chat.disableAIFeatures': false } });
    onTestFinished(editor.close);
    await editor.command('MCP: List Servers');
    await editor.pick('Verdict');
    await editor.pick('Start Server');

    const panel = editor.page.locator('.part.panel');
    async function log() {
      // The panel that opens may be on another channel.
      await panel.locator('select').first().selectOption({ label: 'MCP: Verdict' });
      return panel.innerText();
    }
    await expect.poll(log).toMatch(/Discovered\s8\stools/);
  });
});
