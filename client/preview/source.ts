// From the preview to the review's own text.

import * as vscode from 'vscode';
import type { FromPage } from '../../core/messages.ts';
import type { Server } from '../server.ts';

/** The column that already shows the file, or else one that does not hide the preview. */
export function columnFor(uri: vscode.Uri, preview: vscode.ViewColumn | undefined): vscode.ViewColumn {
  const visible = vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri.toString());
  return visible?.viewColumn ?? awayFrom(preview);
}

/** Not `Beside`, which counts from the active column: a double click would open two. */
export function awayFrom(preview: vscode.ViewColumn | undefined): vscode.ViewColumn {
  return preview === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
}

export async function showAt(
  uri: vscode.Uri,
  at: vscode.Position,
  preview: vscode.ViewColumn | undefined,
  preserveFocus = false,
): Promise<void> {
  const selection = new vscode.Range(at, at);
  const editor = await vscode.window.showTextDocument(uri, {
    viewColumn: columnFor(uri, preview),
    selection,
    preserveFocus,
  });
  editor.revealRange(selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Resolves to where it put the cursor. */
export async function showSource(
  server: Server,
  { uri, pointer, line, keepsFocus }: Extract<FromPage, { type: 'showSource' }>,
  preview: vscode.ViewColumn | undefined,
): Promise<vscode.Position> {
  const start =
    line === undefined ? (await server.request('verdict/rangeOf', { uri, pointer }))?.start : { line, character: 0 };
  const position = new vscode.Position(start?.line ?? 0, start?.character ?? 0);
  await showAt(vscode.Uri.parse(uri), position, preview, keepsFocus);
  return position;
}
