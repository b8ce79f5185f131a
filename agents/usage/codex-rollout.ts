import {
  type Call,
  type CallsById,
  combine,
  type Entry,
  isSince,
  isZero,
  membersOf,
  NO_TOKENS,
  record,
  type Tokens,
  textOf,
  tokensOf,
} from './calls.ts';

/** Codex counts cached tokens inside its input, and reasoning inside its output. */
function disjointTokens(value: unknown): Tokens | undefined {
  const usage = membersOf(value);
  const written = tokensOf({
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cached_input_tokens ?? 0,
    cacheWrite: usage.cache_write_input_tokens ?? 0,
  });
  return written && tokensOf({ ...written, input: written.input - written.cacheRead - written.cacheWrite });
}

/** A rollout may tell of one call twice: in a record, and as a step in a running total. Only one kind is used. */
export class Rollout {
  private meta?: Entry;
  private readonly records: CallsById = new Map();
  private readonly steps: Call[] = [];
  /** Absent while the total goes on from an unknown one, in another rollout. */
  private total?: Tokens = NO_TOKENS;
  private model?: string;
  private hasTurn = false;
  private hasParentRecords = false;
  /** The last call of the turns that ended before records began, as in a session resumed by a newer Codex. */
  private lastUnrecorded?: Call;

  get id(): string | undefined {
    return textOf(this.meta?.id);
  }

  /** Whether it goes on from an earlier rollout of the same thread. */
  get isRewound(): boolean {
    const base = this.meta?.history_base;
    return Boolean(base) && (!this.meta?.forked_from_id || membersOf(base).thread_id === this.id);
  }

  /** A sub-agent's rollout may begin with a copy of its parent's, and says where that ends. */
  isCopy(entry: Entry): boolean {
    return Number(entry.ordinal) < Number(this.meta?.subagent_history_start_ordinal ?? 0);
  }

  add(entry: Entry, time: number | undefined): void {
    const payload = membersOf(entry.payload);
    if (entry.type === 'session_meta' && !this.meta) {
      this.meta = payload;
      if (payload.history_base) this.total = undefined;
    } else if (entry.type === 'turn_context') {
      this.model = textOf(payload.model);
      this.hasTurn = true;
      if (!this.hasRecords) this.lastUnrecorded = this.steps.at(-1);
    } else if (entry.type === 'token_usage_record' && !this.isCopy(entry)) {
      this.addRecord(payload, time);
    } else if (entry.type === 'event_msg' && payload.type === 'token_count') {
      const info = membersOf(payload.info);
      if (!info.total_token_usage) return;
      const isInherited = this.isCopy(entry) || (this.meta?.history_base && !this.hasTurn);
      if (isInherited) this.total = disjointTokens(info.total_token_usage);
      else this.addStep(info, time);
    }
  }

  private get hasRecords(): boolean {
    return this.records.size > 0 || this.hasParentRecords;
  }

  private addRecord(payload: Entry, time: number | undefined): void {
    if (this.meta?.forked_from_id && payload.thread_id && payload.thread_id !== this.id) {
      this.hasParentRecords = true;
      this.lastUnrecorded = undefined;
      return;
    }
    const model = textOf(payload.model) ?? this.model;
    record(this.records, payload.response_id, { time, model, tokens: disjointTokens(payload.usage) });
  }

  private addStep(info: Entry, time: number | undefined): void {
    const [before, total] = [this.total, disjointTokens(info.total_token_usage)];
    this.total = total ?? before;
    const tokens = before ? total && riseOf(total, before) : disjointTokens(info.last_token_usage);
    if (!tokens || !isZero(tokens)) this.steps.push({ time, model: this.model, tokens });
  }

  calls(): CallsById {
    return this.hasRecords ? this.records : new Map(this.steps.map((step) => [Symbol(), step]));
  }

  doubts(since: number): string[] {
    const { forked_from_id: parent, history_base: base, subagent_history_start_ordinal: start } = this.meta ?? {};
    const doubts: string[] = [];
    const hasCalls = [...this.calls().values()].some(({ time }) => isSince(since, time));
    if (hasCalls && parent && !base && typeof start !== 'number' && !this.hasParentRecords) {
      doubts.push("A fork's log replays its parent's calls among its own.");
    }
    if (this.hasRecords && this.lastUnrecorded && isSince(since, this.lastUnrecorded.time)) {
      doubts.push('Turns from before the first usage record are not counted.');
    }
    return doubts;
  }
}

/** A total that fell has started again from zero. */
function riseOf(total: Tokens, before: Tokens): Tokens {
  return tokensOf(combine(total, before, (now, then) => now - then)) ?? total;
}
