import type { Problem } from '../base/problem.ts';

/** What came of asking for a next round or a report. */
export interface Written {
  /** `needless` is no failure: there was nothing to write. `active` means that a report needs a pause. */
  kind: 'written' | 'needless' | 'active' | 'refused';
  /** What happened, for a person or an agent to read. */
  text: string;
  /** The file that was written, or the one to look at instead. */
  file?: string;
  errors?: Problem[];
}
