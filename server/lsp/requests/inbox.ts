import { setImmediate } from 'node:timers/promises';
import type { AnyDocument, InboxChain, ReviewDocument } from '../../../core/index.ts';
import { Service } from '../../../core/index.ts';
import type { InboxEntry } from '../../../core/messages.ts';
import type { EditorFiles } from '../editor-files.ts';
import { withUri } from './with-uri.ts';

/** By last round. An entry holds until one of its files is typed in, or anything changes on disk: a ref may lead there. */
const known = new WeakMap<ReviewDocument, { documents: AnyDocument[]; diskEvents: number; entry: InboxChain }>();

export async function inbox(files: EditorFiles): Promise<InboxEntry[]> {
  await files.indexed();
  const service = new Service(files.workspace());
  const { diskEvents } = files;
  const entries: InboxEntry[] = [];
  for (const chain of service.inbox(files.reviews())) {
    const before = known.get(chain.last);
    const holds = before?.diskEvents === diskEvents && isSameList(before.documents, chain.files);
    const entry = holds ? before.entry : chain.entry();
    known.set(chain.last, { documents: chain.files, diskEvents, entry });
    entries.push({
      ...entry,
      earlier: entry.earlier.map((round) => withUri(files, round)),
      last: withUri(files, entry.last),
      hasUnsentAnswers: service.hasUnsentAnswers(chain.last),
    });
    // Checking every chain takes a while, and typing comes first.
    if (!holds) await setImmediate();
  }
  return entries;
}

function isSameList(a: readonly object[], b: readonly object[]): boolean {
  return a.length === b.length && a.every((entry, index) => entry === b[index]);
}
