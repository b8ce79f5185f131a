// The player's history, read against the review as it is now.
import type { StepItem } from '../../core/meaning/review.ts';
import type { Outcome } from '../../core/schema/types.ts';
import type { Move } from '../position.ts';
import { type Page, stepsOf } from './page.ts';

/** An outcome has no id. It is known by its label, or without one by where it leads. Its place only breaks a tie. */
function outcomeOf({ step }: StepItem, move: Move): number | undefined {
  const isMeant = ({ label, to }: Outcome) => (move.label ? label === move.label : !label || to === move.screen);
  const candidates = step.outcomes.flatMap((outcome, index) => (isMeant(outcome) ? index : []));
  return candidates.find((index) => index === move.outcome) ?? candidates[0];
}

export interface Scene {
  screen: string;
  /** The step and the outcome that led here. */
  taken?: { item: StepItem; outcome: number };
  /** The moves up to here. */
  trail: Move[];
}

/** Where the moves have led. A last move to a screen that the review has dropped is taken back. */
function sceneAfter(page: Page, trail: Move[]): Scene {
  const { screens = [], start = '' } = page.review.flow ?? {};
  const exists = (screen: string) => screens.some(({ id }) => id === screen);
  const move = trail.at(-1);
  if (!move) return { screen: exists(start) ? start : (screens[0]?.id ?? start), trail };

  const item = stepsOf(page).find(({ id }) => id === move.step);
  const outcome = item && outcomeOf(item, move);
  const taken = item && outcome !== undefined ? { item, outcome } : undefined;
  const destination = taken?.item.step.outcomes[taken.outcome]?.to;
  // While an id is retyped, the screen and the outcome disagree, and the one that exists is meant.
  const screen = [destination, move.screen].find((id) => id !== undefined && exists(id)) ?? destination;
  return screen === undefined ? sceneAfter(page, trail.slice(0, -1)) : { screen, taken, trail };
}

/** The same, after a jump to a screen. A jump to the screen that is shown adds nothing. */
export function sceneAt(page: Page, trail: Move[], screen: string | undefined): Scene {
  const scene = sceneAfter(page, trail);
  return screen === undefined || screen === scene.screen ? scene : sceneAfter(page, [...scene.trail, { screen }]);
}
