import type { Host } from '../../base/host.ts';
import { readIfFile, resolveInProject } from '../../base/project.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { refsOf } from '../../meaning/review.ts';
import type { Review } from '../../schema/types.ts';

/** What a review's refs would name if they were paths. Some are free text, and name no file. */
export function referredPaths(review: Review): string[] {
  const paths = refsOf(review).map((ref) => ref.trim().replace(/(?::\d+(?:[-:]\d+)?|#.*)$/s, ''));
  return [...new Set(paths.filter(Boolean).map((path) => path.replaceAll('\\', '/')))];
}

/** A ref is a path from `root`, or else from its review's folder. `unfound` look like a path, but name no file. */
export function referredFiles(host: Host, reviews: readonly ReviewDocument[], root: string | undefined) {
  const files = new Set<string>();
  const unfound = new Set<string>();
  for (const review of reviews) {
    const folders = [root ?? [], host.path.dirname(review.file)].flat();
    for (const path of referredPaths(review.value)) {
      const places = folders.map((folder) => resolveInProject(host, folder, path));
      const file = places.find((place) => typeof place !== 'string')?.file;
      if (file && readIfFile(host, file)) files.add(file);
      else if (/^[^\s:]+\.[a-z]\w*$/i.test(path)) unfound.add(path);
    }
  }
  return { files: [...files], unfound: [...unfound] };
}
