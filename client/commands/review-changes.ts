import * as vscode from 'vscode';
import { Failure, nameOf } from '../../core/index.ts';
import type { Comparison } from '../../core/messages.ts';
import { count, isRecord } from '../../core/toolkit.ts';
import { asLabel, asText, pathOf } from '../notify.ts';
import type { Server } from '../server.ts';
import type { CommandContext } from './target.ts';

const TITLE = 'Review changes';
const MOST_NAMES = 8;

export async function reviewChanges({ server, preview, drafts }: CommandContext, clicked?: unknown): Promise<void> {
  if (!vscode.workspace.isTrusted) return void askForTrust();
  // A row of the inbox stands for its plan, and the title of Source Control for its repository.
  const plan = uriIn(clicked, 'file');
  const repository = await repositoryFor(server, plan ?? uriIn(clicked, 'rootUri'));
  if (!repository || !(await dealWithUnsaved(repository))) return;
  const comparison = plan ? { plan } : await comparisonIn(server, repository);
  if (!comparison) return;

  await drafts.flush();
  const { uri, warnings } = await server.work('Reading the changes', 'verdict/change', { repository, ...comparison });
  preview.show(uri);
  if (warnings.length > 0) vscode.window.showWarningMessage(asText(warnings.join(' ')), 'OK');
}

function uriIn(clicked: unknown, key: string): string | undefined {
  const value = isRecord(clicked) && clicked[key];
  return value instanceof vscode.Uri ? value.toString() : undefined;
}

async function askForTrust(): Promise<void> {
  const message = 'Reviewing changes runs git, which Verdict does only in a workspace that you trust.';
  if (await vscode.window.showWarningMessage(message, 'Manage trust')) {
    await vscode.commands.executeCommand('workbench.trust.manage');
  }
}

const isIn = (folder: string, { uri }: vscode.TextDocument) => uri.toString().startsWith(`${folder}/`);

async function repositoryFor(server: Server, around: string | undefined): Promise<string | undefined> {
  const repositories = await server.request('verdict/repositories', { around });
  if (repositories.length === 0) throw new Failure('request', 'No folder of this workspace is in a git repository.');
  if (repositories.length === 1) return repositories[0];

  const active = vscode.window.activeTextEditor?.document;
  const likely = repositories.findLast((one) => active && isIn(one, active));
  const picks = repositories
    .toSorted((a, b) => Number(b === likely) - Number(a === likely))
    .map((uri) => ({ uri, place: vscode.Uri.parse(uri) }))
    .map(({ uri, place }) => ({ uri, label: asLabel(nameOf(place.path)), description: asLabel(place.fsPath) }));
  return (await vscode.window.showQuickPick(picks, { title: TITLE, placeHolder: 'Pick a repository' }))?.uri;
}

/** Git sees only what is on disk. False if the review is cancelled. */
async function dealWithUnsaved(repository: string): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.filter((document) => document.isDirty && isIn(repository, document));
  if (unsaved.length === 0) return true;
  const names = unsaved.map(({ uri }) => pathOf(uri.toString()));
  const rest = names.length > MOST_NAMES ? [`And ${names.length - MOST_NAMES} more.`] : [];
  const choice = await vscode.window.showWarningMessage(
    `Save ${count(unsaved.length, 'file')} first? The review shows only what is saved.`,
    { modal: true, detail: [...names.slice(0, MOST_NAMES), ...rest].join('\n') },
    'Save',
    'Review without saving',
  );
  if (choice !== 'Save') return choice !== undefined;
  for (const [index, document] of unsaved.entries()) {
    // Saving gives false too for a file that saved itself meanwhile.
    await document.save();
    if (document.isDirty) throw new Failure('file', `${names[index]} could not be saved. Save it, then try again.`);
  }
  return true;
}

async function comparisonIn(server: Server, repository: string): Promise<Comparison | undefined> {
  const offers = await server.work('Looking for changes', 'verdict/comparisons', { repository });
  const [only, another] = offers.filter(({ isLikely }) => isLikely);
  // A plan may have been given up long ago, so it is never taken for granted.
  if (only && !another && !only.comparison.plan) return only.comparison;

  const picks = offers.map(({ label, description, comparison }) => ({
    label: asLabel(label),
    description: asLabel(description),
    comparison,
  }));
  const other = { label: 'Since a branch, tag or commit…', comparison: undefined };
  const placeHolder = only ? 'What do you want to review?' : 'Nothing has changed since the last commit. What else?';
  const picked = await vscode.window.showQuickPick([...picks, other], { title: TITLE, placeHolder });
  return picked && (picked.comparison ?? askForRevisions());
}

async function askForRevisions(): Promise<Comparison | undefined> {
  const wordsIn = (text: string) => text.split(/\s+/).filter(Boolean);
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'Name what to compare with, as "main". Or name both ends, as "v1.0 v1.1".',
    validateInput: (text) => ([1, 2].includes(wordsIn(text).length) ? undefined : 'Give one revision, or two.'),
  });
  const [base, head] = wordsIn(typed ?? '');
  return base ? { base, head } : undefined;
}
