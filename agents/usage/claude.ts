import { type CallsById, type Entry, type LogFormat, membersOf, record, textOf, tokensOf } from './calls.ts';

/** Stands for messages that Claude Code wrote itself, such as errors. No model was called. */
const NO_MODEL = '<synthetic>';

export function isClaudeEntry(entry: Entry): boolean {
  return (entry.type === 'assistant' || entry.type === 'user') && 'message' in entry;
}

export class ClaudeLog implements LogFormat {
  readonly host = 'Claude Code';
  private readonly messages: CallsById = new Map();

  add(entry: Entry, time: number | undefined): void {
    const message = membersOf(entry.message);
    if (entry.type !== 'assistant' || message.model === NO_MODEL) return;
    const usage = membersOf(message.usage);
    const tokens = tokensOf({
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cache_read_input_tokens ?? 0,
      cacheWrite: usage.cache_creation_input_tokens ?? 0,
    });
    record(this.messages, message.id, { time, model: textOf(message.model), tokens });
  }

  calls() {
    return this.messages.values();
  }

  doubts(): string[] {
    return [];
  }
}
