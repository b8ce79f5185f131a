import * as vscode from 'vscode';
import type { Draft } from '../../core/index.ts';
import { nameOf } from '../../core/index.ts';
import { failureDialog, telling } from '../failure.ts';
import { asText, pathOf } from '../notify.ts';
import { writeFeedback } from '../preview/send.ts';
import { type CommandContext, targetOf } from './target.ts';

export async function importAnswers(context: CommandContext, clicked?: unknown): Promise<void> {
  const uri = await targetOf(context, clicked);
  if (!uri) return;
  const filters = { 'Answered page, answers or feedback': ['html', 'htm', 'json'] };
  const [file] = (await vscode.window.showOpenDialog({ title: 'Import answers', filters })) ?? [];
  if (!file) return;

  const from = file.toString();
  const { isTrusted } = vscode.workspace;
  const result = await writeFeedback(uri, (consent) =>
    context.server.work('Importing answers', 'verdict/import', { uri, from, consent, isTrusted }),
  ).catch(telling(failureDialog('Nothing was imported.')));
  if (result?.kind === 'reworded') await offerDraft(context, nameOf(file.path), result.uri, result.draft);
  if (result?.kind === 'sent') {
    const name = pathOf(result.uri);
    const outcome = result.unchanged ? `${name} already holds these answers.` : `The answers are in ${name}.`;
    vscode.window.showInformationMessage(asText([outcome, ...(result.notes ?? [])].join(' ')));
  }
}

async function offerDraft({ preview }: CommandContext, name: string, uri: string, draft: Draft): Promise<void> {
  const hasUnsent = await preview.hasUnsent(uri);
  const detail = [
    'No feedback was written. The form can show these answers, and mark each one whose question has changed.',
    hasUnsent && 'They would replace the unsent answers that the form holds now.',
  ];
  const options = { modal: true, detail: detail.filter(Boolean).join(' ') };
  const message = `${name} answers an earlier wording of this review.`;
  if (await vscode.window.showWarningMessage(message, options, 'Open as a draft')) preview.show(uri, draft);
}
