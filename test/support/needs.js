import { describe, it } from 'vitest';
import { reportSkip } from '../../scripts/editor/skip.mjs';

/** A suite that needs something a machine may lack; `lack` says what is missing, if anything is. */
export function describeUnless(lack, name, body) {
  if (!lack) return describe(name, body);
  // As a test of its own, so that the file's other suites still run.
  if (process.env.CI) return it(name, () => reportSkip(name, lack));
  reportSkip(name, lack);
  return describe.skip(name, body);
}
