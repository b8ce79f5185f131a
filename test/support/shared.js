// The protocol's samples, schemas and cases, where a checkout has them beside it. Tests on them are extra.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';
import { saySkipped } from '../../scripts/editor/skip.mjs';

export const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));
export const hasShared = existsSync(join(SHARED, 'protocol'));

/** Whether the tests called `name` can run. If not, that is said; it fails nothing, since CI may lack the folder too. */
export function hasSharedFor(name) {
  if (!hasShared) saySkipped(name, 'there is no ../shared beside the checkout');
  return hasShared;
}

/** `describe`, for a suite that reads the shared folder. */
export function describeWithShared(name, body) {
  return describe.runIf(hasSharedFor(name))(name, body);
}

/** The path of every sample review and feedback file. None without the shared folder. */
export function sharedFiles() {
  if (!hasShared) return [];
  return ['samples', 'conformance/files'].flatMap((folder) =>
    readdirSync(join(SHARED, folder), { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => join(SHARED, folder, name)),
  );
}
