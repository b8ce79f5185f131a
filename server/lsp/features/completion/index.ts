import { type CompletionItem, InsertTextFormat, type Position, TextEdit } from 'vscode-languageserver/node';
import type { AnyDocument } from '../../../../core/document/document.ts';
import type { Source } from '../../../../core/document/source.ts';
import type { Host } from '../../../../core/host.ts';
import { idOffers, keyOffers, type Offer, valueOffers } from './offers.ts';
import { siteOf } from './site.ts';
import { type Slot, slotAt } from './slot.ts';

export function complete(host: Host, document: AnyDocument, position: Position): CompletionItem[] {
  const { source } = document;
  const slot = slotAt(source.text, source.offsetAt(position));
  const site = slot && siteOf(host, document, slot);
  if (!slot || !site) return [];
  const offers = [...idOffers(site), ...(slot.expects === 'key' ? keyOffers(site) : valueOffers(site))];
  return offers.map((offer, index) => toItem(offer, index, slot, source, position));
}

function toItem(offer: Offer, index: number, slot: Slot, source: Source, position: Position): CompletionItem {
  const { span, commaAt } = slot;
  const typed = source.text.slice(span.offset, source.offsetAt(position));
  const value = offer.value === undefined || slot.hasColon ? '' : `: ${offer.value}`;
  const joinsComma = commaAt === span.offset;
  const text = `${joinsComma ? ', ' : ''}${offer.snippet}${value}${slot.needsCommaAfter ? ',' : ''}`;
  const comma = commaAt === undefined || joinsComma ? [] : [TextEdit.insert(source.positionAt(commaAt), ',')];
  return {
    label: offer.label,
    labelDetails: offer.beside ? { description: offer.beside } : undefined,
    kind: offer.kind,
    documentation: offer.documentation,
    sortText: String(index).padStart(5, '0'),
    filterText: typed.startsWith('"') ? `"${offer.label}"` : offer.label,
    insertTextFormat: InsertTextFormat.Snippet,
    textEdit: TextEdit.replace(source.rangeOf(span), text),
    additionalTextEdits: comma,
  };
}
