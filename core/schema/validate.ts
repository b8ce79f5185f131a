import { groupBy } from '../base/collections.ts';
import { follow, pathOfPointer, pointerOf } from '../base/json-path.ts';
import { TOO_MANY_PROBLEMS } from '../base/problem.ts';
import type { FileKind } from '../base/protocol.ts';
import type { ShapeFault } from './fault.ts';
import { isAboutKeys, keyFaults } from './key-faults.ts';
import { narrow, schemaAt } from './navigate.ts';
import { feedback, MOST_ERRORS, review } from './validators.generated.js';
import { valueFault } from './value-faults.ts';

/** What the schema refuses in a parsed value, one fault for each place. */
export function schemaFaults(kind: FileKind, root: unknown): ShapeFault[] {
  const validate = { review, feedback }[kind];
  if (validate(root)) return [];
  // A bad key is found twice: by its pattern, and by `propertyNames`.
  const errors = (validate.errors ?? []).filter((error) => error.propertyName === undefined);

  const faults = [...groupBy(errors, (error) => error.instancePath)].flatMap(([pointer, found]) => {
    const path = pathOfPointer(root, pointer);
    const value = follow(root, path);
    const schema = schemaAt(kind, root, path) ?? {};
    const ofValue = found.filter((error) => !isAboutKeys(error));
    const ofKeys = ofValue.length < found.length ? keyFaults(path, value as object, narrow(schema, value)) : [];
    return [...ofKeys, ...ofValue.map((error) => valueFault(error, path, value, schema))];
  });
  const distinct = [...groupBy(faults, (fault) => pointerOf(fault.path)).values()].map(
    (same) => same.find((fault) => fault.refuses) ?? (same[0] as ShapeFault),
  );
  if ((validate.errors?.length ?? 0) < MOST_ERRORS) return distinct;
  // The validator has stopped early, so nothing in the value can be trusted.
  const refuses = Object.keys(root as object).map((key) => [key]);
  return [...distinct, { path: [], message: TOO_MANY_PROBLEMS, refuses }];
}
