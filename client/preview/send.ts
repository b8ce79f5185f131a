import * as vscode from 'vscode';
import type { Consent, Delivery, Draft, ImportResult } from '../../core/index.ts';
import { Failure, nameOf, whyInTheWay } from '../../core/index.ts';
import type { SendOutcome, WithUri } from '../../core/messages.ts';
import { pathOf } from '../notify.ts';
import type { Server } from '../server.ts';
import type { WaitingCommands } from '../waiting-commands.ts';

type Existing = Extract<WithUri<Delivery>, { kind: 'exists' }>;

const openDocument = (uri: string) =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);

export async function sendFeedback(
  server: Server,
  waiting: WaitingCommands,
  uri: string,
  draft: Draft,
): Promise<SendOutcome> {
  const commands = waiting.on(uri);
  const { isTrusted } = vscode.workspace;
  const result = await writeFeedback(uri, (consent) =>
    server.request('verdict/send', { uri, draft, consent, isTrusted }),
  );
  if (!result) return 'cancelled';
  const file = vscode.Uri.parse(result.uri);
  const path = vscode.workspace.asRelativePath(file, false);
  const isTaken = await waiting.areAnswersTaken(commands);
  return { sent: { name: nameOf(file.path), path, hash: result.basedOn, isTaken } };
}

/** Saves the review, then tries to write, asking whenever a file is in the way. Undefined when that is cancelled. */
export async function writeFeedback<Result extends WithUri<ImportResult>>(
  uri: string,
  attempt: (consent?: Consent) => Promise<Result>,
): Promise<Exclude<Result, Existing> | undefined> {
  const review = openDocument(uri);
  // The agent reads the review from disk, so the answers must be to that text.
  if (review?.isDirty && !review.isUntitled && !(await review.save())) {
    throw new Failure('file', 'The review has unsaved changes, and could not be saved. Save it, then try again.');
  }
  let result = await attempt();
  while (result.kind === 'exists') {
    const consent = await askAbout(result);
    if (!consent) return undefined;
    result = await attempt(consent);
  }
  return result as Exclude<Result, Existing>;
}

async function askAbout(existing: Existing): Promise<Consent | undefined> {
  const { uri, hash, isElsewhere } = existing;
  const detail = [...whyInTheWay(existing), openDocument(uri)?.isDirty && 'It also has unsaved changes in an editor.'];
  const options = { modal: true, detail: detail.filter(Boolean).join(' ') };
  // The first button is the one that Enter presses.
  const buttons = isElsewhere ? ['Save beside the review', 'Replace'] : ['Replace', 'Save as a copy'];
  const choice = await vscode.window.showWarningMessage(`Replace ${pathOf(uri)}?`, options, ...buttons);
  if (choice === undefined) return undefined;
  return choice === 'Replace' ? { replace: hash } : 'copy';
}
