import * as vscode from 'vscode';

const MOST_REASONS = 8;

/** A dialog, since a notification would run several reasons into one line. */
export function showRefusal(message: string, reasons: string[]): void {
  const rest = reasons.length - MOST_REASONS;
  const detail = [...reasons.slice(0, MOST_REASONS), ...(rest > 0 ? [`And ${rest} more.`] : [])].join('\n\n');
  vscode.window.showErrorMessage(message, { modal: true, detail });
}
