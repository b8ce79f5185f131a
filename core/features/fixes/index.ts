import type { Problem, Range } from '../../base/problem.ts';
import type { AnyDocument } from '../../document/document.ts';
import { valueAt } from '../../document/place.ts';
import { carry } from './dropped.ts';
import { splicesFor } from './edits.ts';
import type { Fix, FixData } from './fix.ts';
import { fixMisspeltId, fixUnknownName, makeUnique, restoreId } from './names.ts';
import { addKeys, changeTo, convertToUtc, fixShape, removeKey } from './shape.ts';
import { removeComment, removeOverridden, replaceSecret, splice } from './text.ts';

export interface QuickFix {
  title: string;
  /** Whether an editor may apply it without asking which. */
  preferred: boolean;
  /** The file that the edits are for. */
  file: string;
  /** As in LSP: all ranges are in the present text, and none overlap. */
  edits: { range: Range; newText: string }[];
}

/** The ways to fix a problem that was found in this very document, the likeliest first. */
export function quickFixes(document: AnyDocument, problem: Problem): QuickFix[] {
  const fixes = problem.fix ? fixesFor(document, problem.fix() as FixData) : [];
  return fixes.map(({ title, changes, doubtful, document: changed = document }) => {
    const splices = changes.flatMap((change) => splicesFor(changed, change));
    const edits = splices.map(({ span, text }) => ({ range: changed.source.rangeOf(span), newText: text }));
    return { title, preferred: !doubtful, file: changed.file, edits };
  });
}

function fixesFor(document: AnyDocument, data: FixData): Fix[] {
  switch (data.kind) {
    case 'comment':
      return [removeComment(document, data.span)];
    case 'trailing-comma':
      return [splice('Remove the comma', data.span, '')];
    case 'missing-comma':
      return [splice('Add a comma', { offset: data.span.offset + data.span.length, length: 0 }, ',')];
    case 'overridden-key':
      return removeOverridden(document, data.span);
    case 'secret':
      return replaceSecret(document, data.path);
    case 'shape':
      return fixShape(document, data.fault);
    case 'missing-key':
      return addKeys(document, document.pathOf(data.place), [String(data.place.key)]);
    case 'needless-key':
      return [removeKey(document.pathOf(data.place))];
    case 'value':
      return [{ title: data.title, changes: [{ op: 'set', path: document.pathOf(data.place), value: data.value }] }];
    case 'near-name':
      return data.name === undefined ? [] : [changeTo(document.pathOf(data.place), data.name)];
    case 'not-utc':
      return convertToUtc(document.pathOf(data.place), String(valueAt(data.place)));
    case 'weak-blocker':
      return ['QUESTION', 'NOTE'].map((lesser) => ({
        ...changeTo(document.pathOf(data.place), lesser),
        title: `Downgrade to ${lesser}`,
        doubtful: true,
      }));
    case 'unknown-name':
      return fixUnknownName(document, data.reference, data.mismatch);
    case 'misspelt-id':
      return document.kind === 'review' ? fixMisspeltId(document, data.mismatch) : [];
    case 'restore-id':
      return [restoreId(data)];
    case 'repeated-id':
      return makeUnique(document, data.definition, data.scope);
    case 'dropped':
      return document.kind === 'review' ? carry(document, data) : [];
  }
}
