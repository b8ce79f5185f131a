import { follow } from '../../../base/json-path.ts';
import type { Schema } from '../../../schema/builders.ts';
import { childSchema, typesOf } from '../../../schema/navigate.ts';
import type { CompletionContext } from '../context.ts';
import { blankOf } from '../skeleton.ts';
import type { CompletionItem } from './item.ts';
import { skeletonOptionsOf, verdictSetSnippets } from './snippets.ts';

export function completeKeys(context: CompletionContext): CompletionItem[] {
  const { ownerSchema, owner } = context;
  // Until a block or diagram says what it is, that is the one key to suggest.
  const tag = ownerSchema.discriminator?.propertyName;
  const keys = tag ? [tag] : Object.keys(ownerSchema.properties ?? {});
  const isRequired = (key: string) => key === tag || ownerSchema.required?.includes(key) === true;
  return keys
    .filter((key) => !Object.hasOwn(owner, key) && fits(context, key))
    .sort((a, b) => Number(isRequired(b)) - Number(isRequired(a)))
    .flatMap((key) => itemsFor(context, key, isRequired(key)));
}

/** Leaves out the keys that the schema knows only in order to refuse them here. */
function fits({ ownerSchema, cursor }: CompletionContext, key: string): boolean {
  if (ownerSchema.title === 'section') return key !== 'diagram';
  if (ownerSchema.title !== 'box' || key !== 'stop') return true;
  return follow(cursor.written, [...cursor.path.slice(0, 2), 'agent']) === true;
}

function itemsFor(context: CompletionContext, key: string, isRequired: boolean): CompletionItem[] {
  const schema = childSchema(context.ownerSchema, key) ?? {};
  if (schema.title === 'verdict set' && context.cursor.lacks === 'colon and value') {
    return verdictSetSnippets().map((item) => ({ ...item, kind: 'key', key, label: `${key}: ${item.label}` }));
  }
  return [
    {
      label: key,
      kind: 'key',
      key,
      value: blankOf(schema, key, skeletonOptionsOf(context)),
      detail: isRequired ? 'required' : undefined,
      documentation: schema.description,
      suggestsAgain: hasCompletions(schema),
    },
  ];
}

/** Suggesting again where there is nothing would show "No suggestions" over the text. */
function hasCompletions(schema: Schema): boolean {
  const inner = schema.items ?? schema;
  const isOpenObject = typesOf(inner).includes('object') && (inner !== schema || !schema.required?.length);
  return isOpenObject || !!inner.enum || inner.refers === true;
}
