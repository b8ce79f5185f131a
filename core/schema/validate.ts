import { groupBy } from '../base/collections.ts';
import { follow, type Key, type Path, pathOfPointer, pointerOf } from '../base/json-path.ts';
import { LIMITS } from '../base/limits.ts';
import { TOO_MANY_PROBLEMS } from '../base/problem.ts';
import type { FileKind } from '../base/protocol.ts';
import { errorsIn } from './errors.generated.js';
import type { ShapeFault } from './fault.ts';
import { isAboutKeys, keyFaults } from './key-faults.ts';
import { namesThatFit, narrow, schemaAt } from './navigate.ts';
import { feedback, review } from './validators.generated.js';
import { valueFault } from './value-faults.ts';

/** What the schema refuses in a parsed value, one fault for each place. */
export function schemaFaults(kind: FileKind, root: unknown): ShapeFault[] {
  const faults = faultsAsWritten(kind, root);
  return [...faults, ...faultsUnderWrongKeys(kind, root, faults)];
}

/** What would be found once the keys had their right names, so that it takes no second check to learn. */
function faultsUnderWrongKeys(kind: FileKind, root: unknown, faults: ShapeFault[]): ShapeFault[] {
  const slips = faults.filter(({ meant }) => meant !== undefined);
  if (slips.length === 0) return [];
  const mended = JSON.parse(JSON.stringify(root));
  const writtenKeys = new Map<string, Key>();
  for (const { path, meant = '' } of slips) {
    const [ownerPath, key] = [path.slice(0, -1), path.at(-1) as Key];
    const owner = follow(mended, ownerPath) as Record<Key, unknown>;
    owner[meant] = owner[key];
    delete owner[key];
    writtenKeys.set(pointerOf([...ownerPath, meant]), key);
  }
  const asWritten = (path: Path) =>
    path.map((key, depth) => writtenKeys.get(pointerOf(path.slice(0, depth + 1))) ?? key);
  const refused = new Set(slips.flatMap(({ refuses = [] }) => refuses.map(pointerOf)));
  const wasRefused = (path: Path) => path.some((_, depth) => refused.has(pointerOf(path.slice(0, depth + 1))));
  return schemaFaults(kind, mended)
    .filter(({ path }) => wasRefused(path))
    .map(({ path, part, message }) => ({ path: asWritten(path), part, message, isUnderWrongKey: true }));
}

function faultsAsWritten(kind: FileKind, root: unknown): ShapeFault[] {
  if ({ review, feedback }[kind](root)) return [];
  const all = errorsIn(kind, root);
  // A bad key is found twice: by its pattern, and by `propertyNames`.
  const errors = all.filter((error) => error.propertyName === undefined);

  const faults = [...groupBy(errors, (error) => error.instancePath)].flatMap(([pointer, found]) => {
    const path = pathOfPointer(root, pointer);
    const value = follow(root, path);
    const schema = schemaAt(kind, root, path) ?? {};
    const ofValue = found.filter((error) => !isAboutKeys(error));
    const ofKeys = ofValue.length < found.length ? keyFaults(path, value as object, narrow(schema, value), root) : [];
    const fitting = schema.enum ? { ...schema, enum: namesThatFit(root, path, schema) } : schema;
    return [...ofKeys, ...ofValue.map((error) => valueFault(error, path, value, fitting))];
  });
  const distinct = [...groupBy(faults, (fault) => pointerOf(fault.path)).values()].map(
    (same) => same.find((fault) => fault.refuses) ?? (same[0] as ShapeFault),
  );
  if (all.length < LIMITS.schemaErrors) return distinct;
  // The validator has stopped early, so nothing in the value can be trusted.
  const refuses = Object.keys(root as object).map((key) => [key]);
  return [...distinct, { path: [], message: TOO_MANY_PROBLEMS, refuses }];
}
