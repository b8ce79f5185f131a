// What an approval rests on, and whether that has changed since.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { canonical } from '../../core/base/collections.ts';
import { LIMITS } from '../../core/base/limits.ts';
import type { AnyDocument, ReviewDocument } from '../../core/document/document.ts';
import type { Workspace as Host } from '../../core/document/workspace.ts';
import { referredPaths } from '../../core/features/report/referred-paths.ts';
import { chainOf } from '../../core/meaning/chains/chain.ts';
import { feedbackOn } from '../../core/meaning/chains/find.ts';
import { statQuietly } from '../files/disk.ts';
import { resolveInProject } from '../files/project.ts';
import type { Approval } from './ledger.ts';

/** Where a report is, and what may be read for it. */
export interface Site {
  report: string;
  /** Refs are paths from this folder, or else from their review's. */
  root?: string;
  /** Throws for a file that must not be touched. */
  guard?: (file: string) => void;
}

const hash = (text: string) => createHash('sha256').update(text).digest('hex');

/** Of the value, so that reformatting changes nothing. `usage` is written afterwards, and was never judged. */
function ofDocument(document: AnyDocument | undefined): string {
  return document?.readable ? hash(canonical({ ...document.value, usage: undefined })) : 'unreadable';
}

/** A checkout with other line ends, or a byte order mark, is the same file. */
function ofFile(file: string): string | undefined {
  const stats = statQuietly(file);
  if (!stats?.isFile() || stats.size > LIMITS.fileBytes) return undefined;
  try {
    const bytes = readFileSync(file, 'latin1');
    return hash(bytes.replace(/^\xEF\xBB\xBF/, '').replaceAll('\r\n', '\n'));
  } catch {
    return undefined;
  }
}

export function roundPrints(host: Host, review: ReviewDocument): Approval['rounds'] {
  return chainOf(host, review).map((round) => ({
    id: round.value.id,
    review: ofDocument(round),
    feedback: ofDocument(feedbackOn(host, round)[0]),
  }));
}

/** `unfound` are the refs that look like a path, but name no file. */
export function filePrints(reviews: readonly ReviewDocument[], { report, root }: Site) {
  const found = new Map<string, string>();
  const unfound = new Set<string>();
  for (const review of reviews) {
    for (const path of referredPaths(review.value)) {
      const places = [root ?? [], dirname(review.file)].flat().map((folder) => resolveInProject(folder, path));
      const file = places.find((place) => typeof place !== 'string')?.file;
      const fingerprint = file && ofFile(file);
      if (fingerprint) found.set(relative(dirname(report), file).replaceAll(sep, '/'), fingerprint);
      else if (/^[^\s:]+\.[a-z]\w*$/i.test(path)) unfound.add(path);
    }
  }
  // A review may refer to its own report, which changes by being written.
  const files = [...found].filter(([path]) => resolve(dirname(report), path) !== report);
  return { files: files.map(([path, fingerprint]) => ({ path, fingerprint })), unfound: [...unfound] };
}

/** What is no longer as it was approved, each as words that "since the approval" can follow. */
export function changesSince(approval: Approval, host: Host, review: ReviewDocument, site: Site): string[] {
  const rounds = roundPrints(host, review);
  const inRounds = approval.rounds.flatMap((then, index) => {
    const now = rounds.find(({ id }) => id === then.id);
    if (!now) return `round ${index + 1} has been removed`;
    if (now.review !== then.review) return `the review of round ${index + 1} has changed`;
    return now.feedback === then.feedback ? [] : `the answers to round ${index + 1} have changed`;
  });
  const isContinued = rounds.some(({ id }) => !approval.rounds.some((then) => then.id === id));
  const inFiles = approval.files.flatMap(({ path, fingerprint }) => {
    const file = resolve(dirname(site.report), path);
    site.guard?.(file);
    const now = ofFile(file);
    const name = site.root ? relative(site.root, file).replaceAll(sep, '/') : path;
    return now === fingerprint ? [] : `${name} has ${now ? 'changed' : 'been removed'}`;
  });
  return [...inRounds, ...(isContinued ? ['a new round has begun'] : []), ...inFiles];
}
