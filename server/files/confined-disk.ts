// Nothing outside the project folder is read or written, whatever a path says and wherever a link leads.

import * as path from 'node:path';
import type { DraftStore, Host } from '../../core/index.ts';
import { Failure, isInside, quietly } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import { disk, realPlace, refuseSpecialFile } from './disk.ts';
import { isOnDisk } from './uris.ts';

export function diskWithin(root: string): Host {
  const within = (file: string) => confine(root, file);
  return {
    ...disk,
    stat: (file) => disk.stat(within(file)),
    list: (folder) => disk.list(within(folder)),
    read: (file, part) => {
      // Not even standard input, which carries an agent's own calls.
      refuseSpecialFile('read', within(file));
      return disk.read(within(file), part);
    },
    write: (file, text) => disk.write(within(file), text),
    create: (file, text) => disk.create(within(file), text),
    remove: (file) => disk.remove(within(file)),
  };
}

/** A user has one store of drafts for all projects. This lists only those of one. */
export function draftsWithin(root: string, drafts: DraftStore): DraftStore {
  return {
    read: (review) => drafts.read(review),
    write: (review, draft) => drafts.write(review, draft),
    remove: (review) => drafts.remove(review),
    setAside: (review) => drafts.setAside(review),
    reviews: () => drafts.reviews().filter((review) => isOnDisk(review) && quietly(() => confine(root, review))),
  };
}

/** The absolute form of a path from the root. It throws for one that leaves the root. */
export function confine(root: string, given: string): string {
  const file = path.resolve(root, given);
  const real = realPlace(file);
  // The caller may know the root by another name, as /tmp is /private/tmp on macOS.
  if (isInside(path, realPlace(root), real)) return isInside(path, root, file) ? file : real;
  throw new Failure('request', `${quote(given, 300)} leads out of the project, which is ${root}.`);
}
