import type { Severity } from '../../base/problem.ts';
import type { Code } from '../../base/problem-codes.ts';
import type { AnyDocument } from '../../document/document.ts';
import { at, type Place, valueAt } from '../../document/place.ts';
import { isWhole, refusalOf } from '../../document/refusals.ts';

/** Every kind of id, with what it means when one is defined twice in its scope. */
const SYMBOL_KINDS = {
  review: {},
  item: { repeated: 'item-ids-unique' },
  section: { repeated: 'declared-once' },
  field: { repeated: 'declared-once' },
  verdict: { repeated: 'verdict-values-unique' },
  screen: { repeated: 'flow-resolves' },
  element: { repeated: 'components-are-consistent' },
  part: { repeated: 'flow-parts-resolve' },
  entry: { repeated: 'layer-entries-honest' },
  diagram: { repeated: 'diagrams-resolve' },
  lane: { repeated: 'declared-once' },
  box: { repeated: 'diagrams-resolve' },
  table: { repeated: 'diagrams-resolve' },
  column: { repeated: 'diagrams-resolve' },
  'token part': { repeated: 'diagrams-resolve' },
  answer: { repeated: 'answer-ids-unique' },
  comment: { repeated: 'comments-well-formed' },
  proposal: { repeated: 'proposals-well-formed' },
  picture: { repeated: 'pictures-are-pictures' },
} satisfies Record<string, { repeated?: Code }>;

export type SymbolKind = keyof typeof SYMBOL_KINDS;

export interface Definition {
  kind: SymbolKind;
  id: string;
  title?: string;
  /** Absent for a name that the protocol itself defines, such as `unset`. */
  definedAt?: { document: AnyDocument; place: Place };
}

/** The names that a reference may use. */
export interface Scope {
  /** A name may differ from its definition's id by a prefix, as `screen:home` does. */
  names: ReadonlyMap<string, Definition>;
  /** False while part of the list is unreadable: a name that is not here may still be meant. */
  whole: boolean;
  /** For a narrowed scope: the names that exist but are not allowed, and why. */
  excluded?: { names: ReadonlyMap<string, Definition>; why: string };
}

/** A list of definitions, in which ids must not repeat. */
export interface Declarations extends Scope {
  definitions: readonly Definition[];
  repeated?: Code;
}

export const UNKNOWN_SCOPE: Scope = { names: new Map(), whole: false };

export function declare(
  document: AnyDocument,
  kind: SymbolKind,
  whole: boolean,
  entries: Iterable<readonly [place: Place, title?: string]>,
): Declarations {
  const definitions: Definition[] = [];
  const names = new Map<string, Definition>();
  for (const [place, title] of entries) {
    if (refusalOf(place.owner, place.key)) continue;
    const definition = { kind, id: String(valueAt(place)), title, definedAt: { document, place } };
    definitions.push(definition);
    if (!names.has(definition.id)) names.set(definition.id, definition);
  }
  return { names, whole, definitions, ...SYMBOL_KINDS[kind] };
}

/** Gives the function that declares one of a document's lists. Each entry has its id and its title under these keys. */
export function listsIn(document: AnyDocument) {
  return <T extends object>(kind: SymbolKind, owner: T, key: keyof T & string, idKey: string, titleKey: string) => {
    const entries = (owner[key] ?? []) as Record<string, string | undefined>[];
    const places = entries.map((entry) => [at(entry, idKey), entry[titleKey]] as const);
    return declare(document, kind, isWhole(owner, key, idKey as never), places);
  };
}

export function builtIn(kind: SymbolKind, titles: Record<string, string>): Scope {
  return { names: new Map(Object.entries(titles).map(([id, title]) => [id, { kind, id, title }])), whole: true };
}

/** Where a name is in several, the first scope keeps it. */
export function union(...scopes: readonly Scope[]): Scope {
  const names = new Map<string, Definition>();
  for (const scope of scopes) {
    for (const [name, definition] of scope.names) if (!names.has(name)) names.set(name, definition);
  }
  return {
    names,
    whole: scopes.every((scope) => scope.whole),
    excluded: scopes.find((scope) => scope.excluded)?.excluded,
  };
}

export function prefixed(prefix: string, { names, whole, excluded }: Scope): Scope {
  const withPrefix = (from: Scope['names']) => new Map([...from].map(([name, target]) => [prefix + name, target]));
  return { names: withPrefix(names), whole, excluded: excluded && { ...excluded, names: withPrefix(excluded.names) } };
}

/** Keeps the definitions whose object passes `accepts`. In a message, `why` follows an excluded name. */
export function narrowed<T>(scope: Scope, accepts: (holder: T) => boolean, why: string, whole = true): Scope {
  const kept = [...scope.names].filter(([, definition]) => accepts(definition.definedAt?.place.owner as T));
  const names = kept.length < scope.names.size ? new Map(kept) : scope.names;
  return { names, whole: scope.whole && whole, excluded: { names: scope.names, why } };
}

/** Keeps the listed names. Unlike `narrowed`, it does not walk the whole scope. */
export function among(scope: Scope, kept: readonly string[], why: string, whole: boolean): Scope {
  const names = new Map<string, Definition>();
  for (const name of kept) {
    const definition = scope.names.get(name);
    if (definition) names.set(name, definition);
  }
  return { names, whole: scope.whole && whole, excluded: { names: scope.names, why } };
}

/** The object that defines `name`: the screen, the box, the table. */
export function holderOf<T>(scope: Scope, name: string | undefined): T | undefined {
  return name === undefined ? undefined : (scope.names.get(name)?.definedAt?.place.owner as T | undefined);
}

export interface UnknownNameProblem {
  severity: Severity;
  code: Code;
  /** Replaces the usual advice to pick a known name. */
  advice?: string;
}

/** One kind of reference: where it is written, and what it may name. */
export interface Use<Context> {
  /** What it names, as in `There is no … "x"`. */
  noun: string;
  /** What an unknown name means. Absent where a rule of its own has more to say. */
  unknown?: Code | ((context: Context) => UnknownNameProblem | undefined);
  find(context: Context): Iterable<readonly [place: Place, scope: Scope, where?: string]>;
}

export interface Reference {
  use: string;
  place: Place;
  name: string;
  scope: Scope;
  /** Narrows the noun in messages: `on the screen "cart"`. */
  where?: string;
}

/** Includes references whose value the schema refused, so that completion can correct them. */
export function* referencesIn<Context>(
  uses: Record<string, Use<Context>>,
  context: Context,
  only?: 'unknown',
): Iterable<Reference> {
  for (const [use, { find }] of Object.entries(uses)) {
    for (const [place, scope, where] of find(context)) {
      const name = valueAt(place);
      if (only && typeof name === 'string' && scope.names.has(name)) continue;
      if (typeof name === 'string') yield { use, place, name, scope, where };
      else if (refusalOf(place.owner, place.key)) yield { use, place, name: '', scope, where };
    }
  }
}
