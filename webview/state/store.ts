import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';

/** State that components watch a slice of, so that a keystroke redraws one note and not a thousand items. */
export class Store<State extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  set(change: Partial<State>): void {
    const state = { ...this.state, ...change };
    if (isSame(this.state, state)) return;
    this.state = state;
    for (const listener of this.listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** Redraws when the slice changes. A list or object counts as the same while its members are. */
export function useSlice<State extends object, Slice>(store: Store<State>, select: (state: State) => Slice): Slice {
  const [, redraw] = useReducer((times: number, _: undefined) => times + 1, 0);
  const slice = select(store.state);
  const drawn = useRef({ slice, select });
  drawn.current = { slice, select };
  useLayoutEffect(() => {
    const compare = () => {
      if (!isSame(drawn.current.slice, drawn.current.select(store.state))) redraw(undefined);
    };
    compare();
    return store.subscribe(compare);
  }, [store]);
  return slice;
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || a instanceof Map) return false;
  const members = Object.entries(a);
  return members.length === Object.keys(b).length && members.every(([key, value]) => value === Reflect.get(b, key));
}
