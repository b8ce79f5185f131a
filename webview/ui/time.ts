import { useEffect, useState } from 'preact/hooks';
import { parseDateTime } from '../../core/base/text/time.ts';
import { count } from '../../core/base/text/words.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The current time. Re-renders often enough to show a deadline passing. */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 5000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

export function localTime(text: string): string {
  const time = parseDateTime(text);
  return time === undefined
    ? text
    : new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Rounds down, so that it never promises more time than is left. */
export function duration(span: number): string {
  if (span >= 730 * DAY) return count(Math.floor(span / (365.25 * DAY)), 'year');
  if (span >= 2 * DAY) return count(Math.floor(span / DAY), 'day');
  if (span >= 2 * HOUR) return count(Math.floor(span / HOUR), 'hour');
  return span >= MINUTE ? count(Math.floor(span / MINUTE), 'minute') : 'Under a minute';
}
