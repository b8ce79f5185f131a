import { CompletionItemKind } from 'vscode-languageserver/node';
import { isRecord } from '../../../../core/collections.ts';
import { follow } from '../../../../core/document/place.ts';
import type { Schema } from '../../../../core/schema/builders.ts';
import { childSchema, narrow, schemaAt, typesOf } from '../../../../core/schema/navigate.ts';
import { shorten } from '../../../../core/text/words.ts';
import type { Site } from './site.ts';

/** Something to put in the slot. */
export interface Offer {
  label: string;
  kind: CompletionItemKind;
  /** JSON in snippet syntax. For a key it is the key alone, and `value` follows where there is no colon yet. */
  snippet: string;
  value?: string;
  /** Shown beside the label. */
  beside?: string;
  documentation?: string;
}

export function literal(value: unknown): string {
  return JSON.stringify(value).replace(/[\\$}]/g, '\\$&');
}

function ownerOf({ written, path }: Site): Record<string, unknown> {
  const owner = follow(written, path.slice(0, -1));
  return isRecord(owner) ? owner : {};
}

export function keyOffers(site: Site): Offer[] {
  const owner = ownerOf(site);
  const schema = narrow(schemaAt(site.document.kind, site.written, site.path.slice(0, -1)) ?? {}, owner);
  // Until a block or diagram says what it is, that is the one key to offer.
  const tag = schema.discriminator?.propertyName;
  const keys = tag ? [tag] : Object.keys(schema.properties ?? {});
  const isRequired = (key: string) => key === tag || schema.required?.includes(key) === true;
  return keys
    .filter((key) => !Object.hasOwn(owner, key))
    .sort((a, b) => Number(isRequired(b)) - Number(isRequired(a)))
    .map((key) => {
      const value = childSchema(schema, key) ?? {};
      return {
        label: key,
        kind: CompletionItemKind.Property,
        snippet: literal(key),
        value: blankFor(value),
        beside: isRequired(key) ? 'required' : undefined,
        documentation: value.description,
      };
    });
}

function blankFor(schema: Schema): string {
  if ('const' in schema) return literal(schema.const);
  const blanks: Record<string, string> = { string: '"$1"', array: '[$1]', object: '{$1}' };
  return blanks[typesOf(schema)[0] ?? ''] ?? '$1';
}

export function valueOffers({ document, written, path }: Site): Offer[] {
  const schema = schemaAt(document.kind, written, path) ?? {};
  const types = typesOf(schema);
  const values = 'const' in schema ? [schema.const] : (schema.enum ?? (types.includes('boolean') ? [true, false] : []));
  return values.map((value) => ({
    label: String(value),
    kind: CompletionItemKind.EnumMember,
    snippet: literal(value),
    beside: schema.meanings?.[String(value)],
    documentation: schema.meanings?.[String(value)],
  }));
}

export function idOffers(site: Site): Offer[] {
  const isKey = site.slot.expects === 'key';
  const names = [...(site.reference?.scope.names ?? [])].filter(
    ([name]) => !(isKey && Object.hasOwn(ownerOf(site), name)),
  );
  return names.map(([name, { title }]) => ({
    label: name,
    kind: CompletionItemKind.Reference,
    snippet: literal(name),
    value: isKey ? '"$1"' : undefined,
    beside: title && shorten(title, 80),
  }));
}
