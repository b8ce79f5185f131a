import type { Usage } from '../../core/index.ts';
import { isRecord } from '../../core/toolkit.ts';

export type Tokens = NonNullable<Usage['tokens']>;
const TOKEN_KINDS = ['input', 'output', 'cacheRead', 'cacheWrite'] as const;

/** One call of a model. Nothing else is kept of a log. */
export interface Call {
  time: number | undefined;
  model: string | undefined;
  /** Absent when the log's numbers cannot be trusted. */
  tokens: Tokens | undefined;
}

export type Entry = Record<string, unknown>;

export type EntryReader = (entry: Entry, time: number | undefined) => void;

/** What the logs of one session tell, in the format of one kind of agent. */
export interface Session {
  readonly host: string;
  /** Begins the next log. The first is the session's own. */
  nextLog(): EntryReader;
  calls(): Call[];
  /** Why the calls from `since` on are not exactly the session's own. */
  doubts(since: number): string[];
}

export function membersOf(value: unknown): Entry {
  return isRecord(value) ? value : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined;
}

export function tokensOf(counts: Record<keyof Tokens, unknown>): Tokens | undefined {
  const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
  return Object.values(counts).every(isCount) ? (counts as Tokens) : undefined;
}

export function combine(a: Tokens, b: Tokens, operation: (a: number, b: number) => number): Tokens {
  return Object.fromEntries(TOKEN_KINDS.map((kind) => [kind, operation(a[kind], b[kind])])) as Tokens;
}

export const NO_TOKENS: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export function sumOf(amounts: readonly (Tokens | undefined)[]): Tokens {
  return amounts.reduce<Tokens>((sum, tokens) => combine(sum, tokens ?? NO_TOKENS, (a, b) => a + b), NO_TOKENS);
}

export function isZero(tokens: Tokens): boolean {
  return TOKEN_KINDS.every((kind) => tokens[kind] === 0);
}

/** What has no time may be of any period. */
export function isSince(since: number, time: number | undefined): boolean {
  return (time ?? since) >= since;
}

export function ifAny(amount: number, sentence: (amount: number) => string): string[] {
  return amount > 0 ? [sentence(amount)] : [];
}

/** Calls that a log may write more than once. The last entry of each counts. */
export type CallsById = Map<string | symbol, Call>;

export function record(calls: CallsById, id: unknown, call: Call): void {
  const key = textOf(id);
  // Without an id, a repeat cannot be told from a new call.
  if (key === undefined) calls.set(Symbol(), { ...call, tokens: undefined });
  else calls.set(key, call);
}
