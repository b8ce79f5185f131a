import { follow, type Key, type Path } from '../base/json-path.ts';
import type { Problem } from '../base/problem.ts';
import type { FileKind } from '../base/protocol.ts';
import type { ShapeFault } from '../schema/fault.ts';
import { childSchema, narrow, schemaAt } from '../schema/navigate.ts';
import { standInFor } from '../schema/stand-in.ts';
import { markRefused, markStandIn } from './refusals.ts';

/** Makes `root` match its type again after a fault. List entries keep their index, so pointers stay right. */
export function repairModel(kind: FileKind, root: object, fault: ShapeFault, cause: Problem): void {
  for (const path of fault.refuses ?? []) replace(kind, root, path, cause);
  for (const path of [...(fault.refuses ?? []), ...(fault.doubts ?? [])]) markRefused(root, path, cause);
}

function replace(kind: FileKind, root: object, path: Path, cause: Problem): void {
  const ownerPath = path.slice(0, -1);
  const owner = follow(root, ownerPath) as Record<Key, unknown> | undefined;
  const key = path.at(-1);
  if (!owner || key === undefined) return;
  const ownerSchema = narrow(schemaAt(kind, root, ownerPath) ?? {}, owner);
  if (typeof key === 'number' || ownerSchema.required?.includes(key)) {
    owner[key] = standInFor(childSchema(ownerSchema, key) ?? {});
    markStandIn(owner[key], cause);
  } else {
    delete owner[key];
  }
}
