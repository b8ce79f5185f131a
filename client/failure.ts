// The two ways in which a command tells its failure. Neither is awaited, since it stays until it is dismissed.

import * as vscode from 'vscode';
import { Failure, withLineNumber } from '../core/index.ts';
import { asText } from './notify.ts';

const MOST_REASONS = 8;

/** A notification, with a button that leads to the cause. */
export async function announceFailure({ message, details: { problems, see } }: Failure): Promise<void> {
  if (problems) {
    if (await vscode.window.showErrorMessage(asText(message), 'Show problems')) await showProblems();
  } else if (see) {
    const isWanted = await vscode.window.showWarningMessage(asText(message), 'Open it');
    if (isWanted) await vscode.window.showTextDocument(vscode.Uri.parse(see));
  } else {
    // Without a button, a notification is cut to a single line.
    await vscode.window.showWarningMessage(asText(message), 'OK');
  }
}

/** A dialog, since a notification would run several reasons into one line. */
export function failureDialog(heading: string): (failure: Failure) => void {
  return ({ reasons, details }) => {
    const lines = details.problems?.map(withLineNumber) ?? reasons;
    const rest = lines.length - MOST_REASONS;
    const detail = [...lines.slice(0, MOST_REASONS), ...(rest > 0 ? [`And ${rest} more.`] : [])].join('\n\n');
    vscode.window.showErrorMessage(heading, { modal: true, detail });
  };
}

/** For `catch`: tells a failure, and lets any other error through. */
export function telling(tell: (failure: Failure) => unknown): (thrown: unknown) => undefined {
  return (thrown) => {
    if (!(thrown instanceof Failure)) throw thrown;
    tell(thrown);
  };
}

export function showProblems(): Thenable<unknown> {
  return vscode.commands.executeCommand('workbench.panel.markers.view.focus');
}
