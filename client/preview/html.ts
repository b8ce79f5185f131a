import { randomBytes } from 'node:crypto';
import { linkedPageHtml } from '../../core/index.ts';

/** No request can leave this page. `addressOf` gives the address of a built file. */
export function pageHtml(addressOf: (name: string) => string): string {
  return linkedPageHtml({ bundle: 'panel', nonce: randomBytes(16).toString('base64'), addressOf });
}
