import * as vscode from 'vscode';
import { newer } from './newer-api.ts';

/** Offers `verdict mcp` to the editor's agents, once for each trusted workspace folder. The editor starts it when needed. */
export function provideMcpServers(extension: vscode.ExtensionContext): vscode.Disposable {
  const { lm, McpStdioServerDefinition } = newer;
  if (!lm?.registerMcpServerDefinitionProvider || !McpStdioServerDefinition) return vscode.Disposable.from();
  const changes = new vscode.EventEmitter<void>();

  const definitions = () => {
    if (!vscode.workspace.isTrusted) return [];
    const folders = vscode.workspace.workspaceFolders?.filter(({ uri }) => uri.scheme === 'file') ?? [];
    return folders.map(
      ({ name, uri }) =>
        new McpStdioServerDefinition(
          folders.length > 1 ? `Verdict (${name})` : 'Verdict',
          // The editor's own Node, so that none need be installed.
          process.execPath,
          [extension.asAbsolutePath('dist/cli.js'), 'mcp', '--root', uri.fsPath],
          { ELECTRON_RUN_AS_NODE: '1' },
          extension.extension.packageJSON.version,
        ),
    );
  };

  return vscode.Disposable.from(
    changes,
    vscode.workspace.onDidChangeWorkspaceFolders(() => changes.fire()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => changes.fire()),
    lm.registerMcpServerDefinitionProvider('verdict', {
      onDidChangeMcpServerDefinitions: changes.event,
      provideMcpServerDefinitions: definitions,
    }),
  );
}
