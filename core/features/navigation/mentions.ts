// Every place where an id is written, as a definition or a reference, and which of them mean the same thing.

import { groupBy, memoize } from '../../base/collections.ts';
import { follow, type Path } from '../../base/json-path.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import type { Place } from '../../document/place.ts';
import type { Workspace } from '../../document/workspace.ts';
import { filesWith, pastOf } from '../../meaning/chains/chain.ts';
import { feedbackScopesOf } from '../../meaning/symbols/feedback-scopes.ts';
import { referencesOf } from '../../meaning/symbols/references.ts';
import { scopesOf } from '../../meaning/symbols/review-scopes.ts';
import type { Declarations, Definition, Reference } from '../../meaning/symbols/scope.ts';
import { namesakeIn } from './namesakes.ts';

/** One string can be both: a response's `itemId` names an item, and is the name of that answer. */
export interface Mention {
  document: AnyDocument;
  place: Place;
  /** As written, with any prefix. */
  name: string;
  defines?: Definition;
  reference?: Reference;
  /** What the reference names, if that exists. */
  target?: Definition;
}

export function declarationsOf(document: AnyDocument): Declarations[] {
  return document.kind === 'review' ? [...scopesOf(document).all()] : Object.values(feedbackScopesOf(document));
}

/** It caches its results, so make a new one for each request. */
export class Mentions {
  constructor(readonly workspace: Workspace) {}

  private readonly byOwner = memoize((document: AnyDocument) => {
    const defined = declarationsOf(document)
      .flatMap(({ definitions }) => definitions)
      .flatMap((defines) => (defines.definedAt ? [{ ...defines.definedAt, name: defines.id, defines }] : []));
    const used = Array.from(referencesOf(this.workspace, document), (reference) => {
      const { place, name, scope } = reference;
      return { document, place, name, reference, target: scope.names.get(name) ?? scope.excluded?.names.get(name) };
    });
    const owners = groupBy<Mention, object>([...defined, ...used], ({ place }) => place.owner);
    return new Map([...owners].map(([owner, mentions]) => [owner, merged(mentions)]));
  });

  private readonly roundsBefore = memoize((review: ReviewDocument) => pastOf(this.workspace, review).rounds);

  in(document: AnyDocument): Mention[] {
    return [...this.byOwner(document).values()].flat();
  }

  at(document: AnyDocument, path: Path, part?: 'key'): Mention | undefined {
    const owner = follow(document.value, path.slice(0, -1)) as object;
    return this.atPlace(document, { owner, key: path.at(-1), part });
  }

  /** One step back: what a mention refers to, or what it defines again from an earlier round. */
  before({ document, target, defines }: Mention): Definition | undefined {
    if (target || !defines || document.kind !== 'review') return target;
    const namesakes = this.roundsBefore(document).map(({ review }) => namesakeIn(review, defines));
    return namesakes.findLast(Boolean);
  }

  /** The original definition, found by following references from feedback to its review and on to earlier rounds. */
  originOf(mention: Mention): Mention | undefined {
    const trail = new Set([mention]);
    for (const step of trail) {
      const { definedAt } = this.before(step) ?? {};
      const next = definedAt && this.atPlace(definedAt.document, definedAt.place);
      if (next) trail.add(next);
    }
    return [...trail].findLast(({ defines }) => defines);
  }

  /** All mentions of the same thing in these files. */
  sameAs(mention: Mention, documents: readonly AnyDocument[]): Mention[] {
    const origin = this.originOf(mention);
    if (!origin) return [];
    const candidates = documents.flatMap((document) => this.in(document));
    return candidates.filter((other) => other.name.endsWith(origin.name) && this.originOf(other) === origin);
  }

  everywhere(mention: Mention): Mention[] {
    const { workspace } = this;
    const { document } = mention;
    const id = this.originOf(mention)?.name ?? mention.name;
    const others = workspace
      .filesAround(document.file)
      .flatMap((listing) => (workspace.peek(listing)?.source.text.includes(`${id}"`) && workspace.read(listing)) || []);
    return this.sameAs(mention, [...new Set([document, ...filesWith(workspace, document), ...others])]);
  }

  private atPlace(document: AnyDocument, { owner, key, part }: Place): Mention | undefined {
    const mentions = this.byOwner(document).get(owner);
    return mentions?.find(({ place }) => place.key === key && place.part === part);
  }
}

function merged(mentions: Mention[]): Mention[] {
  const places = groupBy(mentions, ({ place }) => `${place.part} ${place.key}`);
  return [...places.values()].map((same) => Object.assign({}, ...same));
}
