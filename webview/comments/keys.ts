import { keyOf } from '../state/key-press.ts';
import { passageOf, selectedPassage } from './scopes.ts';
import { BLOCK } from './spots.ts';

/** C comments on the selection or on the block in focus. The full stop and the comma move between blocks. */
export function onCommentKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isTyping = event.isComposing || target.closest('input, textarea, select, dialog');
  if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;

  if (event.key === '.' || event.key === ',') {
    event.preventDefault();
    neighbourOf(target, event.key === '.')?.focus();
  } else if (keyOf(event) === 'c' && !event.repeat) {
    event.preventDefault();
    const block = target.closest(BLOCK) ?? target.closest('[data-answer]')?.querySelector(BLOCK);
    (selectedPassage() ?? (block && passageOf(block)))?.begin('comment');
  }
}

function neighbourOf(from: Element, isNext: boolean): HTMLElement | undefined {
  const blocks = [...document.querySelectorAll<HTMLElement>(BLOCK)].filter((block) => block.checkVisibility());
  // With nothing in focus, reading starts at the top of the window.
  if (from === document.body) return blocks.find((block) => block.getBoundingClientRect().top > 0);
  const side = isNext ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const beyond = blocks.filter((block) => !block.contains(from) && from.compareDocumentPosition(block) & side);
  return beyond.at(isNext ? 0 : -1);
}
