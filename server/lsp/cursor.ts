import { findNodeAtOffset, getNodePath, type Node } from 'jsonc-parser';
import type { Location, Position, Range } from 'vscode-languageserver/node';
import type { AnyDocument } from '../../core/index.ts';
import type { Mention, Mentions } from '../../core/language.ts';
import type { Path } from '../../core/toolkit.ts';
import type { EditorFiles } from './editor-files.ts';

/** The key or plain value that the cursor is on. */
export interface Word {
  node: Node;
  path: Path;
  part?: 'key';
}

export function wordAt({ source }: AnyDocument, position: Position): Word | undefined {
  const node = source.tree && findNodeAtOffset(source.tree, source.offsetAt(position), true);
  if (!node || node.children) return undefined;
  const isKey = node.parent?.type === 'property' && node.parent.children?.[0] === node;
  return { node, path: getNodePath(node), part: isKey ? 'key' : undefined };
}

export function mentionAt(mentions: Mentions, document: AnyDocument, position: Position): Mention | undefined {
  const word = wordAt(document, position);
  return word && mentions.at(document, word.path, word.part);
}

/** The text of a mention, without its quotes. */
export function rangeOfMention({ document, place }: Pick<Mention, 'document' | 'place'>): Range {
  const { offset, length } = document.source.spanAt(document.pathOf(place), place.part === 'key' ? 'key' : undefined);
  return document.source.rangeOf({ offset: offset + 1, length: Math.max(0, length - 2) });
}

export function locationOf(files: EditorFiles, mention: Pick<Mention, 'document' | 'place'>): Location {
  return { uri: files.uriOf(mention.document.file), range: rangeOfMention(mention) };
}
