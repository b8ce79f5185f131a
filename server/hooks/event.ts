import { Failure } from '../../core/index.ts';
import { isRecord } from '../../core/toolkit.ts';

/** What an agent gives a hook, or one line of its log. Neither format is promised, so nothing in it is trusted. */
export type Entry = Record<string, unknown>;

export function valueAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);
}

export function textAt(event: Entry, ...path: string[]): string {
  const value = valueAt(event, ...path);
  if (typeof value === 'string' && value !== '') return value;
  throw new Failure('request', `The event has no text at "${path.join('.')}".`);
}
