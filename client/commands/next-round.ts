import * as vscode from 'vscode';
import { PLACEHOLDER } from '../../core/base/protocol.ts';
import type { Written } from '../../core/service/written.ts';
import { asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';
import { writeReport } from './write-report.ts';
import { announceRefusal } from './written.ts';

export async function nextRound(context: CommandContext, clicked?: unknown): Promise<Written | undefined> {
  const uri = await targetOf(context, clicked);
  if (!uri) return undefined;
  const result = await context.server.work('Starting the next round', 'verdict/nextRound', { uri });
  if (result.kind === 'written' && result.file) {
    await openAtFirstBlank(vscode.Uri.parse(result.file));
    vscode.window.showInformationMessage(asText(result.text), 'Show them').then((wanted) => {
      if (wanted) vscode.commands.executeCommand('workbench.panel.markers.view.focus');
    });
  } else if (result.kind === 'needless') {
    vscode.window.showInformationMessage(asText(result.text), 'Write report').then((wanted) => {
      if (wanted) writeReport(context, vscode.Uri.parse(uri));
    });
  } else {
    announceRefusal(result);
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
