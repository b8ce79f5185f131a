import * as vscode from 'vscode';
import type { Position } from '../../core/index.ts';

/** An edit and the move of the cursor that it causes arrive together; a person's next move comes later. */
const SAME_GESTURE = 60;

/** Reports where the person puts the cursor. Typing moves it too, but must leave the preview where it is. */
export function onCursorMoved(listener: (uri: string, position: Position) => void): vscode.Disposable {
  let lastEdit = 0;
  let timer: NodeJS.Timeout | undefined;
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0 || document !== vscode.window.activeTextEditor?.document) return;
      lastEdit = Date.now();
      clearTimeout(timer);
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections: [selection] }) => {
      if (!selection || Date.now() - lastEdit < SAME_GESTURE) return;
      const { line, character } = selection.active;
      clearTimeout(timer);
      timer = setTimeout(() => listener(textEditor.document.uri.toString(), { line, character }), SAME_GESTURE);
    }),
    { dispose: () => clearTimeout(timer) },
  );
}
