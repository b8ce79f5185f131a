import * as vscode from 'vscode';
import { isOurs, LIMITS } from '../core/index.ts';
import { LANGUAGE_ID } from '../core/messages.ts';

const SETTLE = 300;

export function isReviewJson(document: vscode.TextDocument | undefined): document is vscode.TextDocument {
  return document?.languageId === LANGUAGE_ID && ['file', 'untitled'].includes(document.uri.scheme);
}

/** Gives our language to JSON files that are reviews or feedback by their content, whatever their name. */
export function claimReviews(onReview: () => void): vscode.Disposable {
  const claimed = new WeakSet<vscode.TextDocument>();
  const edited = new Set<vscode.TextDocument>();
  let timer: NodeJS.Timeout | undefined;

  function consider(document: vscode.TextDocument): void {
    if (isReviewJson(document)) {
      claimed.add(document);
      onReview();
    }
    // One that was ours and is JSON again was switched by the user, who has the last word.
    if (document.isClosed || claimed.has(document) || !['json', 'jsonc'].includes(document.languageId)) return;
    const text = document.getText();
    if (text.length <= LIMITS.fileBytes && isOurs(document.fileName, text)) {
      vscode.languages.setTextDocumentLanguage(document, LANGUAGE_ID);
    }
  }

  function considerEdited(): void {
    edited.forEach(consider);
    edited.clear();
  }

  vscode.workspace.textDocuments.forEach(consider);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (!document.languageId.startsWith('json')) return;
      edited.add(document);
      clearTimeout(timer);
      timer = setTimeout(considerEdited, SETTLE);
    }),
    { dispose: () => clearTimeout(timer) },
  );
}
