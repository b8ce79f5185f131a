// TOML lets each name be defined once, whether by a header, a dotted key or a value.

import { quote } from '../../../core/toolkit.ts';
import { Unusable } from './text.ts';

interface Name {
  /** Absent for a table that is only implied by one within it. */
  kind?: 'header' | 'list' | 'dotted' | 'value';
  within: Map<string, Name>;
}

export class TomlNames {
  private readonly top: Name = { within: new Map() };

  addHeader(path: string[], isList: boolean, offset: number): void {
    let name = this.top;
    for (const [index, key] of path.entries()) {
      name = nameIn(name, key);
      if (name.kind === 'value') throw twice(path.slice(0, index + 1), offset);
    }
    const isNextEntry = isList && name.kind === 'list';
    if (isNextEntry) name.within.clear();
    else if (name.kind || (isList && name.within.size > 0)) throw twice(path, offset);
    name.kind = isList ? 'list' : 'header';
  }

  addPair(table: string[], keys: string[], offset: number): void {
    let name = table.reduce(nameIn, this.top);
    for (const [index, key] of keys.entries()) {
      const isLast = index === keys.length - 1;
      const old = name.within.get(key);
      const isTaken = isLast ? old : old?.kind && old.kind !== 'dotted';
      if (isTaken) throw twice([...table, ...keys.slice(0, index + 1)], offset);
      name = nameIn(name, key);
      name.kind = isLast ? 'value' : 'dotted';
    }
  }
}

function nameIn({ within }: Name, key: string): Name {
  const name = within.get(key) ?? { within: new Map() };
  within.set(key, name);
  return name;
}

function twice(path: string[], offset: number): Unusable {
  return new Unusable(`${quote(path.join('.'))} is defined twice. Keep one.`, offset);
}
