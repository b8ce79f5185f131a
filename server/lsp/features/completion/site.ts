import { findNodeAtOffset, getNodePath } from 'jsonc-parser';
import type { AnyDocument } from '../../../../core/document/document.ts';
import { type Path, pointerOf } from '../../../../core/document/place.ts';
import { readDocument } from '../../../../core/document/read.ts';
import { recoverValue } from '../../../../core/document/syntax.ts';
import type { Host } from '../../../../core/host.ts';
import type { Reference } from '../../../../core/symbols/scope.ts';
import { referencesOf } from '../../references.ts';
import type { Slot } from './slot.ts';

/** Stands for the key being typed. It is a valid id, so no dictionary refuses it, and near no real key. */
export const TYPED_KEY = '0-being-typed';

/** What is known about a slot once the text has been mended around it. */
export interface Site {
  slot: Slot;
  /** The document with a blank in the slot. */
  document: AnyDocument;
  /** Its value as written, with nothing refused or replaced. */
  written: unknown;
  /** To the value in the slot, or, for a key, to the value under `TYPED_KEY`. */
  path: Path;
  reference?: Reference;
}

export function siteOf(host: Host, original: AnyDocument, slot: Slot): Site | undefined {
  const { text } = original.source;
  const { offset, length } = slot.span;
  const commaAt = slot.commaAt ?? offset;
  const head = text.slice(0, commaAt) + (slot.commaAt === undefined ? '' : ',') + text.slice(commaAt, offset);
  const blank = slot.expects === 'value' ? '""' : `"${TYPED_KEY}"${slot.hasColon ? '' : ': ""'}`;
  const mended = head + blank + (slot.needsCommaAfter ? ',' : '') + text.slice(offset + length);

  const document = readDocument(original.file, mended, original.kind) as AnyDocument;
  const { tree } = document.source;
  const node = tree && findNodeAtOffset(tree, head.length + 1);
  if (node?.type !== 'string') return undefined;
  const path = getNodePath(node);
  const isHere = ({ place }: Reference) =>
    place.key === path.at(-1) &&
    (place.part === 'key') === (slot.expects === 'key') &&
    pointerOf(document.pathOf(place)) === pointerOf(path);
  return { slot, document, written: recoverValue(tree), path, reference: referencesOf(host, document).find(isHere) };
}
