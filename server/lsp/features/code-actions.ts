import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
} from 'vscode-languageserver/node';
import type { Position, Range } from '../../../core/index.ts';
import { checkFile, quickFixes } from '../../../core/language.ts';
import { sameJson } from '../../../core/toolkit.ts';
import type { EditorFiles } from '../editor-files.ts';
import type { Settings } from '../settings.ts';

const isBefore = (a: Position, b: Position) => a.line < b.line || (a.line === b.line && a.character < b.character);
const touch = (a: Range, b: Range) => !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

/** The text is checked again: the diagnostics that the editor sends along may be a few keystrokes old. */
export function codeActions(
  files: EditorFiles,
  settings: Settings,
  { textDocument, range, context }: CodeActionParams,
): CodeAction[] {
  // An editor asks on every move of the cursor, and mostly where nothing is wrong.
  if (context.triggerKind === CodeActionTriggerKind.Automatic && context.diagnostics.length === 0) return [];
  const document = files.get(textDocument.uri);
  if (!document || context.only?.includes(CodeActionKind.QuickFix) === false) return [];

  // Several problems may have one mend, which is then offered once.
  const actions = new Map<string, CodeAction>();
  for (const problem of checkFile(files.workspace(), document)) {
    if (!touch(problem.range, range) || !settings.shows(problem)) continue;
    const shown = context.diagnostics.filter(
      (diagnostic) => diagnostic.message === problem.message && sameJson(diagnostic.range, problem.range),
    );
    for (const { title, preferred, file, edits } of quickFixes(document, problem)) {
      const identity = JSON.stringify([file, edits]);
      const uri = file === document.file ? textDocument.uri : files.uriOf(file);
      actions.set(identity, {
        title,
        kind: CodeActionKind.QuickFix,
        isPreferred: preferred,
        diagnostics: [...(actions.get(identity)?.diagnostics ?? []), ...shown],
        edit: { changes: { [uri]: edits } },
      });
    }
  }
  return [...actions.values()].sort((a, b) => Number(b.isPreferred) - Number(a.isPreferred));
}
