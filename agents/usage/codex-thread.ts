import { type Entry, membersOf, textOf } from './calls.ts';

/** What the first entry of a rollout says of its thread. A rewind starts another rollout for the same thread. */
export interface Thread {
  id: string | undefined;
  /** The thread that the person started. */
  session: string | undefined;
  parent: string | undefined;
  folder: string | undefined;
  isSubagent: boolean;
  /** The same for copies of one rollout, and different for each rollout of a thread. */
  key: string;
}

export function threadOf(entry: Entry): Thread | undefined {
  if (entry.type !== 'session_meta') return undefined;
  const meta = membersOf(entry.payload);
  const { subagent } = membersOf(meta.source);
  const parent = textOf(meta.parent_thread_id) ?? textOf(membersOf(membersOf(subagent).thread_spawn).parent_thread_id);
  return {
    id: textOf(meta.id),
    session: textOf(meta.session_id),
    parent,
    folder: textOf(meta.cwd),
    isSubagent: Boolean(parent || subagent) || meta.thread_source === 'subagent',
    key: JSON.stringify([meta.id, meta.history_base && entry.timestamp]),
  };
}

/** The ids of a thread and of its sub-agents, at any depth. */
export function familyOf(id: string, threads: readonly Thread[]): Set<string> {
  const family = new Set([id]);
  // A set's loop also visits what is added on the way.
  for (const member of family) {
    for (const thread of threads) {
      if (thread.id && thread.isSubagent && [thread.parent, thread.session].includes(member)) family.add(thread.id);
    }
  }
  return family;
}

/** The id of the session in which a thread works: its own, unless it is a sub-agent. */
export function sessionIdOf(id: string, threads: readonly Thread[]): string {
  const path = new Set([id]);
  for (const member of path) {
    const thread = threads.find((candidate) => candidate.id === member);
    const above = thread?.isSubagent && (thread.parent ?? thread.session);
    if (above) path.add(above);
  }
  return [...path].at(-1) ?? id;
}
