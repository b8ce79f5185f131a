// What the next round and the report build on: one unbranched chain, with its errors known.

import type { FailureDetails } from '../../base/failure.ts';
import { Failure } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import { countAmong, isError, type Problem } from '../../base/problem.ts';
import { fileNames } from '../../base/text/file-list.ts';
import { quote } from '../../base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { chainOf, filesWith } from '../../meaning/chains/chain.ts';
import { feedbackOn, reviewOf, reviewsAfter } from '../../meaning/chains/find.ts';
import type { Round } from '../../meaning/chains/round.ts';
import { unreadFailure } from '../../meaning/chains/unread.ts';
import { checkFile } from './workspace-check.ts';

const NOTHING_WRITTEN = 'Nothing was written.';

export interface CheckedChain {
  /** The round that was named, by its review or its feedback. */
  named: ReviewDocument;
  /** Oldest first, and never empty. */
  rounds: Round[];
  errors: Problem[];
}

export function checkedChain(workspace: Workspace, document: AnyDocument): CheckedChain {
  if (!document.readable) throw failureFor(document.problems.filter(isError));
  const named = document.kind === 'review' ? document : reviewOf(workspace, document);
  if (!named) {
    const errors = checkFile(workspace, document).filter(isError);
    const reason = `The review that ${quote(nameOf(document.file))} answers was not found. Put it beside that file.`;
    throw errors.length > 0 ? failureFor(errors) : nothingWritten(reason);
  }
  const reviews = chainOf(workspace, named);
  const fork = reviews.map((review) => reviewsAfter(workspace, review)).find((later) => later.length > 1);
  if (fork) throw nothingWritten(`${fileNames(fork)} continue the same round. Keep one of them.`);

  const files = filesWith(workspace, named);
  const unread = unreadFailure(workspace.host, files);
  if (unread) throw new Failure(unread.kind, [...unread.reasons, NOTHING_WRITTEN], unread.details);
  const problems = files.flatMap((member) => checkFile(workspace, member));
  return {
    named,
    rounds: reviews.map((review) => ({ review, feedback: feedbackOn(workspace, review)[0] })),
    // Code moves while the agent works on the answers, so a ref that no longer resolves blocks nothing.
    errors: problems.filter((problem) => isError(problem) && problem.code !== 'references-resolve'),
  };
}

export function failureFor(problems: Problem[]): Failure {
  const files = [...new Set(problems.map(({ file }) => file))].map((file) => ({ file }));
  const verb = files.length > 1 ? 'have' : 'has';
  return nothingWritten(`${fileNames(files)} ${verb} ${countAmong(problems, problems, 'error')} to mend first.`, {
    problems,
  });
}

export function nothingWritten(reason: string, details?: FailureDetails): Failure {
  return new Failure('content', `${reason} ${NOTHING_WRITTEN}`, details);
}
