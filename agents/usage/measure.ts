import type { Usage } from '../../core/index.ts';
import { count, findSecrets, formatUtc, shorten } from '../../core/toolkit.ts';
import { type Call, ifAny, isSince, sumOf } from './calls.ts';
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

/** The first log is the session's own. */
export function measure(logs: readonly Log[], period: Period): Usage {
  const session = logs[0]?.session;
  if (!session) return unavailable('unknown', 'The log holds no session of Claude Code or Codex.', period);
  const from = period.since ?? Number.NEGATIVE_INFINITY;
  const isWholeLog = period.since === undefined;

  const calls = session.calls().filter(({ time }) => isSince(from, time));
  const counted = calls.filter(({ time, tokens }) => tokens && (isWholeLog || time !== undefined));
  const damagedLines = logs.reduce((sum, log) => sum + log.damagedLines(from), 0);
  const doubts = [
    ...session.doubts(from),
    ...ifAny(
      calls.length - counted.length,
      (amount) => `Left out: ${count(amount, 'call')} with no usable id, time or counts.`,
    ),
    ...ifAny(damagedLines, (amount) => `Left out: ${count(amount, 'damaged line')}.`),
  ];
  const reasonFrom = (sentences: string[]) => shorten(sentences.join(' '), MOST.reason);
  if (counted.length === 0) {
    const none = `The log has no token counts${isWholeLog ? '' : ` since ${formatUtc(from)}`}.`;
    return unavailable(session.host, reasonFrom([none, ...doubts]), period);
  }

  const tokens = sumOf(counted.map((call) => call.tokens));
  if (counted.length > MOST.calls || Math.max(...Object.values(tokens)) > MOST.tokens) {
    return unavailable(session.host, 'The counts are larger than a review can hold.', period);
  }
  const { models, unlisted } = modelsOf(counted);
  const start = isWholeLog ? 'its start' : formatUtc(from);
  const earliest = Math.min(period.now, ...logs.flatMap((log) => log.earliest ?? []));
  const scope = [
    `The model calls that one ${session.host} session and its sub-agents logged, from ${start} until the logs were read.`,
    ...ifAny(unlisted, (amount) => `Counted, but not listed: ${count(amount, 'model')}.`),
  ];
  return {
    status: doubts.length > 0 ? 'partial' : 'measured',
    ...(doubts.length > 0 && { reason: reasonFrom(doubts) }),
    scope: scope.join(' '),
    source: sourceOf(session.host, period.since ?? earliest, period.now),
    ...(models.length > 0 && { models }),
    calls: counted.length,
    tokens,
  };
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
