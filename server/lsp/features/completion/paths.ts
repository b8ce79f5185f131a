import { join } from 'node:path';
import { PLACEHOLDER, quietly } from '../../../../core/index.ts';
import type { CompletionContext, CompletionItem } from '../../../../core/language.ts';
import { resolveInProject } from '../../../../core/language.ts';
import { TabStop } from '../../../../core/toolkit.ts';
import { disk } from '../../../files/disk.ts';
import type { EditorFiles } from '../../editor-files.ts';
import { isSkipped } from '../../excludes.ts';

/** For a `ref`: what is in the folder typed so far. */
export function completePaths(files: EditorFiles, { cursor, ownerSchema, file }: CompletionContext): CompletionItem[] {
  const root = files.rootOf(file);
  if (!root || cursor.path.at(-1) !== 'ref' || !ownerSchema.properties?.ref) return [];
  const typed = cursor.typed.replace(/^"/, '');
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const found = resolveInProject(disk, root, folder);
  if (typeof found === 'string' || typed.includes(':') !== typed.startsWith(PLACEHOLDER)) return [];

  const names = (quietly(() => disk.list(found.file)) ?? []).map(({ name }) => name).sort();
  return names
    .filter((name) => !isSkipped(root, join(found.file, name)))
    .map((name): CompletionItem => {
      const path = folder + name;
      const isOptional = !typed.startsWith(PLACEHOLDER);
      return disk.stat(join(root, path))?.type === 'folder'
        ? {
            label: `${path}/`,
            kind: 'folder',
            value: new TabStop('', undefined, `${path}/`),
            suggestsAgain: true,
            isOptional,
          }
        : { label: path, kind: 'file', value: new TabStop('1', undefined, `${path}:`), isOptional };
    });
}
