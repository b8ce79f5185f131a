import * as vscode from 'vscode';
import { nameOf } from '../../core/index.ts';
import { failureDialog, telling } from '../failure.ts';
import { asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';

export async function exportPage(context: CommandContext, clicked?: unknown): Promise<void> {
  const uri = await targetOf(context, clicked);
  if (!uri) return;
  const result = await context.server
    .work('Exporting the page', 'verdict/export', { uri })
    .catch(telling(failureDialog('The page was not exported.')));
  if (!result) return;

  const suggested = vscode.Uri.parse(result.uri);
  const defaultUri = suggested.scheme === 'file' ? suggested : undefined;
  const target = await vscode.window.showSaveDialog({ title: 'Export page', defaultUri, filters: { Page: ['html'] } });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(result.html));
  vscode.window.showInformationMessage(
    asText(`Wrote ${nameOf(target.path)}. It opens in any browser; bring the answers back with "Import answers".`),
  );
}
