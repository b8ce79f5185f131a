import './diff.css';
import { Fragment } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeLines } from '../../core/meaning/answers/places.ts';
import type { Edit } from '../../core/meaning/change.ts';
import { type Comparison, editsBeyondWhitespace, linesOn, takesComments } from './comparison.ts';
import { DiffRow, GapRow } from './DiffRow.tsx';
import { LineComments } from './LineComments.tsx';
import type { LineThread, LineThreads } from './line-threads.ts';
import { type Pick, spanOf, usePicking } from './picking.ts';
import { CONTEXT, isIn, isLine, type Row, rowsOf, type Span } from './rows.ts';
import { useNear } from './use-near.ts';

/** So many rows are drawn at a time. */
const CHUNK = 20;

interface DiffProps {
  comparison: Comparison;
  threads: LineThreads;
  isSplit: boolean;
  hidesWhitespace: boolean;
}

/** The lines of one file, with their comments. It is one tab stop, and the arrow keys move within it. */
export function Diff({ comparison, threads, isSplit, hidesWhitespace }: DiffProps) {
  const element = useRef<HTMLDivElement>(null);
  const [unfolded, setUnfolded] = useState<Span[]>([]);
  const { length } = linesOn(comparison, 'new');
  const edits = useMemo(
    () => (hidesWhitespace ? editsBeyondWhitespace(comparison) : comparison.edits),
    [comparison, hidesWhitespace],
  );
  const placed = useMemo(() => threads.all.filter((thread) => hasPlace(comparison, thread)), [comparison, threads.all]);
  const rows = useMemo(() => {
    const wanted = [...unfolded, ...placed.map(linesAround)];
    return rowsOf({ edits, length, isSplit, wanted });
  }, [edits, length, isSplit, unfolded, placed]);
  const chunks = useMemo(() => chunksOf(rows), [rows]);
  const { pick, onMouseDown, onKeyDown } = usePicking({ rows, comparison, isSplit, begin: threads.begin });

  useLayoutEffect(() => {
    const diff = element.current;
    if (!pick || !diff?.matches(':focus-visible')) return;
    diff.querySelector(`[data-${pick.side}="${pick.head}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [pick]);

  function show(span: Span) {
    setUnfolded((spans) => [...spans, span]);
    element.current?.focus({ preventScroll: true });
  }

  const digits = String(Math.max(length, linesOn(comparison, 'old').length)).length;
  const shared = { comparison, threads, placed, isSplit, pick, onShow: show };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
    <div
      class="diff"
      role="group"
      aria-label={`Lines of ${comparison.path}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys pick lines here
      tabIndex={0}
      dir="ltr"
      ref={element}
      style={{ '--digits': Math.max(2, digits) }}
      onMouseDown={onMouseDown}
      onKeyDown={onKeyDown}
    >
      <LineComments shown={threads.all.filter((thread) => !placed.includes(thread))} threads={threads} />
      {sizeOf(edits) < sizeOf(comparison.edits) && (
        <p class="no-lines muted">
          {edits.length === 0 ? 'Only whitespace has changed.' : 'Whitespace has changed here too, and is hidden.'}
        </p>
      )}
      {chunks.map((chunk, index) => (
        <Chunk key={index} rows={chunk} {...shared} />
      ))}
      <p class="unseen" aria-live="polite">
        {pick && describePick(comparison, pick)}
      </p>
    </div>
  );
}

const sizeOf = (edits: readonly Edit[]) => edits.reduce((sum, [, removed, , added]) => sum + removed + added, 0);

function hasPlace(comparison: Comparison, { target: { lines } }: LineThread): boolean {
  return takesComments(comparison, lines.side) && lines.to <= linesOn(comparison, lines.side).length;
}

/** A comment of this round is begun on lines that are shown, and these must not move under the pointer. */
function linesAround({ target: { lines }, item }: LineThread): Span {
  return item ? { side: lines.side, from: lines.from - CONTEXT, to: lines.to + CONTEXT } : lines;
}

function describePick(comparison: Comparison, pick: Pick): string {
  const lines = describeLines({ path: comparison.path, ...spanOf(pick) });
  return `${pick.side} ${lines}: ${linesOn(comparison, pick.side)[pick.head - 1]}`;
}

function chunksOf(rows: Row[]): Row[][] {
  const length = Math.ceil(rows.length / CHUNK);
  return Array.from({ length }, (_, index) => rows.slice(index * CHUNK, (index + 1) * CHUNK));
}

interface ChunkProps extends Omit<DiffProps, 'hidesWhitespace'> {
  rows: Row[];
  placed: LineThread[];
  pick: Pick | undefined;
  onShow(span: Span): void;
}

/** Until it comes near the window it is plain text of about its height, which the browser's search can find. */
function Chunk({ rows, comparison, threads, placed, isSplit, pick, onShow }: ChunkProps) {
  const element = useRef<HTMLDivElement>(null);
  const lines = rows.filter(isLine);
  const threadsAt = (row: Row) => placed.filter(({ target: { lines } }) => isLine(row) && row[lines.side] === lines.to);
  const hasThreads = rows.some((row) => threadsAt(row).length > 0);
  const ownPick = pick && lines.some((row) => isIn(row, spanOf(pick))) ? pick : undefined;
  const isDrawn = useNear(element, hasThreads || !!ownPick);

  const content = useMemo(() => {
    const [older, newer] = [linesOn(comparison, 'old'), linesOn(comparison, 'new')];
    if (!isDrawn) return lines.map((row) => (row.new ? newer[row.new - 1] : older[(row.old ?? 0) - 1])).join('\n');
    const commented = placed.flatMap(({ target, isGone }) => (isGone ? [] : target.lines));
    const shared = { comparison, isSplit, commented, picked: ownPick && spanOf(ownPick) };
    return rows.map((row) =>
      isLine(row) ? (
        <Fragment key={`${row.old} ${row.new}`}>
          <DiffRow row={row} {...shared} />
          <LineComments isAtLines shown={threadsAt(row)} threads={threads} />
        </Fragment>
      ) : (
        <GapRow key={row.hidden.from} hidden={row.hidden} lines={newer} onShow={onShow} />
      ),
    );
  }, [rows, comparison, placed, isDrawn, ownPick, hasThreads && threads]);
  return (
    <div class="chunk" ref={element} data-plain={!isDrawn || undefined} style={{ '--rows': rows.length }}>
      {content}
    </div>
  );
}
