import { type DocumentSymbol, type SymbolInformation, SymbolKind } from 'vscode-languageserver/node';
import { type AnyDocument, nameOf } from '../../../core/index.ts';
import { type Heading, outlineOf } from '../../../core/language.ts';
import type { Source } from '../../../core/toolkit.ts';
import { excerpt } from '../../../core/toolkit.ts';
import type { EditorFiles } from '../editor-files.ts';
import { hasLetters } from '../search.ts';
import type { Subject } from './feature.ts';

const KINDS: Record<Heading['kind'], SymbolKind> = {
  list: SymbolKind.Array,
  group: SymbolKind.Namespace,
  item: SymbolKind.Field,
  screen: SymbolKind.Struct,
  diagram: SymbolKind.Class,
  detail: SymbolKind.EnumMember,
  note: SymbolKind.String,
};

const MOST_RESULTS = 500;

export function documentSymbols({ document }: Subject): DocumentSymbol[] {
  return outlineOf(document).flatMap((heading) => toSymbol(document.source, heading));
}

function toSymbol(source: Source, { kind, name, id, path, nameKey, children }: Heading): DocumentSymbol[] {
  const node = source.nodeAt(path);
  if (!node) return [];
  const range = source.rangeOf(node.parent?.type === 'property' ? node.parent : node);
  const nameNode = nameKey ? source.nodeAt([...path, nameKey]) : undefined;
  return [
    {
      name,
      detail: id === name ? undefined : id,
      kind: KINDS[kind],
      range,
      selectionRange: nameNode ? source.rangeOf(nameNode) : { start: range.start, end: range.start },
      children: children.flatMap((child) => toSymbol(source, child)),
    },
  ];
}

export function workspaceSymbols(files: EditorFiles, query: string): SymbolInformation[] {
  const workspace = files.workspace();
  const symbols: SymbolInformation[] = [];
  for (const listing of workspace.listings()) {
    if (symbols.length === MOST_RESULTS) break;
    const document = workspace.peek(listing);
    if (document) symbols.push(...symbolsIn(files, document, query, MOST_RESULTS - symbols.length));
  }
  return symbols;
}

function symbolsIn(files: EditorFiles, document: AnyDocument, query: string, most: number): SymbolInformation[] {
  const matches = outlineOf(document)
    .flatMap((list) => list.children)
    .filter(({ name, id = '' }) => hasLetters(name, query) || hasLetters(id, query));
  return matches.slice(0, most).map(({ kind, name, id, path, nameKey = '' }) => {
    const { file, source, value } = document;
    const title = 'title' in value ? value.title : '';
    return {
      // The editor filters by name once more, so an id must be part of it.
      name: id && id !== name ? `${name} (${id})` : name,
      kind: KINDS[kind],
      containerName: excerpt(title, 80) || nameOf(file),
      location: { uri: files.uriOf(file), range: source.rangeAt([...path, nameKey]) },
    };
  });
}
