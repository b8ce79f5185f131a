import * as vscode from 'vscode';
import type { Consent, Delivery, Draft, ImportResult } from '../../core/index.ts';
import { Failure, nameOf } from '../../core/index.ts';
import type { SendOutcome, WithUri } from '../../core/messages.ts';
import type { Server } from '../server.ts';

type Existing = Extract<WithUri<Delivery>, { kind: 'exists' }>;

const openDocument = (uri: string) =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);

export async function sendFeedback(server: Server, uri: string, draft: Draft): Promise<SendOutcome> {
  const result = await writeFeedback(uri, draft.basedOn, (consent) =>
    server.request('verdict/send', { uri, draft, consent }),
  );
  if (!result) return 'cancelled';
  const file = vscode.Uri.parse(result.uri);
  return { sent: { name: nameOf(file.path), path: vscode.workspace.asRelativePath(file, false), hash: result.hash } };
}

/** Saves the review, then tries to write, asking whenever a file is in the way. Undefined when that is cancelled. */
export async function writeFeedback<Result extends WithUri<ImportResult>>(
  uri: string,
  basedOn: string | undefined,
  attempt: (consent?: Consent) => Promise<Result>,
): Promise<Exclude<Result, Existing> | undefined> {
  const review = openDocument(uri);
  // The agent reads the review from disk, so the answers must be to that text.
  if (review?.isDirty && !review.isUntitled && !(await review.save())) {
    throw new Failure('file', 'The review has unsaved changes, and could not be saved. Save it, then try again.');
  }
  let result = await attempt();
  while (result.kind === 'exists') {
    const consent = await askAbout(result, basedOn);
    if (!consent) return undefined;
    result = await attempt(consent);
  }
  return result as Exclude<Result, Existing>;
}

async function askAbout(existing: Existing, basedOn: string | undefined): Promise<Consent | undefined> {
  const name = nameOf(vscode.Uri.parse(existing.uri).path);
  const detail = [
    existing.hash === basedOn
      ? 'It holds the earlier answers to this review, which the form started from.'
      : 'It holds other answers to this review. Replacing it loses them.',
    existing.hasErrors && 'It has errors, so it may hold answers that the form could not show.',
    openDocument(existing.uri)?.isDirty && 'It also has unsaved changes in an editor.',
  ];
  const options = { modal: true, detail: detail.filter(Boolean).join(' ') };
  const choice = await vscode.window.showWarningMessage(`Replace ${name}?`, options, 'Replace', 'Save as a copy');
  if (choice === 'Replace') return { replace: existing.hash };
  return choice && 'copy';
}
