import { compile, type Lines } from './lines.ts';
import type { Primitive } from './schema.ts';

/** The hints may wrap onto a second line. */
const LAST_LINES = 2;
/** In a narrow terminal an overlay shrinks, to leave this many columns on each side. */
const LEAST_MARGIN = 2;

export interface HintedMenu {
  /** The screen down to the hints, without what lies beside an overlay. */
  lines: Lines;
  isOverlay: boolean;
}

/** Finds an open menu by the line below it that names its keys. */
export function hintedMenuFinder({ regex, flags = 'i', overlayWidth }: NonNullable<Primitive<'modal'>['keyHints']>) {
  const hints = compile(regex, flags);
  const lastHintsIn = (lines: Lines) => lines.findLastIndex((line) => hints.test(line));

  return (screen: Lines): HintedMenu | undefined => {
    const last = lastHintsIn(screen);
    if (last >= Math.max(0, screen.length - LAST_LINES)) return { lines: screen.slice(0, last), isOverlay: false };
    if (!overlayWidth) return undefined;
    const middle = middleOf(screen, overlayWidth);
    const end = lastHintsIn(middle);
    if (end < 0) return undefined;
    // A word that touches the left edge is of the conversation above.
    const start = middle.slice(0, end).findLastIndex((line) => /^.?[\p{L}\p{N}]/u.test(line)) + 1;
    return { lines: middle.slice(start, end), isOverlay: true };
  };
}

/** Only a rule across the screen tells how wide the terminal is. */
function middleOf(screen: Lines, width: number): Lines {
  const rule = screen.findLast((line) => /^─+$/.test(line));
  if (!rule) return [];
  const left = Math.max(LEAST_MARGIN, Math.floor((rule.length - width) / 2));
  const right = Math.min(left + width, rule.length - LEAST_MARGIN);
  return screen.map((line) => line.slice(left, right).trimEnd());
}
