import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { CLI } from '../../support/lsp.js';

/** The SDK's client, on a server for `root`. `call` gives a tool's result, with all its `text` joined. */
export async function connect(root) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', '--root', root] }));
  onTestFinished(() => client.close());
  async function call(name, input = {}, options = undefined) {
    const { content, isError = false } = await client.callTool({ name, arguments: input }, undefined, options);
    return { content, isError, text: content.flatMap(({ text }) => text ?? []).join('\n') };
  }
  return { client, call };
}
