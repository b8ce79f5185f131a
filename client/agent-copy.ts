import { existsSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type * as vscode from 'vscode';
import type { Server } from './server.ts';

/** The copy of Verdict that agents run. Once this editor has set an agent up, the copy follows its updates. */
export class AgentCopy {
  /** A file, since in a remote window the editor's own state is not kept on this machine. */
  private readonly marker: string;
  /** Changes with each install of the extension, also over the same version, and with the editor's Node. */
  private readonly source: string;

  constructor(
    extension: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    this.marker = join(extension.globalStorageUri.fsPath, 'agent-copy.txt');
    const installedAt = statSync(extension.asAbsolutePath('dist/commands.js')).ctimeMs;
    this.source = `${extension.extensionPath}\n${installedAt}\n${process.execPath}\n`;
  }

  async keepCurrent(): Promise<void> {
    await mkdir(dirname(this.marker), { recursive: true });
    await writeFile(this.marker, this.source);
  }

  async followUpdate(): Promise<void> {
    if (!existsSync(this.marker) || (await readFile(this.marker, 'utf8')) === this.source) return;
    await this.server.request('verdict/updateAgentCopy', {});
    await this.keepCurrent();
  }
}
