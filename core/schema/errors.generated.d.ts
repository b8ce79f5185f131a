// `scripts/validators.mjs` compiles this from the schemas beside this file.
import type { ErrorObject } from 'ajv';
import type { FileKind } from '../base/protocol.ts';

/** It stops at `LIMITS.schemaErrors`. */
export function errorsIn(kind: FileKind, root: unknown): ErrorObject[];
