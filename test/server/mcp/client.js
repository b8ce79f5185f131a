import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';

/**
 * The SDK's client, called `name`, on a server for `root` that starts no browser. `call` gives a tool's result, with
 * all its `text` joined.
 */
export async function connect(root, { name = 'test', flags = [], home = folderWith().root, env = {} } = {}) {
  const client = new Client({ name, version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', '--root', root, ...flags],
    env: { HOME: home, USERPROFILE: home, BROWSER: 'none', ...env },
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function call(name, input = {}, options = undefined) {
    const { content, isError = false } = await client.callTool({ name, arguments: input }, undefined, options);
    return { content, isError, text: content.flatMap(({ text }) => text ?? []).join('\n') };
  }
  return { client, call };
}

export const failed = (words) => ({ isError: true, text: expect.stringContaining(words) });
