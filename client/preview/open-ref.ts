// From a ref, or a link in a review's text, to its file. The server has the last word on what is in the project.

import { posix } from 'node:path';
import * as vscode from 'vscode';
import { Failure } from '../../core/index.ts';
import { refLinesOf } from '../../core/toolkit.ts';
import { announceFailure } from '../failure.ts';
import type { Server } from '../server.ts';
import { columnFor } from './source.ts';

/** A column that the editor cuts to the length of its line. */
const WHOLE_LINE = 1_000_000;

/** With `isMarkdown`, `uri` is a plan's own file, whose links are from its folder before all else. */
export async function openRef(
  server: Server,
  { uri, ref, isMarkdown }: { uri: string; ref: string; isMarkdown?: boolean },
  preview: vscode.ViewColumn | undefined,
): Promise<void> {
  const { path, lines } = refLinesOf(ref) ?? { path: ref };
  const resolve = (candidate: string) =>
    server.request('verdict/resolveRef', { uri, ref: candidate }).then(
      (found) => vscode.Uri.parse(found.uri),
      (thrown) => (thrown instanceof Failure ? thrown : Promise.reject(thrown)),
    );

  const [beside] = isMarkdown ? await Promise.all((await guesses(uri, `./${path}`)).map(resolve)) : [];
  const exact = beside instanceof vscode.Uri ? beside : await resolve(path);
  const resolved = exact instanceof Failure ? await Promise.all((await guesses(uri, path)).map(resolve)) : [exact];
  const files = resolved.filter((found) => found instanceof vscode.Uri);
  if (exact instanceof Failure && files.length === 0) return void announceFailure(exact);

  const file = files.length > 1 ? await pick(files, path) : files[0];
  if (!file) return;
  const selection = lines && new vscode.Range(lines.from - 1, 0, lines.to - 1, lines.to > lines.from ? WHOLE_LINE : 0);
  // Unlike showTextDocument, the command also opens a picture.
  await vscode.commands.executeCommand('vscode.open', file, { viewColumn: columnFor(file, preview), selection });
}

/** Agents also write a path from the review's folder, or only its end. The guesses are from the project's folder. */
async function guesses(review: string, path: string): Promise<string[]> {
  const uri = vscode.Uri.parse(review);
  const folder = vscode.workspace.getWorkspaceFolder(uri);
  if (!folder) return [];
  const fromRoot = (file: vscode.Uri) => posix.relative(folder.uri.path, file.path);
  if (/^\.\.?\//.test(path)) return [fromRoot(vscode.Uri.joinPath(uri, '..', path))];

  const name = posix.basename(path).replace(/[[\]{}*]/g, '?');
  const named = await vscode.workspace.findFiles(
    new vscode.RelativePattern(folder, `**/${name}`),
    '**/{node_modules,.git}/**',
  );
  const ending = `/${path.replace(/^\//, '')}`;
  return named
    .map(fromRoot)
    .filter((found) => `/${found}`.endsWith(ending))
    .sort();
}

async function pick(files: vscode.Uri[], path: string): Promise<vscode.Uri | undefined> {
  const entries = files.map((file) => ({ label: vscode.workspace.asRelativePath(file), file }));
  return (await vscode.window.showQuickPick(entries, { placeHolder: `Which "${path}" is meant?` }))?.file;
}
