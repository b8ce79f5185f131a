// From answers to the text of a feedback file that is known to pass.

import { Failure } from '../../base/failure.ts';
import { feedbackFileFor } from '../../base/file-names.ts';
import { isError, type Problem, withLineNumber } from '../../base/problem.ts';
import type { Code } from '../../base/problem-codes.ts';
import { quote } from '../../base/text/words.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { readDocument } from '../../document/read.ts';
import { refusalOf, refusalsWithin } from '../../document/refusals.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { Answers } from '../../meaning/answers/answers.ts';
import { feedbackText, type Submission, toFeedback } from '../../meaning/answers/to-feedback.ts';
import type { Feedback } from '../../schema/types.ts';
import { checkFeedback, checkReview } from '../check/documents.ts';

const AMBIGUOUS = new Set<Code>([
  'item-ids-unique',
  'verdict-values-unique',
  'no-reserved-verdict',
  'sections-resolve',
]);

/** The faults of a review that would make feedback on it invalid, or make an answer read as something else. */
export function blockersIn(document: ReviewDocument, problems: readonly Problem[]): Problem[] {
  if (!document.readable) return [...document.problems];
  const review = document.value;
  const of = (owner: object, ...keys: string[]) => keys.map((key) => refusalOf(owner, key));
  const within = (...values: (object | undefined)[]) => values.flatMap((value) => (value ? refusalsWithin(value) : []));
  const echoed = [
    ...of(review, 'id', 'title', 'items', 'sections'),
    ...within(review.verdictSet),
    ...(review.sections ?? []).flatMap((section) => of(section, 'id', 'label', 'kind', 'mode')),
    ...review.items.flatMap((item) => [
      ...of(item, 'id', 'title', 'sectionId', 'ref', 'approval'),
      ...within(item.approval, item.affects),
    ]),
  ];
  const ofShape = echoed.filter((problem): problem is Problem => problem?.code === 'matches-the-schema');
  return [...new Set([...ofShape, ...problems.filter(({ code }) => AMBIGUOUS.has(code))])];
}

export function requireAnswerable(workspace: Workspace, review: ReviewDocument): void {
  const blockers = blockersIn(review, checkReview(workspace, review));
  if (blockers.length > 0) throw new Failure('content', blockers.map(withLineNumber));
}

export interface Composed {
  text: string;
  feedback: Feedback;
}

export function composeFeedback(
  workspace: Workspace,
  review: ReviewDocument,
  answers: Answers,
  submission: Submission,
): Composed {
  return checkedFeedback(workspace, review, toFeedback(review.value, answers, submission));
}

export function checkedFeedback(workspace: Workspace, review: ReviewDocument, feedback: Feedback): Composed {
  const text = feedbackText(feedback);
  const document = readDocument(feedbackFileFor(review.file), text, 'feedback');
  const errors = checkFeedback(workspace, document, review)
    // Writing this feedback replaces a record of wording that is damaged.
    .filter((problem) => isError(problem) && problem.code !== 'changed-after-the-answer');
  if (errors.length === 0) return { text, feedback };
  const reasons = errors.map((problem) => inContext(problem, feedback));
  throw new Failure('content', reasons);
}

/** Names the answer that a problem is about, since the feedback is not a file that could be looked at. */
function inContext({ pointer, message }: Problem, feedback: Feedback): string {
  const [, list = '', index = ''] = pointer.split('/');
  const entries = (feedback as Record<string, unknown>)[list];
  const entry: Record<string, string | undefined> | undefined = Array.isArray(entries)
    ? entries[Number(index)]
    : undefined;
  const about = index && (entry?.title ?? entry?.label ?? entry?.entry ?? entry?.onTitle);
  return about ? `${quote(about)}: ${message}` : message;
}
