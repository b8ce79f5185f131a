import * as vscode from 'vscode';
import type { Written } from '../../core/service/written.ts';
import { asText } from '../notify.ts';

/** Tells why nothing was written, with a button that leads to the cause. Do not await it: it stays until dismissed. */
export async function announceRefusal({ text, errors, file }: Written): Promise<void> {
  const message = asText(text);
  if (errors) {
    if (await vscode.window.showErrorMessage(message, 'Show problems')) {
      await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
    }
  } else if (file) {
    if (await vscode.window.showWarningMessage(message, 'Open it')) {
      await vscode.window.showTextDocument(vscode.Uri.parse(file));
    }
  } else {
    // Without a button, a notification is cut to a single line.
    await vscode.window.showWarningMessage(message, 'OK');
  }
}
