import { count } from '../../core/toolkit.ts';
import {
  type Call,
  type CallsById,
  type Entry,
  type EntryReader,
  ifAny,
  isSince,
  membersOf,
  type Session,
  textOf,
} from './calls.ts';
import { Rollout } from './codex-rollout.ts';
import { Subagents } from './subagents.ts';

export class CodexSession implements Session {
  readonly host = 'Codex';
  private readonly rollouts: Rollout[] = [];
  private readonly subagents = new Subagents();
  /** When each compaction was, by the response that wrote its summary. */
  private readonly compactions = new Map<string, number | undefined>();

  nextLog(): EntryReader {
    const rollout = new Rollout();
    this.rollouts.push(rollout);
    return (entry, time) => {
      rollout.add(entry, time);
      if (rollout.id) this.subagents.read.add(rollout.id);
      if (!rollout.isCopy(entry)) this.noteWorkElsewhere(entry, time);
    };
  }

  private noteWorkElsewhere(entry: Entry, time: number | undefined): void {
    const payload = membersOf(entry.payload);
    const item = membersOf(payload.item);
    // Other kinds of activity also name a thread's parent or siblings.
    const isOwnSubagent = item.type === 'SubAgentActivity' && (item.kind === 'started' || item.kind === 'completed');
    if (isOwnSubagent) this.subagents.named.set(String(item.agent_thread_id), time);
    const summary = entry.type === 'compacted' && textOf(payload.compaction_response_id);
    if (summary) this.compactions.set(summary, time);
  }

  /** A call that several rollouts hold counts as the first of them has it. */
  private callsById(): CallsById {
    const calls: CallsById = new Map();
    for (const [id, call] of this.rollouts.flatMap((rollout) => [...rollout.calls()])) {
      if (!calls.has(id)) calls.set(id, call);
    }
    return calls;
  }

  calls(): Call[] {
    return [...this.callsById().values()];
  }

  doubts(since: number): string[] {
    const calls = this.callsById();
    const uncounted = [...this.compactions].filter(([id, time]) => isSince(since, time) && !calls.has(id));
    const begun = new Set(this.rollouts.filter(({ isRewound }) => !isRewound).map(({ id }) => id));
    const lacksStart = this.rollouts.some(({ id }) => !begun.has(id));
    return [
      ...new Set(this.rollouts.flatMap((rollout) => rollout.doubts(since))),
      ...(lacksStart ? ['The session was rewound, and its rollout from before that was not found.'] : []),
      ...this.subagents.doubts(since),
      ...ifAny(uncounted.length, (amount) => `Left out: ${count(amount, 'compaction')} with no record of its call.`),
    ];
  }
}
