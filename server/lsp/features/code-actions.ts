import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import type { AnyDocument, Position, Problem, Range } from '../../../core/index.ts';
import { checkFile, quickFixes } from '../../../core/language.ts';
import { sameJson } from '../../../core/toolkit.ts';
import type { EditorFiles } from '../editor-files.ts';
import type { Settings } from '../settings.ts';

const isBefore = (a: Position, b: Position) => a.line < b.line || (a.line === b.line && a.character < b.character);
const touch = (a: Range, b: Range) => !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

/** The problem that a fix was offered for. */
interface Offer {
  uri: string;
  likeness: string;
  range: Range;
}

/** Characters on each side of a problem. */
const SURROUNDINGS = 200;

/** Knows a problem again in a changed text. Its message will not do, since the same slip is often made elsewhere. */
function likenessOf({ source }: AnyDocument, { message, pointer, range }: Problem): string {
  const offset = source.offsetAt(range.start);
  const around = source.text.slice(Math.max(0, offset - SURROUNDINGS), offset + SURROUNDINGS);
  return JSON.stringify([message, pointer, around.trim()]);
}

type QuickFix = ReturnType<typeof quickFixes>[number];

/** The text is checked again: the diagnostics that the editor sends along may be a few keystrokes old. */
export function codeActions(
  files: EditorFiles,
  settings: Settings,
  editor: ClientCapabilities,
  { textDocument: { uri }, range, context }: CodeActionParams,
): CodeAction[] {
  // An editor asks on every move of the cursor, and mostly where nothing is wrong.
  if (context.triggerKind === CodeActionTriggerKind.Automatic && context.diagnostics.length === 0) return [];
  const document = files.get(uri);
  if (!document || context.only?.includes(CodeActionKind.QuickFix) === false) return [];
  const { dataSupport, resolveSupport } = editor.textDocument?.codeAction ?? {};
  const asksForEdit = dataSupport && resolveSupport?.properties.includes('edit');

  // Several problems may have one mend, which is then offered once.
  const actions = new Map<string, CodeAction>();
  for (const problem of checkFile(files.workspace(), document)) {
    if (!touch(problem.range, range) || !settings.shows(problem)) continue;
    const shown = context.diagnostics.filter(
      (diagnostic) => diagnostic.message === problem.message && sameJson(diagnostic.range, problem.range),
    );
    const data: Offer = { uri, likeness: likenessOf(document, problem), range: problem.range };
    for (const fix of quickFixes(document, problem)) {
      const identity = JSON.stringify([fix.file, fix.edits]);
      actions.set(identity, {
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        isPreferred: fix.preferred,
        diagnostics: [...(actions.get(identity)?.diagnostics ?? []), ...shown],
        ...(asksForEdit ? { data } : { edit: editOf(files, uri, document, fix) }),
      });
    }
  }
  return [...actions.values()].sort((a, b) => Number(b.isPreferred) - Number(a.isPreferred));
}

/** The edit is made when the fix is chosen, since an agent may write the file while the menu is open. */
export function withEdit(files: EditorFiles, action: CodeAction, tell: (message: string) => void): CodeAction {
  if (action.edit || !action.data) return action;
  const { uri, likeness, range }: Offer = action.data;
  const document = files.get(uri);
  const alike = document
    ? checkFile(files.workspace(), document).filter((one) => likenessOf(document, one) === likeness)
    : [];
  const problem = alike.length === 1 ? alike[0] : alike.find((one) => sameJson(one.range, range));
  const fix = document && problem && quickFixes(document, problem).find(({ title }) => title === action.title);
  if (fix) return { ...action, edit: editOf(files, uri, document, fix) };
  tell('The file has changed since this fix was offered, so nothing was edited.');
  return action;
}

function editOf(files: EditorFiles, uri: string, document: AnyDocument, { file, edits }: QuickFix): WorkspaceEdit {
  return { changes: { [file === document.file ? uri : files.uriOf(file)]: edits } };
}
