import { expect, it, onTestFinished } from 'vitest';
import { connect } from '../server/mcp/client.js';
import { describeInEditor, startEditor } from '../support/editor.js';
import { plan } from '../support/fixtures.js';
import { textOf } from '../support/panel-suite.js';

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
    await expect.poll(log).toMatch(/Discovered\s9\stools/);
  });

  it('opens reviews there, and says that the agent has the answers only if it has', async () => {
    const files = { 'a.review.json': plan(), 'b.review.json': plan({ id: 'b', title: 'Shed' }) };
    const editor = await startEditor({ files });
    onTestFinished(editor.close);
    const { preview } = editor;
    const { call } = await connect(editor.folder);
    const press = (name) => preview.getByRole('button', { name, exact: true }).first().click();
    async function openAndObject(review, title) {
      expect((await call('open_review', { review })).text).toContain("open in the person's editor");
      await textOf(preview.locator('h1')).toBe(title);
      for (const name of ['Disagree', 'Finish', 'Send']) await press(name);
    }

    await editor.open('a.review.json');
    await editor.openPreview();
    const waiting = call('get_feedback', { review: 'a.review.json', wait_seconds: 50 });
    await openAndObject('a.review.json', files['a.review.json'].title);
    expect((await waiting).text).toContain(': Disagree');
    await textOf(preview.locator('body')).toContain('The agent has them');

    await editor.command('View: Close All Editors');
    await openAndObject('b.review.json', 'Shed');
    await textOf(preview.locator('body')).toContain('To tell the agent:');
  });
});
