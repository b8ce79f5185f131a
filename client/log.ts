import * as vscode from 'vscode';

/** The "Verdict" output channel, for the server and the extension alike. It never gets a review's text or an answer. */
export const log = vscode.window.createOutputChannel('Verdict', { log: true });
