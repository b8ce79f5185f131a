// Which files belong together, by their listings alone. Files find each other by id, in the same folder first and
// then in the workspace folder. No look-up goes through all files.

import { groupBy, memoize, memoizeByText } from '../../base/collections.ts';
import { feedbackFileFor } from '../../base/file-names.ts';
import type { Catalog, Listing } from '../../document/listing.ts';
import type { Workspace } from '../../document/workspace.ts';

type Listings = readonly Listing[];

export function nearestOf(workspace: Workspace, from: string, find: (files: Catalog) => Listings): Listings {
  const beside = find(workspace.filesInFolder(from));
  return beside.length > 0 ? beside : find(workspace.filesInWorkspace(from));
}

export function withId(workspace: Workspace, from: string, id: string): Listings {
  return id ? nearestOf(workspace, from, (files) => files.reviewsWithId(id)) : [];
}

/** The reviews that feedback answers. More than one is a fault, unless the file's name tells which. */
export function answeredBy(workspace: Workspace, feedback: Listing): Listings {
  const reviews = withId(workspace, feedback.file, feedback.id);
  const named = reviews.filter((review) => feedbackFileFor(review.file) === feedback.file);
  return named.length > 0 ? named : reviews;
}

export function continuedBy(workspace: Workspace, { file, continues }: Listing): Listings {
  if (continues === undefined) return [];
  return nearestOf(workspace, file, (files) => files.reviewsWithId(continues).filter((other) => other.file !== file));
}

/**
 * Turns a link around: gives the function that finds those files of a catalog which lead to a review.
 * `sources` are all that may lead to a review with an id. Each is followed once, however often it is asked.
 */
export function inverseOf(
  sources: (files: Catalog, id: string) => Listings,
  follow: (workspace: Workspace, source: Listing) => Listings,
) {
  const byTarget = memoize((workspace: Workspace) =>
    memoize((files: Catalog) =>
      memoizeByText((id) => {
        const links = sources(files, id).flatMap((source) =>
          follow(workspace, source).map(({ file }) => ({ source, file })),
        );
        const groups = groupBy(links, ({ file }) => file);
        return new Map([...groups].map(([file, group]) => [file, usualFirst(file, group)]));
      }),
    ),
  );
  return (workspace: Workspace, files: Catalog, { file, id }: Pick<Listing, 'file' | 'id'>): Listings =>
    byTarget(workspace)(files)(id).get(file) ?? [];
}

function usualFirst(review: string, links: { source: Listing }[]): Listing[] {
  const usual = feedbackFileFor(review);
  const sources = new Set(links.map(({ source }) => source));
  return [...sources].sort((a, b) => Number(b.file === usual) - Number(a.file === usual));
}

/** The file of the usual name comes first. */
export const answersIn = inverseOf((files, id) => files.feedbackWithId(id), answeredBy);

const continuationsIn = inverseOf((files, id) => files.reviewsContinuing(id), continuedBy);

export function answersTo(workspace: Workspace, review: Listing): Listings {
  return nearestOf(workspace, review.file, (files) => answersIn(workspace, files, review));
}

export function continuationsOf(workspace: Workspace, review: Listing): Listings {
  return nearestOf(workspace, review.file, (files) => continuationsIn(workspace, files, review));
}
