import type { Refusal } from '../../core/rounds/checked.ts';
import type { Written } from '../../core/rounds/written.ts';

export function refused({ reason, errors, see }: Refusal): Written {
  return { kind: 'refused', text: `${reason} Nothing was written.`, errors, file: see };
}
