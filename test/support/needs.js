import { describe, it } from 'vitest';

/**
 * A suite that needs something a machine may lack; `lack` says what is missing, if anything is.
 * A skip is said aloud, and under CI it fails: a green run must mean that everything ran.
 */
export function describeUnless(lack, name, body) {
  if (!lack) return describe(name, body);
  if (process.env.CI) {
    return it(name, () => {
      throw new Error(`"${name}" may not be skipped under CI: ${lack}.`);
    });
  }
  // Not console: vitest hides what a skipped file logs.
  process.stderr.write(`Skipped "${name}": ${lack}.\n`);
  return describe.skip(name, body);
}
