// Fixes for keys and values, worked out from the schema and from what is written.
import { isRecord } from '../../base/collections.ts';
import { follow, type Path } from '../../base/json-path.ts';
import { ID_PATTERN } from '../../base/protocol.ts';
import { nearest } from '../../base/text/nearest.ts';
import { toUtc } from '../../base/text/time.ts';
import { quote, quoteAll } from '../../base/text/words.ts';
import type { AnyDocument } from '../../document/document.ts';
import { writtenValue } from '../../document/written-value.ts';
import type { ShapeFault } from '../../schema/fault.ts';
import { namesThatFit, schemaAt, typesOf } from '../../schema/navigate.ts';
import type { Fix } from './fix.ts';
import { shapeAt, skeletonUnder } from './skeleton.ts';

const lastKey = (path: Path) => String(path.at(-1));

export function fixShape(document: AnyDocument, fault: ShapeFault): Fix[] {
  if (fault.isUnderWrongKey) return [];
  const root = writtenValue(document);
  const { path, refuses = [], doubts = [] } = fault;
  const absent = [...refuses, ...doubts].filter((other) => follow(root, other) === undefined).map(lastKey);
  const ownerPath = fault.part === 'key' ? path.slice(0, -1) : path;
  const owner = follow(root, ownerPath);
  if (!isRecord(owner)) return fixValue(document, path);

  // Only a block or diagram whose tag is missing still has the schema of all its variants.
  const tag = shapeAt(document, ownerPath).discriminator?.propertyName;
  if (fault.part !== 'key') return addKeys(document, path, tag ? [tag] : absent);
  const meant = tag ?? absent[0];
  if (meant !== undefined) return [renameKey(path, meant)];
  // Where several keys are refused together, removing one would not fix the fault.
  return refuses.length > 1 ? [] : [removeKey(path)];
}

export function addKeys(document: AnyDocument, path: Path, keys: string[]): Fix[] {
  const owner = shapeAt(document, path);
  // Placeholders are not checked in feedback, where one would pass for the reviewer's words.
  const isKnown = (key: string) => document.kind === 'review' || 'const' in (owner.properties?.[key] ?? {});
  if (keys.length === 0 || !keys.every(isKnown)) return [];
  const members = Object.fromEntries(keys.map((key) => [key, skeletonUnder(owner, key)]));
  return [{ title: `Add ${quoteAll(keys, 'and')}`, changes: [{ op: 'add', path, members }] }];
}

export function renameKey(path: Path, key: string): Fix {
  return { title: `Change to ${quote(key)}`, changes: [{ op: 'rename', path, key }] };
}

export function removeKey(path: Path): Fix {
  return { title: `Remove ${quote(lastKey(path))}`, changes: [{ op: 'remove', path }], doubtful: true };
}

export function changeTo(path: Path, value: unknown): Fix {
  const shown = typeof value === 'string' ? quote(value) : String(value);
  return { title: `Change to ${shown}`, changes: [{ op: 'set', path, value }] };
}

function fixValue(document: AnyDocument, path: Path): Fix[] {
  const root = writtenValue(document);
  const schema = schemaAt(document.kind, root, path) ?? {};
  const value = follow(root, path);
  if ('const' in schema) return value === schema.const ? [] : [changeTo(path, schema.const)];
  if (typeof value !== 'string') return [];
  if (schema.format === 'date-time') return convertToUtc(path, value);
  const id = schema.pattern && idWrittenLoosely(document, value, schema.pattern);
  if (id) return [changeTo(path, id)];
  const near = schema.enum?.includes(value) ? undefined : nearest(value, namesThatFit(root, path, schema));
  if (near) return [changeTo(path, near)];
  const literals = typesOf(schema).flatMap((type) => LITERALS.get(type) ?? []);
  const isQuoted = !typesOf(schema).includes('string') && literals.some((literal) => literal.test(value));
  return isQuoted ? [{ ...changeTo(path, JSON.parse(value)), title: 'Remove the quotes' }] : [];
}

/** An id that the file has elsewhere, and that `value` spells with capitals or blanks. */
function idWrittenLoosely({ source }: AnyDocument, value: string, pattern: string): string | undefined {
  const id = value.trim().toLowerCase().replace(/\s+/g, '-');
  const fits = ID_PATTERN.test(id) && new RegExp(pattern).test(id);
  return id !== value && fits && source.text.includes(`"${id}"`) ? id : undefined;
}

const LITERALS = new Map([
  ['boolean', /^(?:true|false)$/],
  ['integer', /^-?(?:0|[1-9]\d{0,14})$/],
  ['number', /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/],
]);

export function convertToUtc(path: Path, text: string): Fix[] {
  const exact = toUtc(text);
  if (exact) return [{ ...changeTo(path, exact), title: `Convert to UTC: ${exact}` }];
  const assumed = toUtc(`${text}Z`);
  return assumed ? [{ ...changeTo(path, assumed), title: `Read it as UTC: ${assumed}`, doubtful: true }] : [];
}
