import * as vscode from 'vscode';
import { isRecord } from '../../core/toolkit.ts';
import type { AgentCopy } from '../agent-copy.ts';
import type { Diffs } from '../changes/diffs.ts';
import { activeDiff } from '../changes/tabs.ts';
import type { Drafts } from '../drafts.ts';
import { isReviewJson } from '../language.ts';
import { asLabel } from '../notify.ts';
import type { Preview } from '../preview/preview.ts';
import type { Server } from '../server.ts';

export interface CommandContext {
  server: Server;
  preview: Preview;
  drafts: Drafts;
  diffs: Diffs;
  agentCopy: AgentCopy;
  /** The full path of one of the extension's own files. */
  shipped(path: string): string;
}

/** The file that a command is about: the one clicked, the focused preview's, the active editor's, or a pick. */
export async function targetOf({ server, preview }: CommandContext, clicked: unknown): Promise<string | undefined> {
  // A row of the inbox stands for its file.
  const file = isRecord(clicked) && 'file' in clicked ? clicked.file : clicked;
  if (file instanceof vscode.Uri && ['file', 'untitled'].includes(file.scheme)) return file.toString();
  const active = vscode.window.activeTextEditor?.document;
  const inView = preview.focused ?? activeDiff()?.review ?? (isReviewJson(active) ? active.uri.toString() : undefined);
  if (inView) return inView;

  // The server also knows what was once previewed from elsewhere, as the examples are.
  const known = await server.work('Looking for reviews', 'verdict/reviews', {});
  const open = new Set([preview.inSight, ...vscode.workspace.textDocuments.map(({ uri }) => uri.toString())]);
  const reviews = known.filter(
    ({ uri }) => open.has(uri) || vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(uri)),
  );
  if (reviews.length === 0) {
    vscode.window.showInformationMessage(
      'There is no review in this workspace. Open one, or ask your agent to write one.',
    );
    return undefined;
  }
  const picks = reviews.map(({ uri, title }) => {
    const path = vscode.workspace.asRelativePath(vscode.Uri.parse(uri));
    return title ? { uri, label: asLabel(title), description: asLabel(path) } : { uri, label: asLabel(path) };
  });
  return (await vscode.window.showQuickPick(picks, { placeHolder: 'Pick a review', matchOnDescription: true }))?.uri;
}
