import {
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  InsertTextFormat,
  InsertTextMode,
  type CompletionItem as LspItem,
  TextEdit,
} from 'vscode-languageserver/node';
import type { CompletionItem } from '../../../../core/language.ts';
import {
  CompletionContext,
  type Cursor,
  completionsAt,
  cursorAt,
  type UnparsedFile,
} from '../../../../core/language.ts';
import { SUGGEST_COMMAND } from '../../../../core/messages.ts';
import { asJson, asSnippet } from '../../../../core/toolkit.ts';
import { canRun } from '../../client-commands.ts';
import type { Subject } from '../feature.ts';
import { matchTyped } from './matching.ts';
import { completePaths } from './paths.ts';

const KINDS: Record<CompletionItem['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  reference: CompletionItemKind.Reference,
  snippet: CompletionItemKind.Snippet,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
};

const SUGGEST_AGAIN = { title: 'Suggest', command: SUGGEST_COMMAND };

type UnparsedSubject = Omit<Subject, 'document'> & { document: UnparsedFile };

export function complete(subject: UnparsedSubject, { position }: CompletionParams): CompletionList | null {
  const { workspace, document, files } = subject;
  const cursor = cursorAt(document.source.text, document.source.offsetAt(position));
  if (!cursor) return null;
  const context = new CompletionContext(workspace, document, cursor);
  const paths = completePaths(files, context);
  const candidates = [...completionsAt(context), ...paths];
  const { shown, likeliest, isCorrection } = matchTyped(context, document.source.text, candidates);
  const items = shown.map((item, index) => ({
    ...toLspItem(subject, cursor, item, isCorrection),
    sortText: String(item.label === likeliest ? 0 : index + 1).padStart(6, '0'),
  }));
  // An incomplete list is asked for again at each letter, where an editor would narrow it down in its own, looser way.
  return { items, isIncomplete: items.length > 0 && (isCorrection || context.takesNewText) };
}

function toLspItem(
  { document, editor }: UnparsedSubject,
  cursor: Cursor,
  item: CompletionItem,
  isCorrection: boolean,
): LspItem {
  const { source } = document;
  const { span, commaAt } = cursor;
  const { snippetSupport: takesSnippets, labelDetailsSupport } = editor.textDocument?.completion?.completionItem ?? {};
  const canSuggestAgain = takesSnippets && canRun(editor, SUGGEST_COMMAND);
  const entry = entryText(cursor, item, takesSnippets ? asSnippet : asJson);
  const joinsComma = commaAt === span.offset;
  const text = `${joinsComma ? ', ' : ''}${entry}${cursor.needsCommaAfter ? ',' : ''}`;
  // An edit that takes in the quotes reaches out of a snippet's stop, and the editor then ends the snippet.
  const keepsQuotes = cursor.isInString && cursor.expects === 'value' && /^".*"$/.test(text);
  const replaced = keepsQuotes ? { offset: span.offset + 1, length: span.length - 2 } : span;
  const typed = cursor.typed.slice(replaced.offset - span.offset);
  const hasValue = cursor.expects === 'value' || cursor.lacks === 'colon and value';
  return {
    label: item.label,
    ...(item.detail &&
      (labelDetailsSupport ? { labelDetails: { description: item.detail } } : { detail: item.detail })),
    kind: KINDS[item.kind],
    documentation: item.documentation,
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.adjustIndentation,
    filterText: isCorrection ? typed : `${typed.startsWith('"') ? '"' : ''}${item.label}`,
    textEdit: TextEdit.replace(source.rangeOf(replaced), keepsQuotes ? text.slice(1, -1) : text),
    additionalTextEdits: commaAt === undefined || joinsComma ? [] : [TextEdit.insert(source.positionAt(commaAt), ',')],
    command: item.suggestsAgain && hasValue && canSuggestAgain ? SUGGEST_AGAIN : undefined,
  };
}

function entryText(
  { expects, lacks }: Cursor,
  { key, value }: CompletionItem,
  print: (template: unknown) => string,
): string {
  if (expects === 'value') return print(value);
  if (lacks === 'colon and value') return `${print(key)}: ${print(value)}`;
  return lacks === 'colon' ? `${print(key)}:` : print(key);
}
