const DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const CLOCK = /^(?:[01]\d|2[0-3]):[0-5]\d$/;
const DATE_TIME = /^(.{10})T(.{5})(?::[0-5]\d(?:\.\d+)?)?(?:Z|[+-](.{5}))$/;

export function isDate(text: string): boolean {
  const time = DATE.test(text) ? Date.parse(text) : Number.NaN;
  // Date.parse turns 30 February into March.
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function isClockTime(text: string): boolean {
  return CLOCK.test(text);
}

/** Milliseconds since 1970 for a real date-time with a zone. Seconds are optional. */
export function parseDateTime(text: string | undefined): number | undefined {
  const upper = text?.toUpperCase() ?? '';
  const [, date = '', clock = '', offset = '00:00'] = DATE_TIME.exec(upper) ?? [];
  return isDate(date) && isClockTime(clock) && isClockTime(offset) ? Date.parse(upper) : undefined;
}

export function parseUtc(text: string): number | undefined {
  return text[10] === 'T' && text.endsWith('Z') ? parseDateTime(text) : undefined;
}

export function formatUtc(time: number): string {
  return new Date(time).toISOString().replace('.000Z', 'Z');
}

/** The same moment in UTC, when the text says which moment it means. */
export function toUtc(text: string): string | undefined {
  const time = parseDateTime(text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'));
  return time === undefined ? undefined : formatUtc(time);
}
