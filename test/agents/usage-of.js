import { expect } from 'vitest';
import { Log } from '../../agents/usage/log.ts';
import { measure } from '../../agents/usage/measure.ts';
import { readDocument } from '../../core/document/read.ts';
import { plan } from '../support/fixtures.js';
import { at, jsonLines } from './logs.js';

function logOf(text, session) {
  const log = new Log(session);
  for (const line of text.split('\n')) log.add(line);
  return log;
}

/** `others` are the further logs of the session. Whatever the logs, the record is one that the checker accepts. */
export function usageOf(entries, { since, others = [], unfinished = '' } = {}) {
  const main = logOf(jsonLines(entries) + unfinished);
  const logs = [main, ...others.map((other) => logOf(jsonLines(other), main.session))];
  const usage = measure(logs, { since: since && Date.parse(at(since)), now: Date.parse(at(59)) });
  expect(readDocument('a.review.json', JSON.stringify({ ...plan(), usage })).problems).toEqual([]);
  expect(usage.source.since <= usage.source.capturedAt).toBe(true);
  return usage;
}

export const tokens = (input, output, cacheRead = 0, cacheWrite = 0) => ({ input, output, cacheRead, cacheWrite });
