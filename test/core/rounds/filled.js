import { PLACEHOLDER } from '../../../core/base/protocol.ts';

const BY_KEY = { expiresAt: '2031-01-01T00:00:00Z', source: 'https://example.com/case' };

/** A next round as the laziest agent would finish it: each placeholder replaced, and nothing else touched. */
export function filled(review) {
  const fill = (key, value) =>
    typeof value === 'string' && value.startsWith(PLACEHOLDER) ? (BY_KEY[key] ?? `The ${key} in ${review.id}.`) : value;
  return JSON.parse(JSON.stringify(review, fill));
}
