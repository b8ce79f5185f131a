// From the preview to text: the review's own, and the code that it refers to.

import * as vscode from 'vscode';
import { announceFailure, telling } from '../failure.ts';
import type { Server } from '../server.ts';

/** The column that already shows the file, or else one that does not hide the preview. */
function columnFor(uri: vscode.Uri, preview: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const visible = vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri.toString());
  return visible?.viewColumn ?? (preview === vscode.ViewColumn.One ? vscode.ViewColumn.Beside : vscode.ViewColumn.One);
}

async function show(uri: vscode.Uri, at: vscode.Position, preview: vscode.ViewColumn | undefined): Promise<void> {
  const selection = new vscode.Range(at, at);
  const editor = await vscode.window.showTextDocument(uri, { viewColumn: columnFor(uri, preview), selection });
  editor.revealRange(selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Resolves to where it put the cursor. */
export async function showSource(
  server: Server,
  { uri, pointer, line }: { uri: string; pointer: string; line?: number },
  preview: vscode.ViewColumn | undefined,
): Promise<vscode.Position> {
  const start =
    line === undefined ? (await server.request('verdict/rangeOf', { uri, pointer }))?.start : { line, character: 0 };
  const position = new vscode.Position(start?.line ?? 0, start?.character ?? 0);
  await show(vscode.Uri.parse(uri), position, preview);
  return position;
}

export async function openRef(
  server: Server,
  { uri, ref }: { uri: string; ref: string },
  preview: vscode.ViewColumn | undefined,
) {
  const target = await server.request('verdict/resolveRef', { uri, ref }).catch(telling(announceFailure));
  if (target) await show(vscode.Uri.parse(target.uri), new vscode.Position((target.line ?? 1) - 1, 0), preview);
}
