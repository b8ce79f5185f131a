import * as vscode from 'vscode';
import type { Requests } from '../../core/messages.ts';
import { showProblems } from '../failure.ts';
import { asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';

type RoundsResult = Requests['verdict/checkRounds'][1];

export async function checkRounds(context: CommandContext, clicked?: unknown): Promise<RoundsResult | undefined> {
  const uri = await targetOf(context, clicked);
  if (!uri) return undefined;
  const result = await context.server.work('Checking rounds', 'verdict/checkRounds', { uri });
  // Not awaited: a notification stays until it is dismissed.
  announce(result, () => context.preview.show(uri));
  return result;
}

/** Every result has a button, because a notification without one is cut to a single line. */
async function announce({ severity, text }: RoundsResult, openPreview: () => void): Promise<void> {
  const message = asText(text);
  if (severity === 'none') {
    if (await vscode.window.showInformationMessage(message, 'Open preview')) openPreview();
    return;
  }
  const show = severity === 'error' ? vscode.window.showErrorMessage : vscode.window.showWarningMessage;
  if (await show(message, 'Show problems')) await showProblems();
}
