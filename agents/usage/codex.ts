import {
  type Call,
  type CallsById,
  combine,
  type Entry,
  type LogFormat,
  membersOf,
  NO_TOKENS,
  record,
  TOKEN_KINDS,
  type Tokens,
  textOf,
  tokensOf,
} from './calls.ts';

export function startsRollout(entry: Entry): boolean {
  return entry.type === 'session_meta';
}

/** The folder in which a rollout's session ran, from its first entry. */
export function folderOfRollout(first: Entry): string | undefined {
  return startsRollout(first) ? textOf(membersOf(first.payload).cwd) : undefined;
}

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
export class CodexLog implements LogFormat {
  readonly host = 'Codex';
  private readonly records: CallsById = new Map();
  private readonly steps: Call[] = [];
  private total = NO_TOKENS;
  private model?: string;
  private isFork = false;
  /** The last call of the turns that ended before records began, as in a session resumed by a newer Codex. */
  private lastUnrecorded?: Call;

  add(entry: Entry, time: number | undefined): void {
    const payload = membersOf(entry.payload);
    if (startsRollout(entry)) {
      this.isFork ||= Boolean(payload.forked_from_id);
    } else if (entry.type === 'turn_context') {
      this.model = textOf(payload.model);
      if (this.records.size === 0) this.lastUnrecorded = this.steps.at(-1);
    } else if (entry.type === 'token_usage_record') {
      record(this.records, payload.response_id, { time, model: this.model, tokens: disjointTokens(payload.usage) });
    } else if (entry.type === 'event_msg' && payload.type === 'token_count') {
      const total = membersOf(payload.info).total_token_usage;
      if (total) this.step(disjointTokens(total), time);
    }
  }

  private step(total: Tokens | undefined, time: number | undefined): void {
    if (!total) {
      this.steps.push({ time, model: this.model, tokens: undefined });
      return;
    }
    // A total that fell has started again from zero.
    const tokens = tokensOf(combine(total, this.total, (now, before) => now - before)) ?? total;
    this.total = total;
    if (TOKEN_KINDS.some((kind) => tokens[kind] > 0)) this.steps.push({ time, model: this.model, tokens });
  }

  calls() {
    return this.records.size > 0 ? this.records.values() : this.steps;
  }

  doubts(since: number): string[] {
    const doubts: string[] = [];
    if (this.isFork) doubts.push("The session is a fork, whose log replays its parent's calls among its own.");
    if (this.records.size > 0 && this.lastUnrecorded && (this.lastUnrecorded.time ?? since) >= since) {
      doubts.push('Turns from before the first usage record are not counted.');
    }
    return doubts;
  }
}
