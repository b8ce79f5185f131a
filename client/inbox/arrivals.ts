import * as vscode from 'vscode';
import type { InboxEntry, InboxRoundMessage } from '../../core/messages.ts';
import { quote } from '../../core/toolkit.ts';
import { asText } from '../notify.ts';

const keyOf = ({ uri, id }: InboxRoundMessage) => `${id} ${uri}`;

/** Tells of each review that comes to wait for an answer, once. Those that were there at the start are no news. */
export class Arrivals {
  private seen?: Set<string>;

  /** For a workspace that is known to have had no review. */
  expectAll(): void {
    this.seen ??= new Set();
  }

  take(chains: readonly InboxEntry[], inPreview: string | undefined): void {
    const ready = chains.filter(({ state, last }) => state === 'yours' || last.isAnswered).map(({ last }) => last);
    const fresh = ready.filter((round) => this.seen?.has(keyOf(round)) === false && !round.isAnswered);
    this.seen = new Set([...(this.seen ?? []), ...ready.map(keyOf)]);
    const inSight = new Set(vscode.window.visibleTextEditors.map(({ document }) => document.uri.toString()));
    const isWanted = vscode.workspace.getConfiguration('verdict.inbox').get('notify');
    if (isWanted) announce(fresh.filter(({ uri }) => !inSight.has(uri) && uri !== inPreview));
  }
}

async function announce(rounds: InboxRoundMessage[]): Promise<void> {
  const [first, second] = rounds;
  if (!first) return;
  const message = second
    ? `${rounds.length} new reviews are waiting for you.`
    : `A new review is waiting for you: ${quote(first.title)}.`;
  if (!(await vscode.window.showInformationMessage(asText(message), second ? 'Show inbox' : 'Open preview'))) return;
  if (second) await vscode.commands.executeCommand('verdict.inbox.focus');
  else await vscode.commands.executeCommand('verdict.showPreview', vscode.Uri.parse(first.uri));
}
