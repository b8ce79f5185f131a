import * as vscode from 'vscode';
import type { ReportOptions } from '../../core/features/report/report.ts';
import type { Written } from '../../core/service/written.ts';
import { asLabel, asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';
import { announceRefusal } from './written.ts';

const TITLE = 'Write report';

export async function writeReport(context: CommandContext, clicked?: unknown): Promise<Written | undefined> {
  const uri = await targetOf(context, clicked);
  if (!uri) return undefined;
  let result = await context.server.work('Writing the report', 'verdict/report', { uri });
  if (result.kind === 'active') {
    const options = await askHowToStop(result.text);
    if (!options) return result;
    result = await context.server.work('Writing the report', 'verdict/report', { uri, ...options });
  }
  if (result.kind === 'refused' || !result.file) {
    announceRefusal(result);
    return result;
  }
  await vscode.window.showTextDocument(vscode.Uri.parse(result.file), { viewColumn: vscode.ViewColumn.One });
  const report = vscode.Uri.parse(result.file);
  // The open questions are in the report, which is now in view.
  const news = result.text.split('\n').filter((line) => !line.startsWith('- '));
  vscode.window.showInformationMessage(asText(news.join(' ')), 'Open preview').then((wanted) => {
    if (wanted) vscode.commands.executeCommand('markdown.showPreview', report);
  });
  return result;
}

async function askHowToStop(reason: string): Promise<ReportOptions | undefined> {
  const pause = { label: 'Pause', description: 'Report what is settled, and list the open questions' };
  const blocked = { label: 'Blocked', description: 'Report that something else must happen first' };
  const picked = await vscode.window.showQuickPick([pause, blocked], {
    title: TITLE,
    placeHolder: 'The rounds are not over. Stop here?',
    prompt: asText(asLabel(reason)),
  });
  if (picked !== blocked) return picked && { pause: true };
  const condition = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'What must happen before the review can go on?',
    validateInput: (text) => (text.trim() ? undefined : 'Give the condition.'),
  });
  return condition === undefined ? undefined : { blocked: condition };
}
