// Picking lines of a diff to comment on, by mouse and by keyboard.
import { useState } from 'preact/hooks';
import type { LineSide } from '../../core/meaning/change.ts';
import type { Intent } from '../comments/scopes.ts';
import { keyOf } from '../state/key-press.ts';
import { type Comparison, takesComments } from './comparison.ts';
import { isLine, type LineRow, type Row, type Span } from './rows.ts';

/** From the line where it began to the one where it has got to. */
export interface Pick {
  side: LineSide;
  anchor: number;
  head: number;
}

export function spanOf({ side, anchor, head }: Pick): Span {
  return { side, from: Math.min(anchor, head), to: Math.max(anchor, head) };
}

const OTHER = { old: 'new', new: 'old' } as const;

interface Picking {
  rows: Row[];
  comparison: Comparison;
  isSplit: boolean;
  begin(span: Span, intent: Intent): void;
}

export function usePicking({ rows, comparison, isSplit, begin }: Picking) {
  const [state, setState] = useState<{ pick?: Pick; of?: Comparison }>({});
  const pick = state.of === comparison ? state.pick : undefined;
  const setPick = (next: Pick | undefined) => setState({ pick: next, of: comparison });

  function pickIn(row: LineRow | undefined, wanted: LineSide): Pick | undefined {
    const side = [wanted, OTHER[wanted]].find((one) => row?.[one] && takesComments(comparison, one));
    const number = side && row?.[side];
    return side && number ? { side, anchor: number, head: number } : undefined;
  }

  function pickAt(node: EventTarget | null | undefined, wanted?: LineSide): Pick | undefined {
    const element = node instanceof Text ? node.parentElement : (node as Element | null);
    const { dataset } = element?.closest<HTMLElement>('.line[data-side]') ?? {};
    const row = dataset && { old: Number(dataset.old), new: Number(dataset.new) };
    return pickIn(row, wanted ?? (dataset?.side as LineSide));
  }

  /** A range keeps to one side, so it passes over the lines that only the other has. */
  function extended(from: Pick, node: EventTarget | null | undefined): Pick {
    const to = pickAt(node, from.side);
    return to?.side === from.side ? { ...from, head: to.head } : from;
  }

  function onMouseDown(event: MouseEvent) {
    const diff = event.currentTarget as HTMLElement;
    const pressed = event.button === 0 && pickAt(event.target);
    if (!pressed) return;
    if (!(event.target as Element).closest('.gutter')) {
      diff.dataset.selecting = pressed.side;
      return setPick(pressed);
    }
    event.preventDefault();
    const canExtend = event.shiftKey && pick && pickAt(event.target, pick.side)?.side === pick.side;
    let dragged = canExtend ? extended(pick, event.target) : pressed;
    setPick(dragged);
    diff.focus({ preventScroll: true });
    const dragging = new AbortController();
    const drag = ({ target }: MouseEvent) => {
      dragged = extended(dragged, target);
      setPick(dragged);
    };
    const release = () => {
      dragging.abort();
      begin(spanOf(dragged), 'comment');
    };
    diff.addEventListener('mouseover', drag, { signal: dragging.signal });
    addEventListener('mouseup', release, { signal: dragging.signal });
  }

  function onKeyDown(event: KeyboardEvent) {
    const diff = event.currentTarget as HTMLElement;
    if (event.target !== diff || event.ctrlKey || event.metaKey || event.altKey) return;
    const lines = rows.filter(isLine);
    const at = pick ? lines.findIndex((row) => row[pick.side] === pick.head) : -1;
    const side = (isSplit && pick?.side) || 'new';
    const beyond = (step: number, among = lines) =>
      step > 0 ? among.slice(at + 1) : among.slice(0, Math.max(0, at)).reverse();
    const opensEdit = (row: LineRow, index: number) => {
      const before = lines[index - 1];
      return !!row.pair && !!pickIn(row, side) && !(before?.pair && pickIn(before, side));
    };
    const editAt = (step: number) => {
      const openings = new Set(lines.filter(opensEdit));
      return pickIn(
        beyond(step).find((row) => openings.has(row)),
        side,
      );
    };
    function lineAt(step: number): Pick | undefined {
      if (!pick || !event.shiftKey) {
        const next = beyond(step).find((row) => pickIn(row, side));
        return (!pick && editAt(1)) || pickIn(next, side);
      }
      const head = beyond(step).find((row) => row[pick.side])?.[pick.side];
      return head ? { ...pick, head } : undefined;
    }
    function comment(intent: Intent) {
      const selection = getSelection();
      const isSelected = selection && !selection.isCollapsed && diff.contains(selection.anchorNode);
      const start = isSelected && pickAt(selection.anchorNode);
      const picked = start ? extended(start, selection.focusNode) : (pick ?? lineAt(1));
      if (!picked || event.repeat) return undefined;
      selection?.removeAllRanges();
      begin(spanOf(picked), picked.side === 'new' ? intent : 'comment');
      return picked;
    }

    const commands: Record<string, () => Pick | undefined> = {
      arrowdown: () => lineAt(1),
      arrowup: () => lineAt(-1),
      arrowleft: () => pickIn(lines[at], 'old'),
      arrowright: () => pickIn(lines[at], 'new'),
      '.': () => editAt(1),
      ',': () => editAt(-1),
      c: () => comment('comment'),
      enter: () => comment('comment'),
      s: () => comment('suggest'),
    };
    const command = commands[keyOf(event)];
    if (!command) return;
    event.preventDefault();
    setPick(command() ?? pick);
  }

  return { pick, onMouseDown, onKeyDown };
}
