import { PLACEHOLDER } from '../protocol.ts';
import { replaceSecrets } from './secrets.ts';

/** Text that fails the check until someone replaces it. What is quoted in it can neither end it nor spread a secret. */
export function placeholder(wanted: string): string {
  const safe = replaceSecrets(wanted, '(hidden)').replace(/\](?=\]|$)/g, '] ');
  return `${PLACEHOLDER} ${safe}]]`;
}

/** Makes a person's text safe to copy into a review, where a secret or a placeholder would be an error. */
export function sanitize(text: string): string {
  return replaceSecrets(text, '(hidden)').replaceAll(PLACEHOLDER, `[ ${PLACEHOLDER.slice(1)}`);
}

/** How many strings in a JSON value have one. The check lists only so many problems, and cannot say. */
export function placeholdersIn(value: unknown): number {
  if (typeof value === 'string') return Number(value.includes(PLACEHOLDER));
  return Object.values(value ?? {}).reduce<number>((sum, child) => sum + placeholdersIn(child), 0);
}
