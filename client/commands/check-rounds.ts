import * as vscode from 'vscode';
import type { RoundsResult } from '../../core/messages.ts';
import { asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';

export async function checkRounds(context: CommandContext, clicked?: unknown): Promise<RoundsResult | undefined> {
  const uri = await targetOf(context, clicked);
  if (!uri) return undefined;
  const progress = { location: vscode.ProgressLocation.Window, title: 'Checking rounds' };
  const result = await vscode.window.withProgress(progress, () =>
    context.server.request('verdict/checkRounds', { uri }),
  );
  // Not awaited: a notification stays until it is dismissed.
  announce(result);
  return result;
}

async function announce({ severity, text }: RoundsResult): Promise<void> {
  const show = severity === 'error' ? vscode.window.showErrorMessage : vscode.window.showInformationMessage;
  const choice = await show(asText(text), ...(severity === 'none' ? [] : ['Show problems']));
  if (choice) await vscode.commands.executeCommand('workbench.actions.view.problems');
}
