import './outline.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import type { Tone } from '../../core/schema/types.ts';
import { Icon, type IconName, TONE_ICONS } from './Icon.tsx';
import { Title } from './Title.tsx';

/** A tone stands for an answer that has it. `answered` is one without a tone. */
export type OutlineState = Tone | 'answered' | 'remarked' | 'open';

export interface OutlineEntry {
  id: string;
  title: string;
  /** From 0. */
  depth: number;
  /** Absent for a heading that asks nothing. */
  state?: OutlineState;
  /** The state in words, where there are better ones than "Answered". */
  stateLabel?: string;
  /** Stands at the end of its row, and in words after its title. */
  aside?: { shown: ComponentChildren; words: string };
}

interface OutlineProps {
  entries: readonly OutlineEntry[];
  /** The id of the entry that the reader is at. */
  current: string | undefined;
  onPick(id: string): void;
}

const ICONS: Record<OutlineState, IconName> = {
  ...TONE_ICONS,
  answered: 'check',
  remarked: 'comment',
  open: 'circleLarge',
};

const LABELS: Partial<Record<OutlineState, string>> = {
  open: 'Unanswered',
  remarked: 'Remarked on, without a verdict',
};

/** Deeper entries are indented no further, so that their titles keep some room. */
const DEEPEST = 4;

/** A list of places that scrolls by itself. It is one tab stop, and the arrow keys move within it. */
export function Outline({ entries, current, onPick }: OutlineProps) {
  const list = useRef<HTMLElement>(null);
  const tabStop = entries.find(({ id }) => id === current) ?? entries[0];
  useEffect(() => {
    if (list.current) keepCurrentInSight(list.current);
  }, [current]);
  return (
    <nav class="outline" aria-label="Outline" ref={list} onKeyDown={moveFocus}>
      <ol>
        {entries.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            isCurrent={entry.id === current}
            isTabStop={entry === tabStop}
            onPick={onPick}
          />
        ))}
      </ol>
    </nav>
  );
}

interface EntryProps extends Pick<OutlineProps, 'onPick'> {
  entry: OutlineEntry;
  isCurrent: boolean;
  isTabStop: boolean;
}

/** Scrolling past an entry redraws two of them, and not hundreds. */
function Entry({ entry, isCurrent, isTabStop, onPick }: EntryProps) {
  const latest = useRef(onPick);
  latest.current = onPick;
  return useMemo(() => {
    const { id, title, depth, state, aside } = entry;
    const label = state && (entry.stateLabel ?? LABELS[state] ?? 'Answered');
    const words = [withoutBackticks(title), aside?.words].filter(Boolean).join(' ');
    const name = [words, label].filter(Boolean).join(': ');
    return (
      <li>
        <button
          type="button"
          style={{ '--depth': Math.min(depth, DEEPEST) }}
          title={name}
          aria-label={name}
          aria-current={isCurrent ? 'location' : undefined}
          tabIndex={isTabStop ? 0 : -1}
          data-depth={depth}
          data-tone={state}
          onClick={() => latest.current(id)}
        >
          {state && <Icon name={ICONS[state]} />}
          <span dir="auto">
            <Title text={title} />
          </span>
          {aside && <> {aside.shown}</>}
        </button>
      </li>
    );
  }, [entry, isCurrent, isTabStop]);
}

/** `scrollIntoView` would scroll the page too. */
function keepCurrentInSight(list: HTMLElement): void {
  const entry = list.querySelector('[aria-current]')?.getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  if (!entry || (entry.top >= frame.top && entry.bottom <= frame.bottom)) return;
  list.scrollTop += entry.top - frame.top - frame.height / 2;
}

function moveFocus(event: KeyboardEvent): void {
  const buttons = Array.from((event.currentTarget as Element).querySelectorAll('button'));
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  const targets: Record<string, number> = {
    ArrowUp: Math.max(index - 1, 0),
    ArrowDown: index + 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  buttons.at(target)?.focus();
}
