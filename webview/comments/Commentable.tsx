import './comments.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { passageCommentsIn } from '../../core/meaning/answers/passages.ts';
import type { Subject, Target } from '../../core/meaning/answers/places.ts';
import { usePage } from '../state/page.ts';
import { BlockExtras, Chrome } from '../text/Block.tsx';
import { beginComment, beginInNote } from './begin.ts';
import { CarriedComment } from './CarriedComment.tsx';
import { CommentCard } from './CommentCard.tsx';
import { mark } from './marks.ts';
import { type Begin, scopes } from './scopes.ts';
import { isAt, type Spot, targetOfBox } from './spots.ts';
import { keyOfComment, type Thread, useThreads } from './threads.ts';
import { useSpots } from './use-spots.ts';

interface CommentableProps {
  subject: Subject;
  /** False where the same text has its home elsewhere on the page, which is where links to a comment lead. */
  isHome?: boolean;
  class?: string;
  pointer?: string;
  /** Draws a comment of an earlier round. */
  Carried?: typeof CarriedComment;
  /** Picks out the subject's comments that something else draws. */
  standsElsewhere?(target: Target): boolean;
  children: ComponentChildren;
}

/** Text whose words take comments. Each comment marks its words, and stands after their block. */
export function Commentable(props: CommentableProps) {
  const { subject, isHome = true, class: className = '', pointer, Carried = CarriedComment, children } = props;
  const page = usePage();
  const scope = useRef<HTMLDivElement>(null);
  const threads = useThreads(subject).filter(({ target }) => !props.standsElsewhere?.(target));
  const spots = useSpots(scope, threads);
  const [inFocus, setInFocus] = useState<string>();
  useMarks(threads, spots, inFocus);

  const takesAdded = page.review.allowAddedItems !== false;
  const takesComments = takesAdded || subject.on === 'item';
  const begin: Begin = (target, intent) => {
    getSelection()?.removeAllRanges();
    if (takesAdded) {
      const id = beginComment(page, subject, target, intent);
      setInFocus(keyOfComment(passageCommentsIn(page.form.state.draft.answers.added), id));
    } else if (subject.on === 'item' && scope.current) beginInNote(page, scope.current, subject.id, target, intent);
  };
  useLayoutEffect(() => {
    if (scope.current && takesComments) scopes.set(scope.current, begin);
    else if (scope.current) scopes.delete(scope.current);
  });

  const placedIn = (block: string | undefined) =>
    threads.filter(({ key }) => spots.has(key) && spots.get(key)?.block === block);

  function after(block: string | undefined) {
    const cards = placedIn(block).flatMap(({ key, target, comment, item }) => {
      const onFocus = (has: boolean) => setInFocus((now) => (has ? key : now === key ? undefined : now));
      const frame = { name: key, isHome, isLost: !!spots.get(key)?.isLost, hasFocus: key === inFocus, onFocus };
      if (comment) return <CommentCard key={key} comment={comment} target={target} {...frame} />;
      return item ? <Carried key={key} item={item} target={target} {...frame} /> : [];
    });
    return cards.length > 0 && <Chrome class="stack comments">{cards}</Chrome>;
  }

  const extras: BlockExtras = {
    after,
    boxes: (block) =>
      takesComments
        ? {
            marked: new Set(placedIn(block).flatMap(({ key }) => spots.get(key)?.box ?? [])),
            comment: (box, holder) => scope.current && begin(targetOfBox(scope.current, box, holder), 'comment'),
          }
        : undefined,
  };

  function focusClicked(event: MouseEvent) {
    if (!getSelection()?.isCollapsed || (event.target as Element).closest('a, button')) return;
    const [key] = [...spots].findLast(([, spot]) => isAt(spot, event)) ?? [];
    if (key) setInFocus(key);
  }

  return (
    // biome-ignore lint/a11y: a click on marked words is a short way to their comment, which Tab reaches too
    <div class={`stack commentable ${className}`} ref={scope} data-pointer={pointer} onClick={focusClicked}>
      <BlockExtras.Provider value={extras}>{children}</BlockExtras.Provider>
      {after(undefined)}
    </div>
  );
}

function useMarks(threads: Thread[], spots: ReadonlyMap<string, Spot>, inFocus: string | undefined): void {
  const struck = threads.filter(({ comment }) => comment?.suggestion === '').map(({ key }) => key);
  useLayoutEffect(() => {
    const removals = [...spots].flatMap(([key, spot]) => [
      mark(spot, struck.includes(key) ? 'struck' : 'commented'),
      ...(key === inFocus ? [mark(spot, 'in-focus')] : []),
    ]);
    return () => {
      for (const remove of removals) remove();
    };
  }, [spots, inFocus, struck.join()]);
}
