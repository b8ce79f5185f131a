import { keyOf } from '../state/key-press.ts';
import type { Page } from '../state/page.ts';

/** How a kind of page goes from question to question. */
export interface Moves {
  toNeighbour(page: Page, step: 1 | -1): void;
  toNextOpen(page: Page): void;
}

/** Number keys answer the question that has the focus, and 0 clears it. J, K and N move, and ? lists the keys. */
export function onKey(page: Page, event: KeyboardEvent, moves: Moves, showKeys: () => void): void {
  const target = event.target as Element;
  const isTyping = event.isComposing || target.closest('input, textarea, select');
  // A diagram takes 0 to fit itself.
  if (event.defaultPrevented) return;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;

  const commands: Record<string, () => void> = {
    j: () => moves.toNeighbour(page, 1),
    k: () => moves.toNeighbour(page, -1),
    n: () => moves.toNextOpen(page),
    '?': showKeys,
  };
  const command = commands[keyOf(event)];
  if (command) {
    event.preventDefault();
    command();
  } else if (/^\d$/.test(event.key)) {
    const own = buttonsFor(target);
    const isPressed = (button: Element) => button.getAttribute('aria-pressed') === 'true';
    const wanted = (button: Element) => button.getAttribute('aria-keyshortcuts') === event.key && !isPressed(button);
    own.find(event.key === '0' ? isPressed : wanted)?.click();
  }
}

/** The verdict buttons of the nearest question. In a choice, the pick buttons, unless the focus is in an option's form. */
function buttonsFor(target: Element): HTMLElement[] {
  const question =
    target.closest('[data-answer]') ?? playedStepAt(target) ?? document.querySelector('.question [data-answer]');
  const choice = !target.closest('.zone, .entry') && question?.closest('.choice');
  if (choice) return Array.from(choice.querySelectorAll('.pick .answer'));
  const buttons = Array.from(question?.querySelectorAll<HTMLElement>('.verdicts .answer') ?? []);
  return buttons.filter((button) => button.closest('[data-answer]') === question && button.checkVisibility());
}

/** After a tap the focus is on the player's heading. Of several steps on offer, none is meant. */
function playedStepAt(target: Element): Element | undefined {
  const steps = target.closest('.player')?.querySelectorAll('.story > [data-answer]');
  return steps?.length === 1 ? steps[0] : undefined;
}
