import { memoize } from '../../core/base/collections.ts';
import { type ItemPast, type ItemState, sinceLastTime } from '../../core/features/view/since.ts';
import type { ReviewView } from '../../core/features/view/view.ts';
import { usePage } from '../state/page.ts';
import type { IconName } from '../ui/Icon.tsx';

const sinceOf = memoize(({ earlier, review }: ReviewView) => review && sinceLastTime(earlier, review));

/** Undefined in a first round. */
export function useSince() {
  return sinceOf(usePage().lastGoodView);
}

/** In the order in which they matter to someone who has read the round before. */
export const STATES: Record<ItemState, { label: string; icon: IconName }> = {
  changed: { label: 'Changed after your note', icon: 'edit' },
  added: { label: 'Added by you', icon: 'person' },
  open: { label: 'Still open', icon: 'circleLarge' },
  again: { label: 'Asked again', icon: 'debugRestart' },
  new: { label: 'New', icon: 'add' },
};

export function stateLabel({ state, said }: ItemPast): string {
  const hasNote = said.some(({ words }) => words.length > 0);
  return state === 'changed' && !hasNote ? 'Changed after your answer' : STATES[state].label;
}
