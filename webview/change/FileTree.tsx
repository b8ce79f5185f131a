import { useMemo } from 'preact/hooks';
import { GO_AHEAD } from '../../core/base/protocol.ts';
import { printable } from '../../core/base/text/words.ts';
import { commentedParts, markOn } from '../../core/features/form/plan-answers.ts';
import type { OutlineHolder } from '../page/Frame.tsx';
import { useCurrentEntry } from '../page/use-current-entry.ts';
import { goToPlace } from '../plan/moves.ts';
import { optionOf } from '../plan/PartMarks.tsx';
import { type Page, useCardState, useForm, usePage } from '../state/page.ts';
import { selectorOf } from '../state/place.ts';
import { Outline, type OutlineEntry } from '../ui/Outline.tsx';
import { Counts, describeCounts } from './Counts.tsx';
import { isQuestion, type ShownGroup, type ShownPart, useChange } from './shown-change.ts';
import { treeOf } from './tree.ts';

type StateOf = (part: ShownPart) => Pick<OutlineEntry, 'state' | 'stateLabel'>;

/** In pixels from the top of the window. */
const READING_LINE = 70;

/** An entry's id is the selector of its place. That of a folder has its depth in a comment, to tell it apart. */
const placeOf = ({ id }: { id: string }) => selectorOf(`item:${id}`);

export function FileTree({ close }: OutlineHolder) {
  const page = usePage();
  const { groups } = useChange();
  const current = useCurrentEntry(currentId);
  const verdicts = useCardState((answers) => answers.verdicts);
  const commented = useForm(({ valid }) => [...commentedParts(page.review, valid)]);

  const stateOf: StateOf = ({ id, items, standing }) => {
    const option = optionOf(markOn(items, { verdicts }));
    if (option) return { state: option.tone, stateLabel: option.label };
    if (commented.includes(id)) return { state: 'remarked' };
    if (standing === 'settled') return { state: 'answered', stateLabel: 'Agreed earlier' };
    return { state: 'open', stateLabel: 'Unmarked' };
  };
  const entries = useMemo(
    () => [
      ...groups.flatMap((group) => entriesOf(group, stateOf)),
      { id: placeOf({ id: GO_AHEAD }), title: 'Your decision', depth: 0 },
    ],
    [groups, verdicts, commented.join()],
  );
  return <Outline entries={entries} current={current} onPick={(id) => close(() => goToPlace(page, id))} />;
}

function entriesOf({ id, title, parts }: ShownGroup, stateOf: StateOf): OutlineEntry[] {
  const isFile = ({ kind, files }: ShownPart) => kind === 'file' && files.length > 0;
  const others = parts
    .filter((part) => !isFile(part) && !isQuestion(part))
    .flatMap((part) => [{ id: placeOf(part), title: part.title, depth: 1, ...stateOf(part) }, ...filesOf([part], 2)]);
  const question = parts.find(isQuestion);
  const heading = question ? { id: placeOf(question), ...stateOf(question) } : { id: `[data-group="${id}"]` };
  return [{ ...heading, title, depth: 0 }, ...others, ...filesOf(parts.filter(isFile), 1, stateOf)];
}

function filesOf(parts: ShownPart[], topDepth: number, stateOf?: StateOf): OutlineEntry[] {
  const files = parts.flatMap((part) => part.files.map(({ path, added, removed }) => ({ path, added, removed, part })));
  return treeOf(files, topDepth).map(({ name, depth, isFolder, file: { path, part, ...counts } }) => {
    const id = stateOf ? placeOf(part) : `[data-path="${CSS.escape(path)}"]`;
    const title = printable(name);
    if (isFolder) return { id: `${id}/*${depth}*/`, title, depth };
    const aside = { shown: <Counts {...counts} />, words: describeCounts(counts) };
    return { id, title, depth, aside, ...stateOf?.(part) };
  });
}

/** The first part that reaches under the bar. It is found by halving, since this runs at each frame of a scroll. */
function currentId({ position }: Page): string | undefined {
  if (position.state.side || scrollY === 0) return undefined;
  const parts = document.getElementsByClassName('change-part');
  let [passed, ahead] = [0, parts.length];
  while (passed < ahead) {
    const middle = (passed + ahead) >> 1;
    if ((parts[middle] as Element).getBoundingClientRect().bottom < READING_LINE) passed = middle + 1;
    else ahead = middle;
  }
  return placeOf({ id: parts[passed]?.getAttribute('data-part') ?? GO_AHEAD });
}
