// The comments on the lines of one file.
import { useMemo, useState } from 'preact/hooks';
import { groupBy, memoize } from '../../core/base/collections.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { LINES_GONE, type LineTarget, lineTarget } from '../../core/meaning/answers/line-targets.ts';
import { passageCommentsIn, saysNothing } from '../../core/meaning/answers/passages.ts';
import { describePlace, subjectOf } from '../../core/meaning/answers/places.ts';
import { linesOf, type ReviewedFile } from '../../core/meaning/change.ts';
import type { Item } from '../../core/schema/types.ts';
import { beginComment } from '../comments/begin.ts';
import type { Intent } from '../comments/scopes.ts';
import { carriedComments } from '../state/carried.ts';
import { type Page, useForm, usePage } from '../state/page.ts';
import type { Span } from './rows.ts';
import type { ShownPart } from './shown-change.ts';

export interface LineThread {
  /** It stays the same when the lines move, so that whoever types in the comment keeps the focus. */
  name: string;
  target: LineTarget;
  isGone: boolean;
  /** The id of a comment of this round, or else the item that carries an earlier one. */
  id?: string;
  item?: Item;
}

export interface LineThreads {
  all: LineThread[];
  inFocus: string | undefined;
  setFocus(name: string, has: boolean): void;
  begin(span: Span, intent: Intent): void;
}

const draftsByPath = memoize((added: Answers['added']) =>
  groupBy(passageCommentsIn(added), ({ place }) => place.target?.lines?.path),
);

const carriedByPath = memoize((page: Page) =>
  groupBy([...carriedComments(page).byItem.values()], ({ target }) => target.lines?.path),
);

function threadsOn(page: Page, path: string): LineThread[] {
  const carried = (carriedByPath(page).get(path) ?? []).map(({ item, target }) => {
    return { name: `item:${item.id}`, target: target as LineTarget, isGone: item.summary === LINES_GONE, item };
  });
  const drafts = draftsByPath(page.form.state.draft.answers.added).get(path) ?? [];
  const own = drafts.map(({ id, place }, index) => {
    const target = place.target as LineTarget;
    const twins = drafts.slice(0, index).filter((other) => other.place.target?.quote === target.quote);
    return { name: `${twins.length} ${target.quote}`, target, isGone: !!target.isGone, id };
  });
  return [...carried, ...own];
}

/** Typing in a comment changes nothing here, so it redraws that comment and not the file. */
export function useLineThreads(part: ShownPart, file: ReviewedFile): LineThreads {
  const page = usePage();
  const { form } = page;
  const { path } = file;
  const [inFocus, setInFocus] = useState<string>();
  const places = useForm(({ draft }) =>
    (draftsByPath(draft.answers.added).get(path) ?? []).map(({ id, place }) => id + describePlace(place)).join(),
  );
  const all = useMemo(() => threadsOn(page, path), [page, path, places]);

  function begin(span: Span, intent: Intent) {
    dropUnwritten(page, path);
    const text = linesOf((span.side === 'old' ? file.before : file.after)?.text);
    const id = beginComment(page, subjectOf(part), lineTarget({ path, ...span }, text), intent);
    setInFocus(threadsOn(page, path).find((thread) => thread.id === id)?.name);
  }
  const setFocus = (name: string, has: boolean) => setInFocus((now) => (has ? name : now === name ? undefined : now));
  return useMemo(() => ({ all, inFocus, setFocus, begin }), [all, inFocus, form]);
}

/** A comment that was begun by a click and left empty makes way for the next. */
function dropUnwritten({ form }: Page, path: string): void {
  const { added, pictures } = form.state.draft.answers;
  const empty = (draftsByPath(added).get(path) ?? []).filter(saysNothing).map(({ id }) => id);
  const isKept = ({ id }: { id: string }) => !empty.includes(id) || pictures.some(({ on }) => on === id);
  if (empty.length > 0) form.edit((answers) => ({ ...answers, added: answers.added.filter(isKept) }));
}
