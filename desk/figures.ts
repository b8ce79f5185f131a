import Big from 'big.js';
import { formatUtc, parseDateTime } from '../core/toolkit.ts';

export const INSUFFICIENT = 'insufficient data';

// From ISO 4217. `Intl` gives the digits in everyday use instead: none for the forint or the Iraqi dinar.
const MINOR_DIGITS: [digits: number, currencies: string][] = [
  [0, 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'],
  [3, 'BHD IQD JOD KWD LYD OMR TND'],
  [4, 'CLF UYW'],
];

/** The decimals of a currency's minor unit, if the currency is known. */
export function minorDigits(currency: string): number | undefined {
  const unusual = MINOR_DIGITS.find(([, currencies]) => currencies.split(' ').includes(currency));
  return unusual?.[0] ?? (Intl.supportedValuesOf('currency').includes(currency) ? 2 : undefined);
}

export function sum(amounts: readonly Big.BigSource[]): Big {
  return amounts.reduce<Big>((total, amount) => total.plus(amount), new Big(0));
}

/** Every digit of a number, with commas between the thousands. */
export function digits(value: Big.BigSource, leastDecimals = 0): string {
  const [whole = '', fraction = ''] = new Big(value).toFixed().split('.');
  const decimals = fraction.padEnd(leastDecimals, '0');
  return whole.replace(/\d+/, (run) => BigInt(run).toLocaleString('en-US')) + (decimals && `.${decimals}`);
}

/** An amount in full, never rounded, so that the amounts on a page add up to its totals. */
export function money(amount: Big.BigSource, currency = 'USD'): string {
  const value = new Big(amount);
  const sign = value.lt(0) ? '−' : '';
  if (currency === 'USD') return `${sign}$${digits(value.abs(), 2)}`;
  return `${sign}${digits(value.abs(), minorDigits(currency) ?? 2)} ${currency}`;
}

/** Rounds a quotient from the input: to the cent, or to three digits below a dollar. */
export function roundedMoney(amount: Big.BigSource): string {
  const value = new Big(amount);
  return money(value.lt(1) ? value.prec(3) : value.round(2));
}

/** A figure is never shown without its label, nor a missing one as zero. */
export function figure(value: number | null | undefined, format: (value: number) => string, label: string): string {
  return value === null || value === undefined ? INSUFFICIENT : `${format(value)} (${label})`;
}

/** Databases export a space for the "T", and a zone as "+0100" or "+01". None of that is ambiguous. */
function standard(dateTime: string): string {
  const zone = (_: string, hours: string, minutes = '00') => `${hours}:${minutes}`;
  return dateTime
    .toUpperCase()
    .replace(' ', 'T')
    .replace(/([+-]\d\d)(\d\d)?$/, zone);
}

/** Unlike the protocol, the desk's spec wants the seconds. */
export function isDateTime(text: string): boolean {
  return text[16] === ':' && parseDateTime(standard(text)) !== undefined;
}

/** Milliseconds since 1970, for a date-time that the schema has accepted. */
export function timeOf(dateTime: string): number {
  return Date.parse(standard(dateTime));
}

export function dayOf(dateTime: string): string {
  return formatUtc(timeOf(dateTime)).replace(/T.*/, '');
}

/** "2030-01-31 17:00 UTC", with seconds only where there are some. */
export function momentOf(dateTime: string): string {
  return formatUtc(timeOf(dateTime))
    .replace('T', ' ')
    .replace(/(?::00)?Z$/, ' UTC');
}

/** Names a period by its first and last day. The moment `to` is not part of it. */
export function periodOf({ from, to }: { from: string; to: string }): string {
  const last = formatUtc(Math.max(timeOf(from), timeOf(to) - 1));
  return [from, last].every((edge) => /T(?:00:00:00|23:59:59\.999)Z$/.test(formatUtc(timeOf(edge))))
    ? `${dayOf(from)} to ${dayOf(last)}`
    : `${momentOf(from)} to ${momentOf(to)}`;
}
