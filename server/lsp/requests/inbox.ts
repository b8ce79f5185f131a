import { setImmediate } from 'node:timers/promises';
import type { Family, Listing, Standing } from '../../../core/index.ts';
import { Service } from '../../../core/index.ts';
import type { InboxEntry } from '../../../core/messages.ts';
import { type Footprint, FootprintHost, isUnchanged } from '../../files/footprint.ts';
import type { EditorFiles } from '../editor-files.ts';
import { withUri } from './with-uri.ts';

/** In milliseconds. Going through every chain takes a while, and typing comes first. */
const LONGEST_PAUSE = 10;

interface Known extends Standing {
  files: Listing[];
  /** The other files that were looked at, such as a report and the code that refs lead to. */
  footprint: Footprint;
  /** `diskEvents`, when the footprint was last compared with the disk. */
  comparedAt: number;
}

/** By the first review of a family. */
const known = new WeakMap<Listing, Known>();

export async function inbox(files: EditorFiles): Promise<InboxEntry[]> {
  await files.indexed();
  const { diskEvents } = files;
  const tracker = new FootprintHost(files.host);
  const workspace = files.workspace(tracker.host);
  const service = new Service(workspace);
  const reviews = workspace.listings().filter(({ kind, file }) => kind === 'review' && files.isInSight(file));
  const byFile = new Map(reviews.map((review) => [review.file, review]));

  function standingOf(family: Family): Standing {
    const first = family.reviews[0] as Listing;
    const before = known.get(first);
    const holds =
      before &&
      isSameList(before.files, family.files) &&
      (before.comparedAt === diskEvents || (!before.looksFarther && isUnchanged(files.host, before.footprint)));
    const { result, footprint } = holds
      ? { result: before, footprint: before.footprint }
      : tracker.track(() => service.inbox(family));
    known.set(first, { ...result, files: family.files, footprint, comparedAt: diskEvents });
    return result;
  }

  const entries: InboxEntry[] = [];
  let sliceEnd = performance.now() + LONGEST_PAUSE;
  for (const family of service.families(reviews)) {
    for (const { earlier, last, ...chain } of standingOf(family).chains) {
      const listing = byFile.get(last.file);
      entries.push({
        ...chain,
        earlier: earlier.map((round) => withUri(files, round)),
        last: withUri(files, last),
        hasUnsentAnswers: !!listing && service.hasUnsentAnswers(listing),
      });
    }
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + LONGEST_PAUSE;
  }
  return entries.sort((a, b) => (a.last.uri < b.last.uri ? -1 : 1));
}

function isSameList(a: readonly object[], b: readonly object[]): boolean {
  return a.length === b.length && a.every((entry, index) => entry === b[index]);
}
