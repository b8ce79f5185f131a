import { Failure } from '../base/failure.ts';
import { quote } from '../base/text/words.ts';
import type { Workspace } from '../document/workspace.ts';
import { type CodeExcerpt, codeRefsOf, excerptOf, readLines } from '../features/view/code-excerpt.ts';
import { pastOf } from '../meaning/chains/chain.ts';
import { openReview } from './open.ts';

/** The page also shows the steps of earlier rounds, so their refs count as the review's. */
export function readCode(workspace: Workspace, file: string, ref: string): CodeExcerpt {
  const review = openReview(workspace, file);
  if (!review.readable) throw new Failure('content', "The review's JSON is broken. Mend it to see the code.");
  const earlier = pastOf(workspace, review).rounds.map((round) => round.review.value);
  const target = codeRefsOf([...earlier, review.value]).get(ref);
  if (!target) throw new Failure('request', `The review has no ref to code that reads ${quote(ref, 200)}.`);
  const root = workspace.rootOf(review.file);
  if (!root) throw new Failure('request', "Open the project's folder to see its code here.");
  return excerptOf(readLines(workspace.host, root, target.path), target);
}
