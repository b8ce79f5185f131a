import * as vscode from 'vscode';
import { Failure, VERDICT_FOLDER } from '../../core/index.ts';
import { asLabel, asText, pathOf } from '../notify.ts';
import { isMarkdown, savedText, unsavedDocument } from '../plans/markdown.ts';
import type { CommandContext } from './target.ts';

export async function reviewPlan({ server, preview, drafts }: CommandContext, clicked?: unknown): Promise<void> {
  const chosen = clicked instanceof vscode.Uri ? clicked : await planInView(preview.focusedPlan);
  // A chain is found by its plan's path.
  const file = chosen?.scheme === 'untitled' ? await vscode.workspace.save(chosen) : chosen;
  if (!file) return;
  const uri = file.toString();
  if (file.scheme !== 'file')
    throw new Failure('request', 'This text is no file on disk. Save a copy, and review that.');
  const text = unsavedDocument(uri)?.getText() ?? (await savedText(uri));
  if (text === undefined) throw new Failure('file', `${pathOf(uri)} is gone. Save it, then try again.`);

  await drafts.flush();
  const round = await server.work('Reading the plan', 'verdict/plan', { uri, text });
  preview.showPlan(round, uri);
  if (round.warnings.length > 0) vscode.window.showWarningMessage(asText(round.warnings.join(' ')), 'OK');
}

async function planInView(inPreview: string | undefined): Promise<vscode.Uri | undefined> {
  if (inPreview) return vscode.Uri.parse(inPreview);
  const active = vscode.window.activeTextEditor?.document;
  if (isMarkdown(active)) return active.uri;

  const files = await vscode.workspace.findFiles('**/*.md', `**/{node_modules,${VERDICT_FOLDER}}/**`);
  if (files.length === 0) throw new Failure('request', 'This workspace has no Markdown file. Open the plan first.');
  const picks = files
    .map((file) => ({ file, label: asLabel(vscode.workspace.asRelativePath(file)) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (await vscode.window.showQuickPick(picks, { placeHolder: 'Pick a plan' }))?.file;
}
