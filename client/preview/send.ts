import * as vscode from 'vscode';
import type { Draft } from '../../core/answers/draft.ts';
import type { Consent, SendOutcome, SendResult } from '../../core/messages.ts';
import { nameOf } from '../../core/protocol.ts';
import type { Server } from '../server.ts';

const openDocument = (uri: string) =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);

export async function sendFeedback(server: Server, uri: string, draft: Draft): Promise<SendOutcome> {
  const review = openDocument(uri);
  // The agent reads the review from disk, so the answers must be to that text.
  if (review?.isDirty && !review.isUntitled && !(await review.save())) {
    return { reasons: ['The review has unsaved changes, and could not be saved. Save it, then send again.'] };
  }
  let consent: Consent | undefined;
  for (;;) {
    const result = await server.request('verdict/send', { uri, draft, consent });
    if (result.kind === 'refused') return { reasons: result.reasons };
    const file = vscode.Uri.parse(result.uri);
    if (result.kind === 'sent') {
      return {
        sent: { name: nameOf(file.path), path: vscode.workspace.asRelativePath(file, false), stamp: result.stamp },
      };
    }
    consent = await askAbout(result, draft);
    if (!consent) return 'cancelled';
  }
}

async function askAbout(existing: SendResult & { kind: 'exists' }, draft: Draft): Promise<Consent | undefined> {
  const name = nameOf(vscode.Uri.parse(existing.uri).path);
  const detail = [
    existing.stamp === draft.basedOn
      ? 'It holds the earlier answers to this review, which the form started from.'
      : 'It holds other answers to this review, which the form did not start from. Replacing it loses them.',
    existing.hasErrors && 'It has errors, so it may hold answers that the form could not show.',
    openDocument(existing.uri)?.isDirty && 'It also has unsaved changes in an editor.',
  ];
  const options = { modal: true, detail: detail.filter(Boolean).join(' ') };
  const choice = await vscode.window.showWarningMessage(`Replace ${name}?`, options, 'Replace', 'Save as a copy');
  if (choice === 'Replace') return { replace: existing.stamp };
  return choice && 'copy';
}
