import * as vscode from 'vscode';
import { STARTERS, starterReview, titleFault } from '../../core/index.ts';
import { LANGUAGE_ID } from '../../core/messages.ts';
import { asJson, asSnippet, capitalize } from '../../core/toolkit.ts';
import type { CommandContext } from './target.ts';

export async function newReview(_context: CommandContext, clicked?: unknown): Promise<void> {
  const picks = Object.entries(STARTERS).map(([kind, { purpose }]) => ({
    label: capitalize(kind),
    description: purpose,
    starter: kind,
  }));
  const picked = await vscode.window.showQuickPick(picks, { title: 'New review', placeHolder: 'Pick a kind' });
  if (!picked) return;
  const title = await vscode.window.showInputBox({
    title: 'New review',
    prompt: 'What is being reviewed?',
    validateInput: titleFault,
  });
  if (title === undefined) return;

  const review = starterReview(picked.starter, title);
  const folder = clicked instanceof vscode.Uri ? clicked : currentFolder();
  const document = await create(folder, `${review.id}.review.json`, `${asJson(review)}\n`);
  const editor = await vscode.window.showTextDocument(document);
  // The same text again, as a snippet, so that Tab leads from one placeholder to the next.
  const everything = new vscode.Range(0, 0, document.lineCount, 0);
  await editor.insertSnippet(new vscode.SnippetString(`${asSnippet(review)}\n`), everything);
}

function currentFolder(): vscode.Uri | undefined {
  const active = vscode.window.activeTextEditor?.document.uri;
  const folder = (active && vscode.workspace.getWorkspaceFolder(active)) ?? vscode.workspace.workspaceFolders?.[0];
  return folder?.uri;
}

async function create(folder: vscode.Uri | undefined, name: string, content: string): Promise<vscode.TextDocument> {
  if (!folder) return vscode.workspace.openTextDocument({ language: LANGUAGE_ID, content });
  const uri = vscode.Uri.joinPath(folder, name);
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(uri, { overwrite: false, contents: Buffer.from(content) });
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`Cannot create ${uri.fsPath}.`);
  return vscode.workspace.openTextDocument(uri);
}
