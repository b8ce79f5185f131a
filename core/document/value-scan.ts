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

const isImageData = (path: Path) =>
  (path.at(-1) === 'src' && path.at(-2) === 'image') || (path.at(-1) === 'data' && path[0] === 'pictures');

/** One pass over a parsed value for all that can be in any string, whatever its shape. */
export function scanValue(root: unknown): ValueScan {
  const found: ValueScan = { keys: 0, tooDeep: false, placeholders: [], secrets: [] };
  const path: Key[] = [];

  function readText(text: string) {
    if (found.placeholders.length + found.secrets.length > LIMITS.problems) return;
    if (text.includes(PLACEHOLDER)) found.placeholders.push({ path: [...path], text });
    else if (!isImageData(path)) {
      for (const secret of findSecrets(text)) found.secrets.push({ path: [...path], text, secret });
    }
  }

  function enter(key: Key, value: unknown) {
    path.push(key);
    read(value);
    path.pop();
  }

  function read(value: unknown) {
    if (typeof value === 'string') readText(value);
    if (typeof value !== 'object' || value === null) return;
    if (path.length >= LIMITS.nesting) found.tooDeep = true;
    else if (Array.isArray(value)) for (let index = 0; index < value.length; index++) enter(index, value[index]);
    else {
      for (const key in value) {
        found.keys += 1;
        enter(key, (value as Record<string, unknown>)[key]);
      }
    }
  }

  read(root);
  return found;
}
