// What editors have gained since the version in `engines.vscode`. Forks lag behind, so each of these may be absent.
import * as vscode from 'vscode';

interface NewerApi {
  /** From 1.100: decodes as the editor would, by `files.encoding`. */
  workspace: { decode?(content: Uint8Array, options: { uri: vscode.Uri }): Thenable<string> };
  /** From 1.101, as is the class below. */
  lm?: { registerMcpServerDefinitionProvider?(id: string, provider: McpProvider): vscode.Disposable };
  McpStdioServerDefinition?: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => object;
}

interface McpProvider {
  onDidChangeMcpServerDefinitions: vscode.Event<void>;
  provideMcpServerDefinitions(): object[];
}

export const newer = vscode as NewerApi;

/** An older editor shows no `prompt`. */
export type QuickPickOptions = vscode.QuickPickOptions & { prompt?: string };
