import type { InboxEntry } from '../../core/messages.ts';

const SHOWN = 10;
/** A fold of one or two would save no room. */
const LEAST_FOLDED = 3;

/** Keeps a group of the inbox short. A superseded report asks for attention, however old its chain is. */
export function newestOf<T extends Pick<InboxEntry, 'lastStepAt' | 'isSuperseded'>>(chains: readonly T[]) {
  if (chains.length < SHOWN + LEAST_FOLDED) return { shown: chains, older: [] };
  const newestFirst = chains.toSorted((a, b) => b.lastStepAt - a.lastStepAt);
  const isShown = (chain: T, index: number) => index < SHOWN || chain.isSuperseded;
  return { shown: newestFirst.filter(isShown), older: newestFirst.filter((chain, index) => !isShown(chain, index)) };
}
