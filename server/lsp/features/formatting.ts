import { format } from 'jsonc-parser';
import { type DocumentFormattingParams, TextEdit } from 'vscode-languageserver/node';
import { syntaxFaults } from '../../../core/toolkit.ts';
import type { Subject } from './feature.ts';

/** Changes only the space between tokens. Where it is in doubt what the tokens are, it changes nothing. */
export function formatDocument(subject: Subject, { textDocument, options }: DocumentFormattingParams): TextEdit[] {
  const { source } = subject.document;
  if (!syntaxFaults(source).every((fault) => fault.isUnambiguous)) return [];
  const { tabSize, insertSpaces } = options;
  const insertFinalNewline = options.insertFinalNewline || source.text.endsWith('\n');
  const edits = format(source.text, undefined, { tabSize, insertSpaces, insertFinalNewline });
  const keepsStart = subject.files.startsWithByteOrderMark(textDocument.uri);
  return edits
    .filter(({ offset }) => offset > 0 || !keepsStart)
    .map((edit) => TextEdit.replace(source.rangeOf(edit), edit.content));
}
