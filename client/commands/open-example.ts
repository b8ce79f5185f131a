import * as vscode from 'vscode';
import { LANGUAGE_ID } from '../../core/messages.ts';
import example from '../../examples/decision/order-emails.review.json';
import type { CommandContext } from './target.ts';

/** As an untitled file, so that trying Verdict leaves nothing in the project. */
export async function openExample({ preview }: CommandContext): Promise<void> {
  const content = `${JSON.stringify(example, null, 2)}\n`;
  const document = await vscode.workspace.openTextDocument({ language: LANGUAGE_ID, content });
  await vscode.window.showTextDocument(document);
  preview.show(document.uri.toString());
}
