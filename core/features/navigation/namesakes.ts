// Each round defines its screens and diagrams anew. One with the same id in the same place is the same thing.

import { memoize } from '../../base/collections.ts';
import { follow } from '../../base/json-path.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { scopesOf } from '../../meaning/symbols/review-scopes.ts';
import type { Definition, SymbolKind } from '../../meaning/symbols/scope.ts';

/** No round is compared with another by these ids, so each round has its own. */
const OF_ONE_ROUND = new Set<SymbolKind>(['review', 'section', 'field', 'verdict', 'token part']);

/** The kinds that have ids of their own inside them. */
const CONTAINERS = new Set<SymbolKind>(['item', 'screen', 'diagram', 'box', 'table']);

/** Gives each definition an address such as "column tables/plants/", which its id completes. */
const addressesIn = memoize((round: ReviewDocument) => {
  // Of two with one id, only the first has a namesake.
  const lasting = [...scopesOf(round).all()]
    .flatMap(({ names }) => [...names.values()])
    .filter(({ kind }) => !OF_ONE_ROUND.has(kind));
  const containers = new Map<unknown, string>(
    lasting.filter(({ kind }) => CONTAINERS.has(kind)).map(({ id, definedAt }) => [definedAt?.place.owner, `${id}/`]),
  );
  const addressOf = new Map<Definition, string>();
  const byAddress = new Map<string, Definition>();
  for (const definition of lasting) {
    const path = definition.definedAt ? round.pathOf(definition.definedAt.place).slice(0, -1) : [];
    const around = path.map((_, depth) => containers.get(follow(round.value, path.slice(0, depth))));
    const address = `${definition.kind} ${around.join('')}`;
    addressOf.set(definition, address);
    byAddress.set(address + definition.id, definition);
  }
  return { addressOf, byAddress };
});

/** What `round` defines in the place of a definition from another round, under that one's id or under `id`. */
export function namesakeIn(round: ReviewDocument, definition: Definition, id = definition.id): Definition | undefined {
  const home = definition.definedAt?.document;
  const address = home?.kind === 'review' ? addressesIn(home).addressOf.get(definition) : undefined;
  return address === undefined ? undefined : addressesIn(round).byAddress.get(address + id);
}
