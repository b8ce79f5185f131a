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

export type Watchable<State> = { readonly state: State; subscribe(listener: () => void): () => void };

/** A record whose members are watched one by one. A change to one is not even told to those who watch another. */
export class KeyedStore<Members extends object> {
  private readonly watched = new Map<keyof Members, Store<{ member?: unknown }>>();

  constructor(private members: Members) {}

  set(members: Members): void {
    const before = this.members;
    if (members === before) return;
    this.members = members;
    for (const key of Object.keys({ ...before, ...members }) as (keyof Members)[]) {
      if (before[key] !== members[key]) this.watched.get(key)?.set({ member: this.memberAt(key) });
    }
  }

  at<Key extends keyof Members>(key: Key): Watchable<{ member: Members[Key] }> {
    const store = this.watched.get(key) ?? new Store({ member: this.memberAt(key) });
    this.watched.set(key, store);
    return store as Watchable<{ member: Members[Key] }>;
  }

  private memberAt(key: keyof Members): unknown {
    return Object.hasOwn(this.members, key) ? this.members[key] : undefined;
  }
}

/** Redraws when the slice changes. A list or object counts as the same while its members are. */
export function useSlice<State, Slice>(store: Watchable<State>, select: (state: State) => Slice): Slice {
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
