// The protocol's samples, schemas and cases, where a checkout has them beside it. Tests on them are extra.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));
export const hasShared = existsSync(join(SHARED, 'protocol'));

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
