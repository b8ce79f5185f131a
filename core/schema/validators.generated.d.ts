// `scripts/validators.mjs` compiles these from the schemas beside this file.
export function review(root: unknown): boolean;
export function feedback(root: unknown): boolean;
