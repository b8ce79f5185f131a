import type { Usage } from '../../core/index.ts';
import { count, findSecrets, formatUtc, shorten } from '../../core/toolkit.ts';
import { type Call, combine, NO_TOKENS } from './calls.ts';
import type { Log } from './log.ts';

/** What the protocol lets a usage record hold. */
const MOST = { models: 10, calls: 1e6, tokens: 1e12, reason: 300 };
const MODEL_NAME = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;

export interface Period {
  /** Without it the whole log counts. */
  since?: number;
  now: number;
}

export function unavailable(host: string, reason: string, { since, now }: Period): Usage {
  return { status: 'unavailable', reason, scope: 'Nothing was counted.', source: sourceOf(host, since ?? now, now) };
}

/** `subagentLogs` is the number of logs to which the session handed work in this period. */
export function measure(log: Log, period: Period, subagentLogs = 0): Usage {
  const { format } = log;
  if (!format) return unavailable('unknown', 'The log holds no session of Claude Code or Codex.', period);
  const from = period.since ?? Number.NEGATIVE_INFINITY;
  const isWholeLog = period.since === undefined;

  const calls = [...format.calls()].filter(({ time }) => time === undefined || time >= from);
  const counted = calls.filter(({ time, tokens }) => tokens && (isWholeLog || time !== undefined));
  const doubts = [
    ...format.doubts(from),
    ...ifAny(subagentLogs, (amount) => `Work handed to sub-agents is not counted (${count(amount, 'log')}).`),
    ...ifAny(
      calls.length - counted.length,
      (amount) => `Left out: ${count(amount, 'call')} with no usable id, time or counts.`,
    ),
    ...ifAny(log.damagedLines(from), (amount) => `Left out: ${count(amount, 'damaged line')}.`),
  ];
  const reasonFrom = (sentences: string[]) => shorten(sentences.join(' '), MOST.reason);
  if (counted.length === 0) {
    const none = `The log has no token counts${isWholeLog ? '' : ` since ${formatUtc(from)}`}.`;
    return unavailable(format.host, reasonFrom([none, ...doubts]), period);
  }

  const tokens = counted.reduce((sum, call) => combine(sum, call.tokens ?? NO_TOKENS, (a, b) => a + b), NO_TOKENS);
  if (counted.length > MOST.calls || Math.max(...Object.values(tokens)) > MOST.tokens) {
    return unavailable(format.host, 'The counts are larger than a review can hold.', period);
  }
  const { models, unlisted } = modelsOf(counted);
  const scope = [
    `The model calls in one ${format.host} session, from ${isWholeLog ? 'its start' : formatUtc(from)} until its log was read.`,
    ...ifAny(unlisted, (amount) => `Counted, but not listed: ${count(amount, 'model')}.`),
  ];
  return {
    status: doubts.length > 0 ? 'partial' : 'measured',
    ...(doubts.length > 0 && { reason: reasonFrom(doubts) }),
    scope: scope.join(' '),
    source: sourceOf(format.host, period.since ?? Math.min(log.earliest ?? period.now, period.now), period.now),
    ...(models.length > 0 && { models }),
    calls: counted.length,
    tokens,
  };
}

function ifAny(amount: number, sentence: (amount: number) => string): string[] {
  return amount > 0 ? [sentence(amount)] : [];
}

function sourceOf(host: string, since: number, now: number): Usage['source'] {
  return { host, method: 'session-transcript', since: formatUtc(since), capturedAt: formatUtc(now) };
}

/** A model name that the schema would refuse is left out, never changed. */
function modelsOf(calls: readonly Call[]) {
  const names = [...new Set(calls.flatMap(({ model }) => model ?? []))];
  const models = names.filter((name) => MODEL_NAME.test(name) && findSecrets(name).length === 0).slice(0, MOST.models);
  return { models, unlisted: names.length - models.length };
}
