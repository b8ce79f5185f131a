// A scope is an element whose words take comments: an item's text, the brief or a screen.
import { anchorOf, quoteOf } from '../../core/base/text/anchor.ts';
import { isBlank } from '../../core/base/text/words.ts';
import type { Target } from '../../core/meaning/answers/places.ts';
import { textAround } from './page-text.ts';

export type Intent = 'comment' | 'suggest' | 'strike';
export type Begin = (target: Target, intent: Intent) => void;

export const scopes = new WeakMap<Element, Begin>();

/** Words that a comment can be begun on. */
export interface Passage {
  range: Range;
  quote: string;
  begin(intent: Intent): void;
}

/** A range that runs through several scopes is a passage of the first that it has words of. */
function passageAt(whole: Range): Passage | undefined {
  const { commonAncestorContainer: common } = whole;
  const around = common instanceof Element ? common : common.parentElement;
  if (!around || around.closest('[data-chrome]')) return undefined;
  const outer = around.closest('.commentable');
  const touched = [...around.querySelectorAll('.commentable')].filter((scope) => whole.intersectsNode(scope));
  for (const scope of outer ? [outer] : touched) {
    const begin = scopes.get(scope);
    const parts = textAround(scope, whole);
    if (!begin || isBlank(parts[1])) continue;
    return {
      range: clamped(whole, scope),
      quote: quoteOf(parts[1]),
      begin: (intent) => begin(anchorOf(...parts), intent),
    };
  }
  return undefined;
}

function clamped(whole: Range, scope: Element): Range {
  const range = whole.cloneRange();
  if (!scope.contains(range.startContainer)) range.setStart(scope, 0);
  if (!scope.contains(range.endContainer)) range.setEnd(scope, scope.childNodes.length);
  return range;
}

export function selectedPassage(): Passage | undefined {
  const selection = getSelection();
  return selection && !selection.isCollapsed ? passageAt(selection.getRangeAt(0)) : undefined;
}

export function passageOf(element: Element): Passage | undefined {
  const range = new Range();
  range.selectNodeContents(element);
  return passageAt(range);
}
