import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Stop } from '../../../../core/base/json-template.ts';
import { PLACEHOLDER } from '../../../../core/base/protocol.ts';
import type { Site } from '../../../../core/features/completion/context.ts';
import type { Offer } from '../../../../core/features/completion/items/item.ts';
import { isSkipped, statQuietly } from '../../../files/disk.ts';
import { resolveInProject } from '../../../files/project.ts';
import type { Workspace } from '../../workspace.ts';

/** For a `ref`: what is in the folder typed so far. */
export function pathOffers(workspace: Workspace, { slot, ownerSchema, file }: Site): Offer[] {
  const root = workspace.rootOf(file);
  if (!root || slot.path.at(-1) !== 'ref' || !ownerSchema.properties?.ref) return [];
  const typed = slot.typed.replace(/^"/, '');
  const folder = typed.slice(0, typed.lastIndexOf('/') + 1);
  const found = resolveInProject(root, folder);
  if (typeof found === 'string' || typed.includes(':') !== typed.startsWith(PLACEHOLDER)) return [];

  const names = namesIn(found.file).filter((name) => !isSkipped(root, join(found.file, name)));
  return names.map((name): Offer => {
    const path = folder + name;
    const isOptional = !typed.startsWith(PLACEHOLDER);
    return statQuietly(join(root, path))?.isDirectory()
      ? { label: `${path}/`, kind: 'folder', value: new Stop('', undefined, `${path}/`), leadsOn: true, isOptional }
      : { label: path, kind: 'file', value: new Stop('1', undefined, `${path}:`), isOptional };
  });
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
