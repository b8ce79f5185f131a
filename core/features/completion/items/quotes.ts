import { excerpt } from '../../../base/text/excerpt.ts';
import type { ReviewDocument } from '../../../document/document.ts';
import type { Workspace } from '../../../document/workspace.ts';
import { answerId } from '../../../meaning/answers/derive.ts';
import { feedbackWithId } from '../../../meaning/chains/find.ts';
import { otherReviews } from '../../../meaning/symbols/round-uses.ts';
import type { Affects } from '../../../schema/types.ts';
import type { CompletionContext } from '../context.ts';
import { skeletonOf } from '../skeleton.ts';
import type { CompletionItem } from './item.ts';
import { skeletonOptionsOf } from './snippets.ts';

type Decision = Affects['decision'];

/** Earlier answers, word for word: as an entry of `affects`, as its `decision`, or as a part of that. */
export function completeQuotes(context: CompletionContext): CompletionItem[] {
  const { schema, ownerSchema, owner, cursor } = context;
  const key = cursor.path.at(-1);
  const isPart = ownerSchema.title === 'quoted decision' && (key === 'title' || key === 'verdict');
  const isWhole = schema.title === 'quote' || schema.title === 'quoted decision';
  if (!(isPart || isWhole) || context.document.kind !== 'review') return [];
  const decisions = quotableDecisions(context.workspace, context.document);
  if (isPart) {
    const quoted = decisions.find(({ review, itemId }) => review === owner.review && itemId === owner.itemId);
    return quoted ? [{ label: excerpt(quoted[key], 80), kind: 'value', value: quoted[key] }] : [];
  }
  const skeleton = skeletonOf(schema, skeletonOptionsOf(context));
  return decisions.map((decision) => ({
    label: decision.itemId,
    kind: 'reference',
    value: schema.title === 'quote' ? { ...skeleton, decision } : decision,
    detail: `${excerpt(decision.title, 60)} · ${excerpt(decision.verdict, 24)}`,
    documentation: `Quotes the answer given in "${decision.review}".`,
  }));
}

/** The answers given to other reviews, those of the round before first. */
function quotableDecisions(workspace: Workspace, document: ReviewDocument): Decision[] {
  const { id, continues } = document.value;
  const reviewIds = new Set([continues ?? '', ...otherReviews({ workspace, document }).names.keys()]);
  reviewIds.delete(id);
  return [...reviewIds].flatMap((review) => {
    const feedback = feedbackWithId(workspace, document.file, review).find((file) => file.readable)?.value;
    const answers = [...(feedback?.responses ?? []), ...(feedback?.addedItems ?? [])];
    return answers.map((answer) => ({
      review,
      itemId: answerId(answer),
      title: answer.title,
      verdict: answer.verdict,
    }));
  });
}
