// A plan's Markdown file, as the editor has it.

import * as vscode from 'vscode';
import { Failure } from '../../core/index.ts';
import { newer } from '../newer-api.ts';
import { pathOf } from '../notify.ts';
import { decodeUnicode } from './unicode.ts';

export function isMarkdown(document: vscode.TextDocument | undefined): document is vscode.TextDocument {
  return !!document && (document.languageId === 'markdown' || /\.md$/i.test(document.fileName));
}

/** Its document, if that has unsaved changes. */
export function unsavedDocument(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.isDirty && document.uri.toString() === uri);
}

/** From the disk, since a document lags behind its file. Undefined if the file is gone. */
export async function savedText(uri: string): Promise<string | undefined> {
  const file = vscode.Uri.parse(uri);
  const bytes = await vscode.workspace.fs
    .readFile(file)
    .then(undefined, ({ code, message }: vscode.FileSystemError) => {
      if (code !== 'FileNotFound') throw new Failure('file', `Cannot read ${pathOf(uri)}: ${message}`);
    });
  if (!bytes) return undefined;
  if (!newer.workspace.decode) return decodeUnicode(bytes, pathOf(uri));
  return newer.workspace.decode(bytes, { uri: file }).then(undefined, () => {
    throw new Failure('file', `${pathOf(uri)} is not a Markdown plan: it holds binary data.`);
  });
}

/** Tells of each change to the text, and whether it was made in this window's editor or on disk. */
export function onMarkdownChanged(uri: string, listener: (isTyped: boolean) => void): vscode.Disposable {
  const folder = vscode.Uri.joinPath(vscode.Uri.parse(uri), '..');
  // The file's own name may hold characters that mean something in a pattern.
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
  const ifOurs = (changed: vscode.Uri, isTyped = false) => changed.toString() === uri && listener(isTyped);
  watcher.onDidChange(ifOurs);
  watcher.onDidCreate(ifOurs);
  return vscode.Disposable.from(
    watcher,
    vscode.workspace.onDidChangeTextDocument(({ document }) => ifOurs(document.uri, document.isDirty)),
    vscode.workspace.onDidCloseTextDocument((document) => ifOurs(document.uri)),
  );
}
