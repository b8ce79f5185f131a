import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/base/limits.ts';
import { ELISION } from '../../core/base/text/anchor.ts';
import { excerpt } from '../../core/base/text/excerpt.ts';
import { lengthOf } from '../../core/base/text/words.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { patched } from '../../core/meaning/answers/edits.ts';
import { noteOf, type PassageComment, type Remark, saysNothing } from '../../core/meaning/answers/passages.ts';
import { PictureZone } from '../form/Pictures.tsx';
import { QuotedPassage } from '../form/QuotedPassage.tsx';
import { StaleNotice } from '../form/Stale.tsx';
import { TextField } from '../form/TextField.tsx';
import { usePage } from '../state/page.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { CommentFrame, type Framed } from './CommentFrame.tsx';
import { BLOCK } from './spots.ts';

/** A comment of this round, to edit. */
export function CommentCard({ comment, ...frame }: Framed & { comment: PassageComment }) {
  const { form } = usePage();
  const { id, suggestion } = comment;
  const { target } = frame;
  const answerKey: AnswerKey = `added:${id}`;
  // Words that are deleted to make way for others strike the passage, and their field must stay.
  const [isRewording, setRewording] = useState(false);
  const showsWords = !!suggestion || (isRewording && suggestion !== undefined);
  const isStruck = suggestion === '' && !showsWords;

  function change(part: Partial<Remark>) {
    const note = noteOf({ ...comment, ...part }) || undefined;
    form.edit((answers) => ({ ...answers, added: patched(answers.added, id, { note }) }));
  }

  function suggest(words: string | undefined, isTyped: boolean) {
    const losesWords = !isTyped && !!suggestion && suggestion !== target.quote;
    const note = noteOf({ ...comment, suggestion: words }) || undefined;
    setRewording(isTyped || !!words);
    if (!losesWords) change({ suggestion: words });
    else form.remove('Suggestion removed.', (answers) => ({ ...answers, added: patched(answers.added, id, { note }) }));
  }

  function close(event: KeyboardEvent) {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
    if (!isDone || event.isComposing) return;
    event.preventDefault();
    focusPassage(event.currentTarget as Element);
    const hasPicture = form.state.draft.answers.pictures.some(({ on }) => on === id);
    if (saysNothing(comment) && !hasPicture) {
      form.edit((answers) => ({ ...answers, added: answers.added.filter((item) => item.id !== id) }));
    }
  }

  function remove() {
    focusPassage(document.activeElement);
    form.discard('Comment removed.', answerKey);
  }

  // The old version of a file is not there to be reworded.
  const isPresent = target.lines?.side !== 'old';
  const tools = (
    <>
      {isPresent && !target.quote.includes(ELISION) && (
        <ToolButton
          icon="edit"
          label="Suggest"
          hint="Suggest other words"
          pressed={showsWords}
          onClick={() => suggest(showsWords ? undefined : target.quote, false)}
        />
      )}
      {isPresent && (
        <ToolButton
          icon="strikethrough"
          label="Strike"
          hint="Ask for this to be taken out"
          pressed={isStruck}
          onClick={() => suggest(isStruck ? undefined : '', false)}
        />
      )}
      <ToolButton icon="trash" label="Remove" hint="Remove this comment" onClick={remove} />
    </>
  );
  const attributes = {
    'aria-label': `Your comment on “${excerpt(target.quote, 60)}”`,
    'data-answer': answerKey,
  };
  // The comment and the suggestion share one note.
  const takenBySuggestion = lengthOf(noteOf({ comment: '', suggestion }));
  return (
    <CommentFrame {...frame} attributes={attributes} onKeyDown={close}>
      <PictureZone on={id} tools={tools}>
        <StaleNotice answerKey={answerKey} />
        <QuotedPassage target={target} suggestion={suggestion} />
        {showsWords && (
          <TextField
            labelled
            takesFocus={isRewording && suggestion === target.quote}
            label="Your words"
            value={suggestion}
            onInput={(words) => suggest(words, true)}
          />
        )}
        <TextField
          label="Comment"
          placeholder={suggestion === undefined ? 'Your comment' : 'Say why (optional)'}
          limit={LIMITS.note - takenBySuggestion}
          value={comment.comment}
          onInput={(words) => change({ comment: words })}
        />
      </PictureZone>
    </CommentFrame>
  );
}

/** Hands the focus to the block that the comment stands after, or else to the card around it. */
function focusPassage(inComment: Element | null): void {
  const comments = inComment?.closest('.comments');
  const before = comments?.previousElementSibling;
  const passage = before?.matches(BLOCK) ? before : comments?.closest('[tabindex]');
  if (passage instanceof HTMLElement) passage.focus({ preventScroll: true });
}
