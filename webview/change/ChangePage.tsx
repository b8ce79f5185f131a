import { count, printable, series } from '../../core/base/text/words.ts';
import { VERDICT_FOLDER } from '../../core/base/verdict-folder.ts';
import { AddedItems } from '../form/AddedItems.tsx';
import { FileNotices } from '../page/FileNotices.tsx';
import { Frame } from '../page/Frame.tsx';
import type { Keys } from '../page/KeyList.tsx';
import { Decision } from '../plan/Decision.tsx';
import { MOVES } from '../plan/moves.ts';
import { LooseRemark } from '../plan/Remark.tsx';
import { usePage } from '../state/page.ts';
import { Title } from '../ui/Title.tsx';
import { ChangeBar } from './ChangeBar.tsx';
import { Counts } from './Counts.tsx';
import { EditedFiles, useEditedParts } from './EditedFiles.tsx';
import { FileTree } from './FileTree.tsx';
import { Group } from './Group.tsx';
import { SinceLastRound } from './SinceLastRound.tsx';
import { useChange } from './shown-change.ts';
import { LookContext, useChosenLook } from './use-look.ts';
import './change.css';

const KEYS: Keys = [
  [['J', 'K'], 'Next/previous file or earlier comment'],
  [['N'], 'Next one that is unmarked'],
  [['1'], 'Agree, fold the file, and move on'],
  [['2', '3', '0'], 'Change, drop, clear the mark'],
  [['X'], 'Fold or unfold the file'],
  [['L'], 'Go into the file’s lines'],
  [['↓', '↑'], 'Next/previous line; with Shift, pick a range'],
  [['←', '→'], 'The old/new side'],
  [['.', ','], 'Next/previous changed lines'],
  [['C', 'S'], 'Comment on the lines, suggest others'],
  [['Esc'], 'Back from a comment to its lines'],
  [['?'], 'Show this list'],
];

/** A review that was made from a change to the code, shown as its diff. */
export function ChangePage() {
  const { groups, parts, looseRemarks } = useChange();
  const edited = useEditedParts();
  const areFiles = parts.every(({ kind, items }) => kind === 'file' || items.length === 0);
  return (
    <LookContext.Provider value={useChosenLook()}>
      <Frame Toolbar={ChangeBar} Outline={FileTree} moves={MOVES} keys={KEYS} class="change">
        <Heading />
        <FileNotices />
        <SinceLastRound />
        {groups.map((group) => (
          <Group key={group.id} group={group} />
        ))}
        {looseRemarks.length > 0 && (
          <section class="stack change-group">
            <h2>Your other points</h2>
            {looseRemarks.map((item) => (
              <LooseRemark key={item.id} item={item} />
            ))}
          </section>
        )}
        <AddedItems />
        <Decision
          noun={areFiles ? 'file' : 'part'}
          notice={(unmarked) => <EditedFiles edited={edited} unmarked={unmarked} />}
        />
      </Frame>
    </LookContext.Provider>
  );
}

function Heading() {
  const { review } = usePage();
  const { kept, round } = useChange();
  const leftOut = (kept.compared.leftOut ?? []).filter((path) => path !== VERDICT_FOLDER).map(printable);
  const total = (kind: 'added' | 'removed') => kept.files.reduce((sum, file) => sum + file[kind], 0);
  return (
    <div class="stack heading">
      <h1 dir="auto" tabIndex={-1} data-first>
        <Title text={review.title} />
      </h1>
      <p class="muted">
        {round > 1 && `Round ${round} · `}
        {kept.compared.label} · {count(kept.files.length, 'file')}{' '}
        <Counts added={total('added')} removed={total('removed')} />
      </p>
      <p class="muted small">
        {kept.plan &&
          'Each file stands under the step that names it. This matches paths, and does not judge the code. '}
        {leftOut.length > 0 && `Left out, as this review’s own: ${series(leftOut, 'and')}. `}
        Click a line’s number to comment on it, or drag over several.
      </p>
    </div>
  );
}
