/** A skip is said aloud, and under CI it fails: a green run must mean that everything ran. */
export function reportSkip(suite, lack) {
  if (process.env.CI) throw new Error(`"${suite}" may not be skipped under CI: ${lack}.`);
  saySkipped(suite, lack);
}

export function saySkipped(suite, lack) {
  // Not console: vitest hides what a skipped file logs.
  process.stderr.write(`Skipped "${suite}": ${lack}.\n`);
}
