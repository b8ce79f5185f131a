import type { Path } from '../../base/json-path.ts';
import type { AnyDocument } from '../../document/document.ts';
import type { ReadingFix } from '../../document/reading-fix.ts';
import type { Span } from '../../document/source.ts';
import type { RuleFix } from '../../rules/rule-fix.ts';

/** What a problem carries so that its fixes can be worked out on demand. */
export type FixData = ReadingFix | RuleFix;

export type FixOf<K extends FixData['kind']> = FixData & { kind: K };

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

/** One way to fix a problem. */
export interface Fix {
  title: string;
  changes: Change[];
  /** The file to change, if it is not the one with the problem. */
  document?: AnyDocument;
  /** It rests on a guess or discards something, so an editor should not apply it unasked. */
  doubtful?: boolean;
}
