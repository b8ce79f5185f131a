import * as vscode from 'vscode';
import { PLACEHOLDER } from '../../core/index.ts';
import { showProblems } from '../failure.ts';
import { asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';

export async function nextRound(context: CommandContext, clicked?: unknown) {
  const uri = await targetOf(context, clicked);
  if (!uri) return undefined;
  await context.drafts.flush();
  const result = await context.server.work('Starting the next round', 'verdict/nextRound', { uri });
  if (result.kind === 'written') {
    await openAtFirstBlank(vscode.Uri.parse(result.uri));
    vscode.window.showInformationMessage(asText(result.text), 'Show them').then((wanted) => {
      if (wanted) showProblems();
    });
  } else {
    vscode.window.showInformationMessage(asText(result.text), 'Write report').then((wanted) => {
      if (wanted) vscode.commands.executeCommand('verdict.writeReport', vscode.Uri.parse(uri));
    });
  }
  return result;
}

/** The first placeholder is selected, so that typing replaces it. */
async function openAtFirstBlank(uri: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const text = document.getText();
  const start = text.indexOf(PLACEHOLDER);
  const selection = new vscode.Range(document.positionAt(start), document.positionAt(text.indexOf(']]', start) + 2));
  await vscode.window.showTextDocument(document, { selection, preview: false, viewColumn: vscode.ViewColumn.One });
}
