// Edits to a JSON file that may have comments. The library's own edits format the neighbours again, and drop comments.

import { findNodeAtLocation, getNodeValue, type JSONPath, type Node, parseTree, stripComments } from 'jsonc-parser';
import { findExceededLimit, overriddenKeys, quote, Source, sameJson, syntaxFaults } from '../../../core/toolkit.ts';
import { lineEndOf, spliced, Unusable } from './text.ts';

const endOf = (node: Node) => node.offset + node.length;
const withoutCharacter = (text: string, at: number) => spliced(text, at, at + 1);

export class JsonFile {
  private readonly root: Node;

  constructor(readonly text: string) {
    if (findExceededLimit(text)) throw new Unusable('It is too large, or nested too deeply.', 0);
    const source = new Source(text);
    const fault = syntaxFaults(source).find(({ fix }) => fix !== 'comment' && fix !== 'trailing-comma');
    if (fault) throw new Unusable(fault.message, fault.span.offset);
    this.root = parseTree(text) as Node;
    if (this.root.type !== 'object') throw new Unusable('It should hold one JSON object.', this.root.offset);
  }

  /** The object or list at a path, if there is anything. */
  find(path: JSONPath, type: 'object' | 'array'): Node | undefined {
    const key = path.at(-1);
    if (key === undefined) return this.root;
    const parent = this.find(path.slice(0, -1), typeof key === 'number' ? 'array' : 'object');
    for (const { again } of overriddenKeys(parent)) {
      if (again.parent?.parent === parent && again.value === key) {
        throw new Unusable(`The key ${quote(again.value)} is written twice. Keep one.`, again.offset);
      }
    }
    const node = parent && findNodeAtLocation(parent, [key]);
    if (!node || node.type === type) return node;
    throw new Unusable(`${quote(String(key))} should be ${type === 'array' ? 'a list' : 'an object'}.`, node.offset);
  }

  valueAt(path: JSONPath): unknown {
    const node = findNodeAtLocation(this.root, path);
    return node && getNodeValue(node);
  }

  /** Makes the objects and lists that lead to the path. An index beyond the end of a list adds to it. */
  with(path: JSONPath, value: unknown): JsonFile {
    const node = findNodeAtLocation(this.root, path);
    if (node) {
      const printed = this.print(value, this.marginAt(node.offset));
      return new JsonFile(spliced(this.text, node.offset, endOf(node), printed));
    }
    const [above, key] = [path.slice(0, -1), path.at(-1)];
    const parent = findNodeAtLocation(this.root, above);
    if (!parent) return this.with(above, typeof key === 'string' ? { [key]: value } : [value]);
    return new JsonFile(this.append(parent, typeof key === 'string' ? `${JSON.stringify(key)}: ` : '', value));
  }

  /** Sets those keys of an object that differ, and takes away those given as undefined. */
  withKeys(path: JSONPath, values: Record<string, unknown>): JsonFile {
    return Object.entries(values).reduce<JsonFile>((file, [key, value]) => {
      if (sameJson(file.valueAt([...path, key]), value)) return file;
      return value === undefined ? file.without([...path, key]) : file.with([...path, key], value);
    }, this);
  }

  /** Takes the value away, with one comma and the line that it stood on. */
  without(path: JSONPath): JsonFile {
    const node = findNodeAtLocation(this.root, path);
    if (!node) return this;
    const child = node.parent?.type === 'property' ? node.parent : node;
    const parent = child.parent as Node;
    const siblings = parent.children ?? [];
    const previous = siblings[siblings.indexOf(child) - 1];

    let before = this.text.slice(0, child.offset);
    let after = this.text.slice(endOf(child));
    const [ownComma, earlierComma] = [this.commaAfter(child), previous && this.commaAfter(previous)];
    if (ownComma !== undefined) after = withoutCharacter(after, ownComma - endOf(child));
    else if (earlierComma !== undefined) before = withoutCharacter(before, earlierComma);

    const isEmptied = before.trimEnd().length === parent.offset + 1 && /^\s*[\]}]/.test(after);
    if (isEmptied) return new JsonFile(before.trimEnd() + after.trimStart());
    // What follows on the same line must not move up, since the line above may end in a comment.
    const sharesLine = /\n[ \t]*$/.test(before) && !/^[ \t]*\r?\n/.test(after);
    return new JsonFile(sharesLine ? before + after.trimStart() : before.trimEnd() + after);
  }

  /** Whether there is an object or a list at the path, with not even a comment in it. */
  isEmpty(path: JSONPath): boolean {
    const node = findNodeAtLocation(this.root, path);
    return node !== undefined && /^[[{]\s*[\]}]$/.test(this.text.slice(node.offset, endOf(node)));
  }

  private append(parent: Node, label: string, value: unknown): string {
    const { text } = this;
    const last = parent.children?.at(-1);
    const closer = endOf(parent) - 1;
    // After any comment that ends the object or list, since that is about what stands before it.
    const at = text.slice(0, closer).trimEnd().length;
    const isOneLine = !text.slice(parent.offset, closer).includes('\n');
    const outer = this.marginAt(parent.offset);
    const margin = last && this.startsLine(last) ? this.marginAt(last.offset) : outer + this.indent;
    const entry =
      isOneLine && last
        ? ` ${label}${JSON.stringify(value)}`
        : this.lineEnd + margin + label + this.print(value, margin);

    if (!last)
      return isOneLine ? spliced(text, at, closer, entry + this.lineEnd + outer) : spliced(text, at, at, entry);
    if (this.commaAfter(last) !== undefined) return spliced(text, at, at, `${entry},`);
    return spliced(spliced(text, at, at, entry), endOf(last), endOf(last), ',');
  }

  private commaAfter(child: Node): number | undefined {
    const rest = this.text.slice(endOf(child), endOf(child.parent ?? child));
    const [start = ''] = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/.exec(rest) ?? [];
    return rest[start.length] === ',' ? endOf(child) + start.length : undefined;
  }

  private print(value: unknown, margin: string): string {
    return JSON.stringify(value, null, this.indent).replaceAll('\n', this.lineEnd + margin);
  }

  private get indent(): string {
    const first = this.root.children?.[0];
    return (first && this.marginAt(first.offset)) || '  ';
  }

  private get lineEnd(): string {
    return lineEndOf(this.text);
  }

  private startsLine({ offset }: Node): boolean {
    return this.lineBefore(offset).trim() === '';
  }

  private marginAt(offset: number): string {
    return this.lineBefore(offset).replace(/\S.*/s, '');
  }

  private lineBefore(offset: number): string {
    return this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset);
  }
}

/** A file with no value yet, as an editor makes it, counts as an empty object. */
export function readJson(text: string): JsonFile {
  if (stripComments(text).trim() !== '') return new JsonFile(text);
  const lineEnd = lineEndOf(text);
  return new JsonFile(`${text.trim() && text.trimEnd() + lineEnd}{}${lineEnd}`);
}

/** Takes the value away, and then each object or list above it that this leaves empty. */
export function pruned(file: JsonFile, path: JSONPath): JsonFile {
  const [rest, above] = [file.without(path), path.slice(0, -1)];
  return above.length > 0 && rest.isEmpty(above) ? pruned(rest, above) : rest;
}
