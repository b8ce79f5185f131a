import * as vscode from 'vscode';
import type { ReportOptions } from '../../core/index.ts';
import { Failure } from '../../core/index.ts';
import type { QuickPickOptions } from '../newer-api.ts';
import { asLabel, asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';

const TITLE = 'Write report';

export async function writeReport(context: CommandContext, clicked?: unknown) {
  const uri = await targetOf(context, clicked);
  if (!uri) return undefined;
  await context.drafts.flush();
  // The report on a change runs git.
  const request = { uri, isTrusted: vscode.workspace.isTrusted };
  let result = await context.server.work('Writing the report', 'verdict/report', request);
  if (result.kind === 'active') {
    const options = await askHowToStop(result.text);
    if (!options) return result;
    result = await context.server.work('Writing the report', 'verdict/report', { ...request, ...options });
  }
  if (result.kind === 'active') throw new Failure('content', result.text);
  const report = vscode.Uri.parse(result.uri);
  await vscode.window.showTextDocument(report, { viewColumn: vscode.ViewColumn.One });
  // The open questions are in the report, which is now in view.
  const news = result.text.split('\n').filter((line) => !line.startsWith('- '));
  const [label, command, target] = result.needsRound
    ? ['Start next round', 'verdict.nextRound', vscode.Uri.parse(uri)]
    : ['Open preview', 'markdown.showPreview', report];
  vscode.window.showInformationMessage(asText(news.join(' ')), label).then((wanted) => {
    if (wanted) vscode.commands.executeCommand(command, target);
  });
  return result;
}

async function askHowToStop(reason: string): Promise<ReportOptions | undefined> {
  const pause = { label: 'Pause', description: 'Report what is settled, and list the open questions' };
  const blocked = { label: 'Blocked', description: 'Report that something else must happen first' };
  const options: QuickPickOptions = {
    title: TITLE,
    placeHolder: 'The rounds are not over. Stop here?',
    prompt: asText(asLabel(reason)),
  };
  const picked = await vscode.window.showQuickPick([pause, blocked], options);
  if (picked !== blocked) return picked && { pause: true };
  const condition = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'What must happen before the review can go on?',
    validateInput: (text) => (text.trim() ? undefined : 'Give the condition.'),
  });
  return condition === undefined ? undefined : { blocked: condition };
}
