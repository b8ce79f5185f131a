import { own } from '../../base/collections.ts';
import { isBlank } from '../../base/text/words.ts';
import { saidOn } from '../../meaning/answers/answer-keys.ts';
import type { AddedAnswer } from '../../meaning/answers/answers.ts';
import type { Draft } from '../../meaning/answers/draft.ts';
import { confirmed } from '../../meaning/answers/draft.ts';
import { targetLabel } from '../../meaning/answers/wording.ts';
import type { Proposal, Review } from '../../schema/types.ts';

/** What a draft would send: no stale answer, and nothing that was begun by a click and then left untouched. */
export function sendable(draft: Draft, review: Review): Draft {
  const { answers } = confirmed(draft, review);
  const isBlankItem = ({ id, title }: AddedAnswer) => {
    const { verdict, words } = saidOn(answers, `added:${id}`);
    const hasAttachment = own(answers.requests, id) || answers.pictures.some(({ on }) => on === id);
    return isBlank(title) && verdict === undefined && words.length === 0 && !hasAttachment;
  };
  const isSameName = ({ op, diagram, node, text, why }: Proposal) =>
    op === 'rename' && isBlank(why) && text?.trim() === targetLabel(review, { diagram, node })?.trim();
  const added = answers.added.filter((item) => !isBlankItem(item));
  return { ...draft, answers: { ...answers, added, proposals: answers.proposals.filter((one) => !isSameName(one)) } };
}
