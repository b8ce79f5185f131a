import { memoize } from '../base/collections.ts';
import type { AnyDocument } from './document.ts';
import { recoverValue } from './syntax.ts';

/** The value as it is written. A document's own value has stand-ins for whatever was refused. */
export const writtenValue = memoize((document: AnyDocument) => recoverValue(document.source.tree));
