import type { GitPath } from './paths.ts';
import { asFields, fieldsOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

/** Each is `set`, `unset`, or a value. */
export type Attributes = Partial<Record<'filter' | 'diff' | 'linguist-generated', string>>;

export function attributesOf(scratch: Scratch, paths: readonly GitPath[]): Map<GitPath, Attributes> {
  const found = new Map<GitPath, Attributes>();
  if (paths.length === 0) return found;
  const fields = fieldsOf(scratch.git(['check-attr', '-z', '--stdin', '--all'], { input: asFields(paths) }));
  for (let at = 0; at < fields.length; at += 3) {
    const [path = '', name = '', value] = fields.slice(at, at + 3);
    found.set(path, { ...found.get(path), [name]: value });
  }
  return found;
}
