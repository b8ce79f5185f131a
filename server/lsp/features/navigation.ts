import {
  type DocumentHighlight,
  DocumentHighlightKind,
  type Location,
  type ReferenceParams,
  type TextDocumentPositionParams,
} from 'vscode-languageserver/node';
import { Mentions } from '../../../core/features/navigation/mentions.ts';
import { locationOf, mentionAt, rangeOfMention } from '../cursor.ts';
import type { Subject } from './feature.ts';

/** One step at a time: from feedback to its item, and from there to the round before. */
export function definition({ host, document, workspace }: Subject, { position }: TextDocumentPositionParams) {
  const mention = mentionAt(new Mentions(host), document, position);
  const site = mention?.target?.site ?? mention?.defines?.site;
  return site ? [locationOf(workspace, site)] : [];
}

export function references({ host, document, workspace }: Subject, { position, context }: ReferenceParams): Location[] {
  const mentions = new Mentions(host);
  const mention = mentionAt(mentions, document, position);
  if (!mention) return [];
  const omitted = context.includeDeclaration ? undefined : mentions.originOf(mention);
  return mentions.everywhere(mention).flatMap((other) => (other === omitted ? [] : [locationOf(workspace, other)]));
}

export function highlights({ host, document }: Subject, { position }: TextDocumentPositionParams): DocumentHighlight[] {
  const mentions = new Mentions(host);
  const mention = mentionAt(mentions, document, position);
  return (mention ? mentions.sameAs(mention, [document]) : []).map((other) => ({
    range: rangeOfMention(other),
    kind: other.defines ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
  }));
}
