import {
  type DocumentHighlight,
  DocumentHighlightKind,
  type Location,
  type ReferenceParams,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { Mentions } from '../../../core/language.ts';
import { locationOf, mentionAt, rangeOfMention } from '../cursor.ts';
import type { Subject } from './feature.ts';

/** One step at a time: from feedback to its item, and from there to the round before. */
export function definition({ workspace, document, files }: Subject, { position }: TextDocumentPositionParams) {
  const mentions = new Mentions(workspace);
  const mention = mentionAt(mentions, document, position);
  const definedAt = mention && (mentions.before(mention) ?? mention.defines)?.definedAt;
  return definedAt ? [locationOf(files, definedAt)] : [];
}

export function references(
  { workspace, document, files }: Subject,
  { position, context }: ReferenceParams,
): Location[] {
  const mentions = new Mentions(workspace);
  const mention = mentionAt(mentions, document, position);
  if (!mention) return [];
  const omitted = context.includeDeclaration ? undefined : mentions.originOf(mention);
  return mentions.everywhere(mention).flatMap((other) => (other === omitted ? [] : [locationOf(files, other)]));
}

export function highlights(
  { workspace, document }: Subject,
  { position }: TextDocumentPositionParams,
): DocumentHighlight[] {
  const mentions = new Mentions(workspace);
  const mention = mentionAt(mentions, document, position);
  return (mention ? mentions.sameAs(mention, [document]) : []).map((other) => ({
    range: rangeOfMention(other),
    kind: other.defines ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
  }));
}
