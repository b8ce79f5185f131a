import type { Path } from '../base/json-path.ts';
import type { ShapeFault } from '../schema/fault.ts';
import type { Span } from './source.ts';

/** How to fix a problem that reading finds. */
export type ReadingFix =
  | { kind: 'comment' | 'trailing-comma' | 'missing-comma' | 'overridden-key'; span: Span }
  | { kind: 'shape'; fault: ShapeFault }
  | { kind: 'secret'; path: Path };
