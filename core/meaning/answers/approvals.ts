import { parseDateTime } from '../../base/text/time.ts';
import type { Approval } from '../../schema/types.ts';

export function hasExpired({ expiresAt }: Approval, now: number): boolean {
  return now > (parseDateTime(expiresAt) ?? Number.NEGATIVE_INFINITY);
}
