import * as vscode from 'vscode';
import type { CommandContext } from './target.ts';

/** Its links lead on to the rest of the manual. */
export async function openTutorial({ shipped }: CommandContext): Promise<void> {
  await vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.file(shipped('docs/tutorial.md')));
}
