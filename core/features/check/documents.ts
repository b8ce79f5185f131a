import type { Problem } from '../../base/problem.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { isAnswerTo } from '../../meaning/chains/round.ts';
import { feedbackContext, type ReviewSurroundings, reviewContext } from '../../meaning/symbols/context.ts';
import { checkSameReview } from '../../rules/feedback/echoes.ts';
import { runRules, toProblems } from '../../rules/findings.ts';
import { FEEDBACK_RULES, REVIEW_RULES } from '../../rules/index.ts';
import { differences } from '../../rules/rounds/copies.ts';

export function checkReview(
  workspace: Workspace,
  document: ReviewDocument,
  surroundings?: ReviewSurroundings,
): Problem[] {
  return [...document.problems, ...runRules(document, REVIEW_RULES, reviewContext(workspace, document, surroundings))];
}

/** `acting` is for the modes that are run just before an agent acts: there a lapsed approval is an error. */
export function checkFeedback(
  workspace: Workspace,
  document: FeedbackDocument,
  review?: ReviewDocument,
  acting = false,
): Problem[] {
  return [
    ...document.problems,
    ...(review ? toProblems(document, checkSameReview(document, review)) : []),
    ...runRules(document, FEEDBACK_RULES, feedbackContext(workspace, document, review, acting)),
  ];
}

/** Compares each further feedback file with the first. */
export function checkCopies(review: ReviewDocument, files: readonly FeedbackDocument[]): Problem[] {
  const [first, ...copies] = files.filter((feedback) => isAnswerTo(feedback, review));
  return first ? copies.flatMap((copy) => toProblems(copy, differences(first, copy))) : [];
}
