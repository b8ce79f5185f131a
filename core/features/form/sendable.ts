import { own } from '../../base/collections.ts';
import { isBlank } from '../../base/text/words.ts';
import { saidOn } from '../../meaning/answers/answer-keys.ts';
import type { AddedAnswer } from '../../meaning/answers/answers.ts';
import type { Draft } from '../../meaning/answers/draft.ts';
import { confirmed } from '../../meaning/answers/draft.ts';
import { noteOf, passageCommentIn, saysNothing, whatItSays } from '../../meaning/answers/passages.ts';
import { targetLabel } from '../../meaning/answers/wording.ts';
import type { Proposal, Review } from '../../schema/types.ts';

/** What a draft would send: no stale answer, and nothing that was begun by a click and then left untouched. */
export function sendable(draft: Draft, review: Review): Draft {
  const { answers } = confirmed(draft, review);
  const isBlankItem = (item: AddedAnswer) => {
    const { id, title } = item;
    const comment = passageCommentIn(item);
    const { verdict, words } = saidOn(answers, `added:${id}`);
    const hasAttachment = own(answers.requests, id) || answers.pictures.some(({ on }) => on === id);
    if (hasAttachment) return false;
    return comment ? saysNothing(comment) : isBlank(title) && verdict === undefined && words.length === 0;
  };
  const isSameName = ({ op, diagram, node, text, why }: Proposal) =>
    op === 'rename' && isBlank(why) && text?.trim() === targetLabel(review, { diagram, node })?.trim();
  const added = answers.added.filter((item) => !isBlankItem(item)).map(withoutIdleSuggestion);
  return { ...draft, answers: { ...answers, added, proposals: answers.proposals.filter((one) => !isSameName(one)) } };
}

function withoutIdleSuggestion(item: AddedAnswer): AddedAnswer {
  const comment = passageCommentIn(item);
  return comment?.suggestion === undefined ? item : { ...item, note: noteOf(whatItSays(comment)) };
}
