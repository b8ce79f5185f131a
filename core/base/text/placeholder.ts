import { PLACEHOLDER } from '../protocol.ts';
import { replaceSecrets } from './secrets.ts';

/** Text that fails the check until someone replaces it. What is quoted in it can neither end it nor spread a secret. */
export function placeholder(wanted: string): string {
  const safe = replaceSecrets(wanted, '(hidden)').replace(/\](?=\]|$)/g, '] ');
  return `${PLACEHOLDER} ${safe}]]`;
}

/** Somebody's words, fit to stand in a review: there a secret is an error, and so is what looks like a placeholder. */
export function harmless(text: string): string {
  return replaceSecrets(text, '(hidden)').replaceAll(PLACEHOLDER, `[ ${PLACEHOLDER.slice(1)}`);
}
