import { byId } from '../../core/base/collections.ts';
import { capitalize } from '../../core/base/text/words.ts';
import { passageCommentsIn } from '../../core/meaning/answers/passages.ts';
import { describeLines } from '../../core/meaning/answers/places.ts';
import { CommentCard } from '../comments/CommentCard.tsx';
import { PlacedRemark } from '../plan/Remark.tsx';
import { useForm } from '../state/page.ts';
import type { LineThread, LineThreads } from './line-threads.ts';

interface LineCommentsProps {
  shown: LineThread[];
  threads: LineThreads;
  /** Whether they stand right under their lines, and so need not quote them. */
  isAtLines?: boolean;
}

export function LineComments({ shown, ...rest }: LineCommentsProps) {
  if (shown.length === 0) return null;
  return (
    <div class="stack comments line-comments">
      {shown.map((thread) => (
        <LineComment key={thread.name} thread={thread} {...rest} />
      ))}
    </div>
  );
}

function LineComment({ thread, threads, isAtLines }: Omit<LineCommentsProps, 'shown'> & { thread: LineThread }) {
  const { name, target, isGone, id = '', item } = thread;
  const comment = useForm(({ draft }) => byId(passageCommentsIn(draft.answers.added)).get(id));
  const onFocus = (has: boolean) => threads.setFocus(name, has);
  const frame = { name, target, isHome: true, isLost: isGone, hasFocus: threads.inFocus === name, onFocus };
  return (
    <div data-at-lines={(isAtLines && !isGone) || undefined}>
      {!isGone && (
        <p class="muted small">
          {capitalize(describeLines(target.lines))}
          {target.lines.side === 'old' && ' of the old version'}
        </p>
      )}
      {comment && <CommentCard comment={comment} {...frame} />}
      {item && <PlacedRemark item={item} {...frame} />}
    </div>
  );
}
