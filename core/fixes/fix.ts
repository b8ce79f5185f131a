import type { Path, Place } from '../document/place.ts';
import type { Span } from '../document/source.ts';
import type { OpenPoint } from '../rounds/open.ts';
import type { ShapeFault } from '../schema/fault.ts';
import type { Feedback, Review } from '../schema/types.ts';
import type { Definition, Reference, Scope } from '../symbols/scope.ts';

/** What a rule knows of how to mend a problem. It only points at what the rule had in hand, so it costs nothing. */
export type Fix =
  | { kind: 'comment' | 'trailing-comma' | 'missing-comma' | 'overridden-key'; span: Span }
  | { kind: 'shape'; fault: ShapeFault }
  | { kind: 'secret'; path: Path }
  | { kind: 'missing-key'; place: Place }
  | { kind: 'needless-key'; place: Place }
  | { kind: 'value'; place: Place; value: unknown; title: string }
  | { kind: 'near-name'; place: Place; name: string | undefined }
  | { kind: 'not-utc'; place: Place }
  | { kind: 'weak-blocker'; place: Place }
  | { kind: 'unknown-name'; reference: Reference }
  | { kind: 'repeated-id'; definition: Definition; scope: Scope }
  | { kind: 'dropped'; point: OpenPoint; all: readonly OpenPoint[]; review: Review; feedback: Feedback };

export type FixOf<K extends Fix['kind']> = Fix & { kind: K };

/** One change to a JSON text. */
export type Change =
  | { op: 'set'; path: Path; value: unknown }
  /** Adds keys that the object at `path` lacks. */
  | { op: 'add'; path: Path; members: Record<string, unknown> }
  /** Adds to the list at `path`, which is created if it is absent. */
  | { op: 'append'; path: Path; values: readonly unknown[] }
  | { op: 'rename'; path: Path; key: string }
  | { op: 'remove'; path: Path }
  | { op: 'splice'; span: Span; text: string };

/** One way to mend a problem. */
export interface Mend {
  title: string;
  changes: Change[];
  /** It rests on a guess or discards something, so an editor should not apply it unasked. */
  doubtful?: boolean;
}
