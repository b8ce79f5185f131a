// `.verdict/.index` spares a command reading every round there. It only ever saves time: the folder is still listed,
// and an entry counts only while its file has the version that it was read from.

import { isRecord } from '../base/collections.ts';
import { quietly } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import { type Host, readText } from '../base/host.ts';
import { VERDICT_FOLDER } from '../base/verdict-folder.ts';
import type { Listing } from './listing.ts';
import { parseStrictly } from './syntax.ts';

/** Raise it when a listing changes its keys or their meaning. */
const FORMAT = 1;

export interface StoredListing {
  version: string;
  listing: Listing;
}

/** Only Verdict's own folder has one, since git ignores that. */
export const storesListings = (folder: string) => nameOf(folder) === VERDICT_FOLDER;

const fileIn = ({ path }: Host, folder: string) => path.join(folder, '.index');
const headOf = (host: Host, body: string) => `verdict index ${FORMAT} ${host.sha256(body)}`;

/** By file. Empty if it is absent, damaged, or of another format. */
export function readListings(host: Host, folder: string): Map<string, StoredListing> {
  const text = storesListings(folder) ? quietly(() => readText(host, fileIn(host, folder))) : undefined;
  const [head, body] = text?.split('\n') ?? [];
  const entries = body && head === headOf(host, body) ? parseStrictly(body) : [];
  const stored = Array.isArray(entries) ? entries.filter((entry) => isRecord(entry?.listing)) : [];
  return new Map(stored.map((entry: StoredListing) => [entry.listing.file, entry]));
}

export function writeListings(host: Host, folder: string, entries: readonly StoredListing[]): void {
  const body = JSON.stringify(entries.map(({ version, listing }) => ({ version, listing })));
  quietly(() => {
    // A link of that name must not lead the text into another file.
    host.remove(fileIn(host, folder));
    host.write(fileIn(host, folder), `${headOf(host, body)}\n${body}\n`);
  });
}
