// The ids of parts, and the names of a plan's files.

import { GO_AHEAD } from '../../base/protocol.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { slugOf } from '../../base/text/slug.ts';
import { shorten } from '../../base/text/words.ts';
import { withoutNumbering } from '../../meaning/plan-headings.ts';

const LONGEST_SUBTITLE = 400;

/** Gives each new part an id from its title, and never one that the chain has had. */
export function idMaker(used: Iterable<string>): (title: string) => string {
  const taken = new Set([...used, GO_AHEAD]);
  const counts = new Map<string, number>();
  return (title) => {
    const words = slugOf(withoutNumbering(title)) || slugOf(title);
    // Ids that begin with "added-" are the reviewer's, and "added-2" would be the second "Added".
    const slug = /[a-z]/.test(words) && !/^added(?:-|$)/.test(words) ? words : `part-${words}`.replace(/-$/, '');
    let id: string;
    do {
      const count = (counts.get(slug) ?? 0) + 1;
      counts.set(slug, count);
      id = count === 1 ? slug : `${slug}-${count}`;
    } while (taken.has(id));
    taken.add(id);
    return id;
  };
}

/** What the files and ids of a chain begin with. Two names never share one. */
export function stemOf(name: string, sha256: (text: string) => string): string {
  const bare = name.replace(/\.md$/, '');
  if (slugOf(bare) === bare) return bare;
  const lastWords = slugOf(bare.slice(bare.lastIndexOf('/') + 1)) || 'plan';
  return `${lastWords}.${sha256(name).slice(0, 6)}`;
}

/** How a round names the plan's file. */
export const subtitleFor = (path: string | undefined) => path && shorten(sanitize(path), LONGEST_SUBTITLE);

export const roundId = (stem: string, round: number) => `${stem}-${round}`;

export const stemOfRound = (id: string) => id.replace(/-\d+$/, '');
