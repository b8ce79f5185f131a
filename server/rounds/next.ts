import { basename, dirname, join } from 'node:path';
import { asJson } from '../../core/base/json-template.ts';
import { count, quote } from '../../core/base/text/words.ts';
import type { AnyDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import type { Workspace as Host } from '../../core/document/workspace.ts';
import { nextRound } from '../../core/features/next-round/next-round.ts';
import type { Written } from '../../core/service/written.ts';
import { writeNew } from '../files/write.ts';
import { refused } from './refused.ts';

/** Writes the round after `document`, beside it unless `out` is given. It never replaces a file. */
export function writeNextRound(host: Host, document: AnyDocument, out?: string): Written {
  const next = nextRound(host, document);
  if ('reason' in next) return refused(next);
  if ('settled' in next) {
    const name = quote(basename(next.settled.file));
    return { kind: 'needless', text: `Nothing is open in ${name}, so no round was written. It is ready for a report.` };
  }

  const { review, after } = next;
  const file = out ?? join(dirname(after.file), `${review.id}.review.json`);
  const text = `${asJson(review)}\n`;
  writeNew(file, text);
  const blanks = readDocument(file, text).problems.filter(({ code }) => code === 'nothing-left-to-fill-in');
  const contents = `${count(review.items.length, 'open point')} and ${count(blanks.length, 'place')} to fill in`;
  return { kind: 'written', file, text: `Wrote ${quote(basename(file), 300)}, with ${contents}.` };
}
