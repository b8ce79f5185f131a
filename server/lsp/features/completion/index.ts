import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  InsertTextFormat,
  InsertTextMode,
  TextEdit,
} from 'vscode-languageserver/node';
import type { Offer } from '../../../../core/language.ts';
import { offersAt, Site, type Slot, slotAt, type Text } from '../../../../core/language.ts';
import { asJson, asSnippet, nearest } from '../../../../core/toolkit.ts';
import { hasLetters } from '../../search.ts';
import type { Subject } from '../feature.ts';
import { pathOffers } from './paths.ts';

const KINDS: Record<Offer['kind'], CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  reference: CompletionItemKind.Reference,
  snippet: CompletionItemKind.Snippet,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
};

const SUGGEST_AGAIN = { title: 'Suggest', command: 'editor.action.triggerSuggest' };

type Unread = Omit<Subject, 'document'> & { document: Text };

export function complete(subject: Unread, { position }: CompletionParams): CompletionList | null {
  const { workspace, document, files } = subject;
  const slot = slotAt(document.source.text, document.source.offsetAt(position));
  if (!slot) return null;
  const site = new Site(workspace, document, slot);
  const paths = pathOffers(files, site);
  const offers = [...offersAt(site), ...paths];

  // An editor hides what does not match the text. Where that is everything, the text is what needs mending.
  const word = slot.typed.replace(/^"/, '');
  const isMend = !offers.some((offer) => offer.isOptional || hasLetters(offer.label, word));
  const labels = offers.map(({ label }) => label);
  const likeliest = isMend ? nearest(word, labels) : undefined;
  const items = offers.map((offer, index) => ({
    ...toItem(subject, slot, offer),
    sortText: String(offer.label === likeliest ? 0 : index + 1).padStart(6, '0'),
    filterText: isMend ? slot.typed : slot.typed.slice(0, slot.typed.length - word.length) + offer.label,
  }));
  return { items, isIncomplete: paths.length > 0 || (isMend && items.length > 0) };
}

function toItem({ document: { source }, editor }: Unread, slot: Slot, offer: Offer): CompletionItem {
  const { span, commaAt } = slot;
  const { snippetSupport: takesSnippets, labelDetailsSupport } = editor.textDocument?.completion?.completionItem ?? {};
  const entry = entryText(slot, offer, takesSnippets ? asSnippet : asJson);
  const joinsComma = commaAt === span.offset;
  const text = `${joinsComma ? ', ' : ''}${entry}${slot.needsCommaAfter ? ',' : ''}`;
  const hasValue = slot.expects === 'value' || slot.lacks === 'colon and value';
  return {
    label: offer.label,
    ...(offer.beside &&
      (labelDetailsSupport ? { labelDetails: { description: offer.beside } } : { detail: offer.beside })),
    kind: KINDS[offer.kind],
    documentation: offer.documentation,
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.adjustIndentation,
    textEdit: TextEdit.replace(source.rangeOf(span), text),
    additionalTextEdits: commaAt === undefined || joinsComma ? [] : [TextEdit.insert(source.positionAt(commaAt), ',')],
    command: offer.leadsOn && hasValue && takesSnippets ? SUGGEST_AGAIN : undefined,
  };
}

function entryText({ expects, lacks }: Slot, { key, value }: Offer, print: (template: unknown) => string): string {
  if (expects === 'value') return print(value);
  if (lacks === 'colon and value') return `${print(key)}: ${print(value)}`;
  return lacks === 'colon' ? `${print(key)}:` : print(key);
}
