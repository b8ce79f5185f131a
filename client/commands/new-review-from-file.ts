import { join } from 'node:path';
import * as vscode from 'vscode';
import type { Review } from '../../core/index.ts';
import { isJsonName, kindOfName, LIMITS, nameOf } from '../../core/index.ts';
import { asJson, capitalize, count } from '../../core/toolkit.ts';
import type { Fault, InputFile } from '../../desk/desk.ts';
import type * as Desk from '../../desk/index.ts';
import type { CommandContext } from './target.ts';

const TITLE = 'New review from a file';
const MOST_FAULTS = 8;

export async function newReviewFromFile({ preview }: CommandContext, clicked?: unknown): Promise<void> {
  // A bundle of its own beside this one, so that starting the extension does not load it.
  const desk: typeof Desk = require(join(__dirname, 'desk.js'));
  const source = clicked instanceof vscode.Uri ? clicked : (activeInput(desk) ?? (await pickFile()));
  if (!source) return;
  const input = inputOf(await vscode.workspace.openTextDocument(source));
  const kind = desk.kindOf(input) ?? (await pickKind(desk));
  if (!kind) return;

  const files: [InputFile, ...InputFile[]] =
    kind === 'workforce' ? desk.withOtherPages(input, await filesBeside(source)) : [input];
  const outcome = desk.runDesk(kind, files, Date.now());
  if ('faults' in outcome) return showFaults(desk, outcome.faults);

  const uri = await create(vscode.Uri.joinPath(source, '..'), outcome.review);
  await vscode.window.showTextDocument(uri, { preview: false });
  preview.show(uri.toString());
}

function inputOf(document: vscode.TextDocument): InputFile {
  return { file: document.uri.fsPath, text: document.getText() };
}

function activeInput(desk: typeof Desk): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document?.uri.scheme === 'file' && desk.kindOf(inputOf(document)) ? document.uri : undefined;
}

async function pickFile(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: `${TITLE}: a workforce report, a bill or a contract`,
    openLabel: 'Make a review',
    filters: { JSON: ['json'] },
  });
  return picked?.[0];
}

async function pickKind({ KINDS }: typeof Desk): Promise<Desk.Kind | undefined> {
  const picks = Object.entries(KINDS).map(([name, { holds }]) => ({
    label: capitalize(name),
    description: capitalize(holds),
    name: name as Desk.Kind,
  }));
  return (await vscode.window.showQuickPick(picks, { title: TITLE, placeHolder: 'What does the file hold?' }))?.name;
}

/** One that cannot be read is left out. If it was a page, the review says that a page is missing. */
async function filesBeside(source: vscode.Uri): Promise<InputFile[]> {
  const folder = vscode.Uri.joinPath(source, '..');
  const uris = (await vscode.workspace.fs.readDirectory(folder))
    .filter(([name]) => isJsonName(name) && !kindOfName(name))
    .map(([name]) => vscode.Uri.joinPath(folder, name))
    .filter((uri) => uri.fsPath !== source.fsPath);
  const results = await Promise.allSettled(uris.map(readInput));
  return results.flatMap((result) => (result.status === 'fulfilled' && result.value) || []);
}

async function readInput(uri: vscode.Uri): Promise<InputFile | undefined> {
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  if (open) return inputOf(open);
  if ((await vscode.workspace.fs.stat(uri)).size > LIMITS.fileBytes) return undefined;
  return { file: uri.fsPath, text: new TextDecoder().decode(await vscode.workspace.fs.readFile(uri)) };
}

async function showFaults(desk: typeof Desk, faults: Fault[]): Promise<void> {
  const [first] = faults;
  if (!first) return;
  const { start, end } = first.range;
  const selection = new vscode.Range(start.line, start.character, end.line, end.character);
  await vscode.window.showTextDocument(vscode.Uri.file(first.file), { selection });
  const lines = faults.slice(0, MOST_FAULTS).map((fault) => desk.faultLine({ ...fault, file: nameOf(fault.file) }));
  if (faults.length > MOST_FAULTS) lines.push(`And ${faults.length - MOST_FAULTS} more.`);
  const message = `No review was made: the file has ${count(faults.length, 'fault')}.`;
  await vscode.window.showErrorMessage(message, { modal: true, detail: lines.join('\n\n') });
}

async function create(folder: vscode.Uri, review: Review): Promise<vscode.Uri> {
  const uri = vscode.Uri.joinPath(folder, `${review.id}.review.json`);
  const edit = new vscode.WorkspaceEdit();
  edit.createFile(uri, { overwrite: false, contents: Buffer.from(`${asJson(review)}\n`) });
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`Cannot create ${uri.fsPath}.`);
  return uri;
}
