import type { ValidateFunction } from 'ajv';

// `scripts/validators.mjs` compiles these from the schemas beside this file.
export const review: ValidateFunction;
export const feedback: ValidateFunction;
/** A validator stops once it has about this many errors. */
export const MOST_ERRORS: number;
