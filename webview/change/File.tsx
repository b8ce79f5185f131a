import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { own } from '../../core/base/collections.ts';
import { printable } from '../../core/base/text/words.ts';
import { factsOf, type ReviewedFile } from '../../core/meaning/change.ts';
import { AGREE } from '../../core/meaning/plan.ts';
import { useCardState, usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Icon } from '../ui/Icon.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { Counts } from './Counts.tsx';
import { comparisonOf, lineEndChangeIn } from './comparison.ts';
import { Diff } from './Diff.tsx';
import { LineComments } from './LineComments.tsx';
import { type LineThreads, useLineThreads } from './line-threads.ts';
import { NoLines, Pictures } from './NoLines.tsx';
import { type ShownPart, useChange } from './shown-change.ts';
import { useChoice } from './use-choice.ts';
import { useLook } from './use-look.ts';

interface FileProps {
  part: ShownPart;
  file: ReviewedFile;
  /** Whether its part is agreed, now or in an earlier round. */
  isDone: boolean;
  /** Where the file is a part by itself: its badges and its buttons, and what was said about it. */
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

export function File({ part, file, isDone, marks, children }: FileProps) {
  const { host, uri } = usePage();
  const { kept } = useChange();
  const { path, lastLook } = file;
  const look = useLook();
  const threads = useLineThreads(part, file);
  const [isOpen, setOpen] = useChoice(!isDone && (!file.folded || part.remarks.length > 0), isDone);
  const [isWhole, setWhole] = useChoice(look.isWhole);
  const comparison = useMemo(() => comparisonOf(file, isWhole), [file, isWhole]);
  const facts = [...factsOf(file), lineEndChangeIn(comparison)].filter(Boolean).join(' · ');
  const Heading = part.kind === 'file' ? 'h3' : 'h4';
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const hasPicture = comparison.old?.picture ?? comparison.new?.picture;
  const hasLines = comparison.edits.length > 0;
  const openDiff = () => host.post({ type: 'openDiff', uri, path });

  return (
    <div class="file" data-path={path} tabIndex={part.kind === 'file' ? undefined : -1}>
      <div class="file-head">
        <Heading>
          <button type="button" class="file-name" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Icon name="chevronRight" />
            <span dir="ltr">
              <span class="muted">{printable(folder)}</span>
              {printable(path.slice(folder.length))}
            </span>
          </button>
        </Heading>
        <Counts added={file.added} removed={file.removed} />
        {facts && <span class="muted small">{printable(facts)}</span>}
        {kept.plan && part.kind === 'notes' && !file.step && <Badge tone="caution">Not in the plan</Badge>}
        <div class="row push">
          {host.can.openDiff && <ToolButton iconOnly icon="diff" label="Open in the diff view" onClick={openDiff} />}
          {marks}
        </div>
      </div>
      {children}
      {isOpen && lastLook && (
        <p class="last-look small">
          {isWhole ? 'This is the whole change.' : 'This is what changed since your last look.'}{' '}
          <button type="button" class="link" onClick={() => setWhole(!isWhole)}>
            {isWhole ? 'Show only what changed since' : 'Show the whole change'}
          </button>
        </p>
      )}
      {isOpen && hasPicture && <Pictures comparison={comparison} />}
      {isOpen && !hasPicture && !hasLines && <NoLines file={file} comparison={comparison} />}
      {isOpen && hasLines ? (
        <Diff
          comparison={comparison}
          threads={threads}
          isSplit={look.isSplit && !!comparison.old && !!comparison.new}
          hidesWhitespace={look.hidesWhitespace}
        />
      ) : (
        <OpenComments threads={threads} />
      )}
    </div>
  );
}

/** Folding a file hides its lines, but nothing that will be sent or is still to be answered. */
function OpenComments({ threads }: { threads: LineThreads }) {
  const open = useCardState(({ verdicts }) =>
    threads.all.filter(({ item }) => !item || own(verdicts, item.id) !== AGREE),
  );
  return <LineComments shown={open} threads={threads} />;
}
