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
import { asJson, asSnippet, nearest } from '../../../../core/toolkit.ts';
import { hasLetters } from '../../search.ts';
import type { Subject } from '../feature.ts';
import { completePaths } from './paths.ts';

const KINDS: Record<CompletionItem['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  reference: CompletionItemKind.Reference,
  snippet: CompletionItemKind.Snippet,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
};

const SUGGEST_AGAIN = { title: 'Suggest', command: 'editor.action.triggerSuggest' };

type UnparsedSubject = Omit<Subject, 'document'> & { document: UnparsedFile };

export function complete(subject: UnparsedSubject, { position }: CompletionParams): CompletionList | null {
  const { workspace, document, files } = subject;
  const cursor = cursorAt(document.source.text, document.source.offsetAt(position));
  if (!cursor) return null;
  const context = new CompletionContext(workspace, document, cursor);
  const paths = completePaths(files, context);
  const candidates = [...completionsAt(context), ...paths];

  // An editor hides what does not match the text. If that is every item, show them all as corrections.
  const word = cursor.typed.replace(/^"/, '');
  const isCorrection = !candidates.some((item) => item.isOptional || hasLetters(item.label, word));
  const labels = candidates.map(({ label }) => label);
  const likeliest = isCorrection ? nearest(word, labels) : undefined;
  const items = candidates.map((item, index) => ({
    ...toLspItem(subject, cursor, item),
    sortText: String(item.label === likeliest ? 0 : index + 1).padStart(6, '0'),
    filterText: isCorrection ? cursor.typed : cursor.typed.slice(0, cursor.typed.length - word.length) + item.label,
  }));
  return { items, isIncomplete: paths.length > 0 || (isCorrection && items.length > 0) };
}

function toLspItem({ document: { source }, editor }: UnparsedSubject, cursor: Cursor, item: CompletionItem): LspItem {
  const { span, commaAt } = cursor;
  const { snippetSupport: takesSnippets, labelDetailsSupport } = editor.textDocument?.completion?.completionItem ?? {};
  const entry = entryText(cursor, item, takesSnippets ? asSnippet : asJson);
  const joinsComma = commaAt === span.offset;
  const text = `${joinsComma ? ', ' : ''}${entry}${cursor.needsCommaAfter ? ',' : ''}`;
  const hasValue = cursor.expects === 'value' || cursor.lacks === 'colon and value';
  return {
    label: item.label,
    ...(item.detail &&
      (labelDetailsSupport ? { labelDetails: { description: item.detail } } : { detail: item.detail })),
    kind: KINDS[item.kind],
    documentation: item.documentation,
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.adjustIndentation,
    textEdit: TextEdit.replace(source.rangeOf(span), text),
    additionalTextEdits: commaAt === undefined || joinsComma ? [] : [TextEdit.insert(source.positionAt(commaAt), ',')],
    command: item.suggestsAgain && hasValue && takesSnippets ? SUGGEST_AGAIN : undefined,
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
