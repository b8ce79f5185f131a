import type { Refusal } from '../../core/features/check/checked-chain.ts';
import type { Written } from '../../core/service/written.ts';

export function refused({ reason, errors, see }: Refusal): Written {
  return { kind: 'refused', text: `${reason} Nothing was written.`, errors, file: see };
}
