// How a block's numbers, dates and names are shown. The model is tolerant, so any of them may make no sense.

import { isDate, parseUtc } from '../../core/base/text/time.ts';
import type { BlockOf } from '../../core/schema/types.ts';

export function clampPercent(value: number, most = 100): number {
  return Math.max(0, Math.min(value, most));
}

export function percentAlong({ value, min, max }: BlockOf<'slider'>): number {
  return max > min ? clampPercent(((value - min) / (max - min)) * 100) : 0;
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

/** A value that does not fit its mode stays as it was written. */
export function pickedTime({ mode, value = '' }: BlockOf<'date-time'>): string {
  if (mode === 'date' && isDate(value)) return DAY.format(Date.parse(value));
  const moment = mode === 'date-time' ? parseUtc(value) : undefined;
  if (moment === undefined) return value;
  const clock = value.slice('2030-01-31T'.length, -1).replace(/(?<=^\d\d:\d\d):00(\.0+)?$/, '');
  return `${DAY.format(moment)}, ${clock} UTC`;
}

export function initialsOf(name: string): string {
  const words = name.trim().split(/\s+/);
  const ends = words.length > 1 ? [words[0], words.at(-1)] : words;
  const firstLetter = (word = '') => new Intl.Segmenter().segment(word).containing(0)?.segment ?? '';
  return ends.map(firstLetter).join('').toUpperCase();
}
