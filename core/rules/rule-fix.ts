import type { AnyDocument } from '../document/document.ts';
import type { Place } from '../document/place.ts';
import type { AnsweredRound } from '../meaning/answers/statements.ts';
import type { OpenPoint } from '../meaning/chains/open-points.ts';
import type { Definition, Reference, Scope } from '../meaning/symbols/scope.ts';
import type { Mismatch } from './misspelt-ids.ts';

/** How to fix a problem that a rule finds. It only points at what the rule had in hand, so it costs nothing to make. */
export type RuleFix =
  | { kind: 'missing-key'; place: Place }
  | { kind: 'needless-key'; place: Place }
  | { kind: 'value'; place: Place; value: unknown; title: string }
  | { kind: 'near-name'; place: Place; name: string | undefined }
  | { kind: 'not-utc'; place: Place }
  | { kind: 'weak-blocker'; place: Place }
  | { kind: 'unknown-name'; reference: Reference; mismatch?: Mismatch }
  | { kind: 'misspelt-id'; mismatch: Mismatch }
  /** The slip is in another file than the problem. */
  | { kind: 'restore-id'; document: AnyDocument; place: Place; name: string }
  | { kind: 'repeated-id'; definition: Definition; scope: Scope }
  | ({ kind: 'dropped'; point: OpenPoint; all: readonly OpenPoint[] } & AnsweredRound);
