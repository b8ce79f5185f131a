import { count } from '../../core/base/text/words.ts';
import type { LineSide } from '../../core/meaning/change.ts';
import type { Run } from '../text/code-lines.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { withChangedWords } from './changed-words.ts';
import { colouredLine } from './colours.ts';
import { type Comparison, lineEndOf, linesOn, takesComments } from './comparison.ts';
import { isIn, type LineRow, type Span } from './rows.ts';

interface DiffRowProps {
  row: LineRow;
  comparison: Comparison;
  isSplit: boolean;
  picked: Span | undefined;
  commented: Span[];
}

/** Numbers and signs are drawn by the style sheet, so that copied lines are only the code. */
export function DiffRow({ row, comparison, isSplit, picked, commented }: DiffRowProps) {
  function half(side: LineSide, numbered: LineSide[]) {
    const number = row[side];
    if (number === undefined) return <div class="line" data-blank />;
    const isHere = (span: Span) => numbered.includes(span.side) && isIn(row, span);
    const takesComment = takesComments(comparison, side);
    const end = row.pair && lineEndOf(comparison, side, number);
    return (
      <div
        class="line"
        data-side={side}
        data-old={numbered.includes('old') ? row.old : undefined}
        data-new={numbered.includes('new') ? row.new : undefined}
        data-changed={!!row.pair || undefined}
        data-picked={(picked && isHere(picked)) || undefined}
        data-commented={commented.some(isHere) || undefined}
      >
        <span
          class="gutter"
          data-takes-comment={takesComment || undefined}
          title={takesComment ? 'Comment here. Drag for several lines.' : 'Show the whole change to comment here.'}
        >
          {numbered.map((one) => (
            <span key={one} data-number={row[one]} />
          ))}
        </span>
        <span class="code" data-end={end}>
          {codeOf(comparison, row, side)}
        </span>
      </div>
    );
  }

  if (!isSplit) return half(row.new === undefined ? 'old' : 'new', ['old', 'new']);
  return (
    <div class="halves">
      {half('old', ['old'])}
      {half('new', ['new'])}
    </div>
  );
}

function codeOf(comparison: Comparison, row: LineRow, side: LineSide) {
  const runs = colouredLine(comparison.path, linesOn(comparison, side), (row[side] as number) - 1);
  const [was, now] = (['old', 'new'] as const).map((one) => linesOn(comparison, one)[(row.pair?.[one] ?? 0) - 1]);
  if (was === undefined || now === undefined) return drawn(runs);
  const stretches = withChangedWords(runs, { old: was, new: now }, side);
  return stretches.map((stretch) => (stretch.isMarked ? <mark>{drawn(stretch.runs)}</mark> : drawn(stretch.runs)));
}

/** Characters that cannot be seen, or that turn the text around so that it reads as other code. */
const UNSEEN = /((?!\t)[\p{Cc}\u200b\u2028-\u202e\u2066-\u2069\ufeff])/u;

function drawn(runs: Run[]) {
  const named = (character: string) => `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  return runs.map(({ text, scope }) => {
    const pieces = text.split(UNSEEN).map((piece, index) => (index % 2 ? <span data-unseen={named(piece)} /> : piece));
    return scope ? <span class={scope}>{pieces}</span> : pieces;
  });
}

/** How many lines one click unfolds. */
const STEP = 20;

export function GapRow({ hidden, lines, onShow }: { hidden: Span; lines: string[]; onShow(span: Span): void }) {
  const { from, to } = hidden;
  const isLong = to - from >= STEP;
  // As in git, the last line at the margin mostly names the function that the next lines are in.
  const heading = to < lines.length && lines.slice(from - 1, to).findLast((line) => /^[\p{L}_$]/u.test(line));
  const showFirst = () => onShow({ ...hidden, to: from + STEP - 1 });
  const showLast = () => onShow({ ...hidden, from: to - STEP + 1 });
  return (
    <div class="gap">
      {isLong && from > 1 && (
        <ToolButton iconOnly icon="foldDown" label={`Show the next ${STEP} lines`} onClick={showFirst} />
      )}
      {isLong && to < lines.length && (
        <ToolButton iconOnly icon="foldUp" label={`Show the ${STEP} lines before`} onClick={showLast} />
      )}
      <ToolButton icon="unfold" label={`Show ${count(to - from + 1, 'line')}`} onClick={() => onShow(hidden)} />
      {heading && <span>{heading.slice(0, 200)}</span>}
    </div>
  );
}
