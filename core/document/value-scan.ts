import type { Key, Path } from '../base/json-path.ts';
import { LIMITS } from '../base/limits.ts';
import { PLACEHOLDER } from '../base/protocol.ts';
import { findSecrets, type Secret } from '../base/text/secrets.ts';

export interface ValueScan {
  keys: number;
  tooDeep: boolean;
  placeholders: { path: Path; text: string }[];
  secrets: { path: Path; text: string; secret: Secret }[];
}

/** One pass over a parsed value for all that can be in any string, whatever its shape. */
export function scanValue(root: unknown): ValueScan {
  const found: ValueScan = { keys: 0, tooDeep: false, placeholders: [], secrets: [] };
  // The way to the value in hand. What lies beyond its depth is left over from other values.
  const trail: Key[] = [];

  const isImageData = (depth: number) =>
    (trail[depth - 1] === 'src' && trail[depth - 2] === 'image') ||
    (trail[depth - 1] === 'data' && trail[0] === 'pictures');

  function readText(text: string, depth: number) {
    if (found.placeholders.length + found.secrets.length > LIMITS.problems) return;
    if (text.includes(PLACEHOLDER)) found.placeholders.push({ path: trail.slice(0, depth), text });
    else if (!isImageData(depth)) {
      for (const secret of findSecrets(text)) found.secrets.push({ path: trail.slice(0, depth), text, secret });
    }
  }

  function read(value: unknown, depth: number) {
    if (typeof value === 'string') readText(value, depth);
    if (typeof value !== 'object' || value === null) return;
    if (depth >= LIMITS.nesting) found.tooDeep = true;
    else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        trail[depth] = index;
        read(value[index], depth + 1);
      }
    } else {
      for (const key in value) {
        found.keys += 1;
        trail[depth] = key;
        read((value as Record<string, unknown>)[key], depth + 1);
      }
    }
  }

  read(root, 0);
  return found;
}
