import { GO_AHEAD } from '../../core/base/protocol.ts';
import { commentedParts, markOn } from '../../core/features/form/plan-answers.ts';
import type { OutlineHolder } from '../page/Frame.tsx';
import { useCurrentEntry } from '../page/use-current-entry.ts';
import { type Page, useCardState, useForm, usePage } from '../state/page.ts';
import { selectorOf } from '../state/place.ts';
import { Outline, type OutlineEntry } from '../ui/Outline.tsx';
import { changesByGroup } from './changes-by-group.ts';
import { currentStop, goToPlace, idOfStop } from './moves.ts';
import { optionOf } from './PartMarks.tsx';
import { GROUPS, type ShownPart } from './shown-plan.ts';
import { usePlan, useShowsChanges } from './use-plan.ts';

type EntryOf = (part: ShownPart, depth: number) => OutlineEntry;

const DECISION: OutlineEntry = { id: GO_AHEAD, title: 'Your decision', depth: 0 };

export function PlanOutline({ close }: OutlineHolder) {
  const page = usePage();
  const { parts } = usePlan();
  const showsChanges = useShowsChanges();
  const current = useCurrentEntry(currentId);
  const verdicts = useCardState((answers) => answers.verdicts);
  const commented = useForm(({ valid }) => [...commentedParts(page.review, valid)]);

  const entryOf: EntryOf = ({ id, title, items }, depth) => {
    const option = optionOf(markOn(items, { verdicts }));
    const entry = { id, title, depth };
    if (option) return { ...entry, state: option.tone, stateLabel: option.label };
    if (commented.includes(id)) return { ...entry, state: 'remarked' };
    if (items.length === 0) return { ...entry, state: 'answered', stateLabel: 'Agreed earlier' };
    return { ...entry, state: 'open', stateLabel: 'Unmarked' };
  };
  const entries = showsChanges ? byGroup(page, entryOf) : parts.flatMap((part) => byHeading(part, entryOf));
  return (
    <Outline entries={[...entries, DECISION]} current={current} onPick={(id) => close(() => goToEntry(page, id))} />
  );
}

/** A heading without text of its own has the id of the part below it, and then a slash. A group has only the slash. */
function goToEntry(page: Page, entryId: string): void {
  const [part, group] = entryId.split('/');
  goToPlace(page, part ? selectorOf(`item:${part}`) : `[data-group="${group}"]`);
}

function byGroup(page: Page, entryOf: EntryOf): OutlineEntry[] {
  return changesByGroup(page).flatMap(({ group, parts }) => [
    { id: `/${group}`, title: GROUPS[group].title, depth: 0 },
    ...parts.map((part) => entryOf(part, 1)),
  ]);
}

function byHeading(part: ShownPart, entryOf: EntryOf): OutlineEntry[] {
  const { id, view, levelsAbove } = part;
  let levels = levelsAbove;
  const headings = view.headings.map(({ level, words }, index) => {
    levels = [...levels.filter((above) => above < level), level];
    return { id: `${id}/${index}`, title: words, depth: levels.length - 1 };
  });
  return [...headings.slice(0, -1), entryOf(part, headings.at(-1)?.depth ?? levelsAbove.length)];
}

function currentId({ position }: Page): string | undefined {
  const stop = position.state.side ? undefined : currentStop();
  return stop && idOfStop(stop.closest<HTMLElement>('[data-part]') ?? stop);
}
