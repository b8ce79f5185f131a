import { cp, mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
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

export const openExamplePlan = (context: CommandContext) => openCopy(context, 'plan/prices-2.review.json');

export const openExampleChange = (context: CommandContext) => openCopy(context, 'change/cache-1.change-1.review.json');

/** A round needs the files beside it, and answers add more, so its folder is copied to a temporary one. */
async function openCopy({ preview, shipped }: CommandContext, review: string): Promise<void> {
  const copy = await mkdtemp(join(tmpdir(), 'verdict-example-'));
  const folder = dirname(review);
  // A folder that `cp` makes is as read-only as the extension's may be, and would take no answers.
  await mkdir(join(copy, folder));
  await cp(shipped(`examples/${folder}`), join(copy, folder), { recursive: true });
  preview.show(vscode.Uri.file(join(copy, review)).toString());
}
