import { count } from '../../core/toolkit.ts';
import {
  type Call,
  type CallsById,
  type Entry,
  type EntryReader,
  ifAny,
  isSince,
  isZero,
  membersOf,
  record,
  type Session,
  type Tokens,
  textOf,
  tokensOf,
} from './calls.ts';
import { ClaudeTotals } from './claude-totals.ts';
import { Subagents } from './subagents.ts';

/** Stands for messages that Claude Code wrote itself, such as errors. No model was called. */
const NO_MODEL = '<synthetic>';

export function isClaudeEntry(entry: Entry): boolean {
  return ((entry.type === 'assistant' || entry.type === 'user') && 'message' in entry) || isCompaction(entry);
}

function isCompaction(entry: Entry): boolean {
  return entry.type === 'system' && entry.subtype === 'compact_boundary';
}

function tokensOfUsage(value: unknown): Tokens | undefined {
  const usage = membersOf(value);
  return tokensOf({
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
  });
}

/** What one log has shown so far. */
interface LogState {
  isMain: boolean;
  /** Whose the last message was. Only messages are marked as copies, so what follows one counts as it does. */
  lastMessage?: 'own' | 'copied';
}

export class ClaudeSession implements Session {
  readonly host = 'Claude Code';
  private readonly byId: CallsById = new Map();
  private readonly subagents = new Subagents();
  private readonly totals = new ClaudeTotals();
  /** The time of each compaction, and of each call that wrote a summary for one. */
  private compactions: (number | undefined)[] = [];
  private readonly summaries = new Map<unknown, number | undefined>();
  /** Only the request of a side call names its model. Its answer descends from it, by `parentUuid`. */
  private readonly modelByEntry = new Map<unknown, string>();
  private id?: string;
  private forkedAt?: number;
  private hasMainLog = false;

  nextLog(): EntryReader {
    const log: LogState = { isMain: !this.hasMainLog };
    this.hasMainLog = true;
    return (entry, time) => this.add(log, entry, time);
  }

  private add(log: LogState, entry: Entry, time: number | undefined): void {
    if (log.isMain) {
      this.id = textOf(entry.sessionId) ?? this.id;
      this.totals.add(entry, time);
    }
    if (textOf(entry.agentId)) this.subagents.read.add(String(entry.agentId));

    // A fork of a compacted session starts with its parent's compaction.
    if (this.isCopy(entry) || (isCompaction(entry) && !log.lastMessage)) this.passOver(log, time);
    else if (entry.type === 'assistant') this.addMessage(log, entry, time);
    else this.addOther(log, entry, time);
  }

  /** A fork marks the entries that it copies, but the logs of its parent's sub-agents it copies as they are. */
  private isCopy(entry: Entry): boolean {
    const madeIn = textOf(entry.requestSessionId) ?? textOf(membersOf(entry.forkedFrom).sessionId);
    if (madeIn) return madeIn !== (this.id ?? entry.sessionId);
    return Boolean(this.id && entry.sessionId && entry.sessionId !== this.id);
  }

  private passOver(log: LogState, time: number | undefined): void {
    log.lastMessage = 'copied';
    if (!log.isMain) return;
    this.forkedAt = time ?? this.forkedAt;
    // All before a copy is the parent's too.
    this.compactions = [];
  }

  private addMessage(log: LogState, entry: Entry, time: number | undefined): void {
    const message = membersOf(entry.message);
    if (message.model === NO_MODEL) return;
    const tokens = tokensOfUsage(message.usage);
    log.lastMessage = 'own';
    // A message that outlives a compaction may be written again, with its counts set to zero.
    if (tokens && isZero(tokens) && this.byId.has(String(message.id))) return;
    record(this.byId, message.id, { time, model: textOf(message.model), tokens });
  }

  private addOther(log: LogState, entry: Entry, time: number | undefined): void {
    if (entry.type === 'user') log.lastMessage ??= 'own';
    if (isCompaction(entry)) this.compactions.push(time);
    const subagent = textOf(membersOf(entry.toolUseResult).agentId);
    if (subagent && log.lastMessage !== 'copied') this.subagents.named.set(subagent, time);

    const attachment = membersOf(entry.attachment);
    const model = textOf(membersOf(attachment.sent).model) ?? this.modelByEntry.get(entry.parentUuid);
    if (model && entry.uuid) this.modelByEntry.set(entry.uuid, model);
    if (attachment.type !== 'model_call' || !attachment.came) return;

    const { usage, requestId, isAnswered } = membersOf(attachment.came);
    if (!usage && isAnswered === false) return;
    const id = entry.uuid ?? requestId;
    record(this.byId, id, { time, model, tokens: tokensOfUsage(usage) });
    if (String(attachment.source).includes('compact')) this.summaries.set(id, time);
  }

  calls(): Call[] {
    return [...this.byId.values()];
  }

  doubts(since: number): string[] {
    const inPeriod = (times: Iterable<number | undefined>) => [...times].filter((time) => isSince(since, time)).length;
    const uncounted = inPeriod(this.compactions) - inPeriod(this.summaries.values());
    const unlisted = this.totals.beyond(this.calls(), since, this.forkedAt);
    return [
      ...this.subagents.doubts(since),
      ...ifAny(uncounted, (amount) => `Left out: ${count(amount, 'compaction')} with no record of its call.`),
      ...ifAny(
        unlisted,
        (amount) => `Claude Code's own totals hold ${count(amount, 'token')} more than its logs list.`,
      ),
    ];
  }
}
