// Changes to a value become the smallest edits to its text. Nothing else in the file is formatted again.
import type { Node } from 'jsonc-parser';
import type { Path } from '../../base/json-path.ts';
import type { AnyDocument } from '../../document/document.ts';
import { endOf, type Source, type Span } from '../../document/source.ts';
import type { Change } from './fix.ts';
import { shapeAt } from './skeleton.ts';
import { lineStart, marginAt, print, printMember, styleOf } from './style.ts';

interface Splice {
  span: Span;
  text: string;
}

export const between = (start: number, end: number): Span => ({ offset: start, length: end - start });
const keyOf = (member: Node): string => member.children?.[0]?.value;

export function splicesFor(document: AnyDocument, change: Change): Splice[] {
  if (change.op === 'splice') return [change];
  const { source } = document;
  const { path } = change;
  const node = source.nodeAt(path);
  const create = (value: unknown) => addMembers(document, path.slice(0, -1), { [String(path.at(-1))]: value });
  switch (change.op) {
    case 'set':
      return node ? [replace(source, node, change.value)] : create(change.value);
    case 'add':
      return addMembers(document, path, change.members);
    case 'append':
      if (change.values.length === 0) return [];
      return node ? append(source, node, change.values) : create(change.values);
    case 'rename':
      return [{ span: source.spanAt(path, 'key'), text: JSON.stringify(change.key) }];
    case 'remove':
      return node ? [removal(node.parent?.type === 'property' ? node.parent : node)] : [];
  }
}

/** Takes a member or an entry out of its object or list, with one comma. */
export function removal(child: Node): Splice {
  const container = child.parent ?? child;
  const siblings = container.children ?? [];
  const index = siblings.indexOf(child);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  if (previous) return { span: between(endOf(previous), endOf(child)), text: '' };
  if (next) return { span: between(child.offset, next.offset), text: '' };
  return { span: between(container.offset + 1, endOf(container) - 1), text: '' };
}

/** The margin of a member or entry that starts its line. Undefined for one within a line. */
function marginOf(source: Source, child: Node): string | undefined {
  const margin = marginAt(source.text, child.offset);
  const startsLine = lineStart(source.text, child.offset) + margin.length === child.offset;
  return startsLine && styleOf(source).lineEnd ? margin : undefined;
}

function replace(source: Source, node: Node, value: unknown): Splice {
  const margin = marginOf(source, node.parent?.type === 'property' ? node.parent : node);
  return { span: node, text: print(value, styleOf(source), margin) };
}

/** The white space to put between a comma and a new neighbour of `child`. */
function gapBefore(source: Source, child: Node): string {
  const { lineEnd, space } = styleOf(source);
  const margin = marginOf(source, child);
  return margin === undefined ? space : `${lineEnd}${margin}`;
}

function append(source: Source, list: Node, values: readonly unknown[]): Splice[] {
  const last = list.children?.at(-1);
  if (!last) return [replace(source, list, values)];
  const entries = values.map((value) => print(value, styleOf(source), marginOf(source, last)));
  const text = entries.map((entry) => `,${gapBefore(source, last)}${entry}`).join('');
  return [{ span: { offset: endOf(last), length: 0 }, text }];
}

/** Each new key goes after the last written one that the schema puts before it. */
function addMembers(document: AnyDocument, path: Path, members: Record<string, unknown>): Splice[] {
  const { source } = document;
  const object = source.nodeAt(path);
  const written = object?.children ?? [];
  const [first] = written;
  if (!object) return [];
  if (!first) return [replace(source, object, members)];

  const order = Object.keys(shapeAt(document, path).properties ?? {});
  return Object.entries(members).map(([key, value]) => {
    const earlier = order.includes(key) ? order.slice(0, order.indexOf(key)) : written.map(keyOf);
    const previous = written.findLast((member) => earlier.includes(keyOf(member)));
    const neighbour = previous ?? first;
    const member = printMember(key, value, styleOf(source), marginOf(source, neighbour));
    const comma = `,${gapBefore(source, neighbour)}`;
    return previous
      ? { span: { offset: endOf(previous), length: 0 }, text: comma + member }
      : { span: { offset: first.offset, length: 0 }, text: member + comma };
  });
}
