import type { ValidateFunction } from 'ajv';

// `scripts/validators.mjs` compiles these from the schemas beside this file.
export const review: ValidateFunction;
export const feedback: ValidateFunction;
