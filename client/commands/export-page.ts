import * as vscode from 'vscode';
import { nameOf } from '../../core/index.ts';
import { count } from '../../core/toolkit.ts';
import { failureDialog, telling } from '../failure.ts';
import { asText } from '../notify.ts';
import { type CommandContext, targetOf } from './target.ts';

export async function exportPage(context: CommandContext, clicked?: unknown): Promise<void> {
  const uri = await targetOf(context, clicked);
  if (!uri) return;
  const make = (includeCode: boolean) =>
    context.server
      .work('Exporting the page', 'verdict/export', { uri, includeCode })
      .catch(telling(failureDialog('The page was not exported.')));

  let result = await make(false);
  if (result && result.codeRefs > 0) {
    const includeCode = await askAboutCode(result.codeRefs);
    if (includeCode === undefined) return;
    if (includeCode) result = await make(true);
  }
  if (!result) return;

  const suggested = vscode.Uri.parse(result.uri);
  const defaultUri = suggested.scheme === 'file' ? suggested : undefined;
  const target = await vscode.window.showSaveDialog({ title: 'Export page', defaultUri, filters: { Page: ['html'] } });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(result.html));
  vscode.window.showInformationMessage(
    asText(`Wrote ${nameOf(target.path)}. It opens in any browser; bring the answers back with "Import answers".`),
  );
  if (result.warnings.length > 0) vscode.window.showWarningMessage(asText(result.warnings.join(' ')));
}

async function askAboutCode(refs: number): Promise<boolean | undefined> {
  const choices = [
    { label: 'Without code', detail: 'The page names files and lines, and shows none of them.', includeCode: false },
    { label: 'With code', detail: 'Whoever gets the page can read the lines around each ref.', includeCode: true },
  ];
  const placeHolder = `The review has ${count(refs, 'ref')} to code. Should the page include those lines?`;
  return (await vscode.window.showQuickPick(choices, { title: 'Export page', placeHolder }))?.includeCode;
}
