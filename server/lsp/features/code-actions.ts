import type { CodeAction, CodeActionParams } from 'vscode-languageserver/node';
import type { Workspace } from '../workspace.ts';

export function codeActions(_workspace: Workspace, _params: CodeActionParams): CodeAction[] {
  return [];
}
