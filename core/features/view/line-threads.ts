// The comments on the lines of one changed file, of this round and carried, as conversations in plain text.

import { own } from '../../base/collections.ts';
import { isBlank } from '../../base/text/words.ts';
import { confirmed, type Draft, staleAnswers } from '../../meaning/answers/draft.ts';
import { LINES_GONE, type LineTarget } from '../../meaning/answers/line-targets.ts';
import { passageCommentIn, saysNothing } from '../../meaning/answers/passages.ts';
import { describeLines, type LineRange, type Target } from '../../meaning/answers/places.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { type Turn, threadOf } from '../../meaning/chains/thread.ts';
import type { LineSide } from '../../meaning/change.ts';
import { AGREE, REASONS, reasonOf } from '../../meaning/plan.ts';
import type { Item, Review } from '../../schema/types.ts';
import type { OwnWords } from '../form/thread-edits.ts';
import { carriedCommentsIn } from './carried-comments.ts';

export interface ThreadEntry {
  by: 'reviewer' | 'agent';
  text: string;
  /** A few words beside the author, such as the round. */
  label?: string;
  /** For words of this round, which can still be changed. */
  words?: OwnWords;
}

export interface LineThread {
  /** It stays the same while the comment is edited. */
  key: string;
  side: LineSide;
  /** Absent where the lines are gone, since a comment never stands on others. */
  lines?: { from: number; to: number };
  label: string;
  entries: ThreadEntry[];
  /** For a comment of an earlier round: the item that carries it. */
  carried?: { id: string; isSettled: boolean };
}

export interface ThreadSetting {
  review: Review;
  earlier: readonly RoundView[];
  draft: Draft;
}

/** The draft's comments must have followed their lines already. */
export function threadsOn(path: string, setting: ThreadSetting): LineThread[] {
  const { review, earlier, draft } = setting;
  const isHere = (target: Target | undefined): target is LineTarget => target?.lines?.path === path;
  const carried = [...carriedCommentsIn(review, earlier).byItem.values()].flatMap(({ item, target }) =>
    isHere(target) ? carriedThread(item, target, setting) : [],
  );
  const fresh = draft.answers.added.flatMap((item): LineThread | [] => {
    const comment = passageCommentIn(item);
    const target = comment?.place.target;
    if (!comment || saysNothing(comment) || !isHere(target)) return [];
    const { lines, quote, isGone } = target;
    const words = { id: item.id, quote, note: item.note ?? '' };
    return {
      key: `${item.id} ${lines.from} ${lines.to}`,
      side: lines.side,
      lines: isGone ? undefined : lines,
      label: labelOf(isGone ? undefined : lines),
      entries: [...(isGone ? [quoteOf(target)] : []), { by: 'reviewer', text: words.note, words }],
    };
  });
  return [...carried, ...fresh];
}

const labelOf = (lines: LineRange | undefined) => (lines ? `Comment on ${describeLines(lines)}` : LINES_GONE);

const quoteOf = ({ quote }: Target): ThreadEntry => ({ by: 'reviewer', label: 'the lines as they were', text: quote });

function carriedThread(item: Item, target: LineTarget, setting: ThreadSetting): LineThread {
  const { review, earlier, draft } = setting;
  const { id } = item;
  const lines = item.summary === LINES_GONE ? undefined : target.lines;
  const note = own(draft.answers.notes, id) ?? '';
  const isStale = staleAnswers(draft, review).some(({ answerKey }) => answerKey === `item:${id}`);
  const label = isStale ? 'written before the change moved on: confirm it in the review' : undefined;
  const reply: ThreadEntry[] = isBlank(note) ? [] : [{ by: 'reviewer', text: note, label, words: { id, note } }];
  const past = threadOf([...earlier, { review }], id).flatMap(entryOf);
  return {
    key: `${id} ${lines?.from} ${lines?.to}`,
    side: target.lines.side,
    lines,
    label: reasonOf(item) === 'not-taken-up' ? `${REASONS['not-taken-up']} · ${labelOf(lines)}` : labelOf(lines),
    entries: [...(lines && past[0] ? [] : [quoteOf(target)]), ...past, ...reply],
    carried: { id, isSettled: own(confirmed(draft, review).answers.verdicts, id) === AGREE },
  };
}

function entryOf(turn: Turn): ThreadEntry | [] {
  const label = `round ${turn.round}`;
  if ('reply' in turn) return { by: 'agent', label, text: turn.reply };
  const { said } = turn;
  // The note has the suggestion too.
  const text = said.kind === 'passage' ? (said.said.note ?? '') : said.words.join('\n\n');
  return isBlank(text) ? [] : { by: 'reviewer', label, text: text.trim() };
}
