import type { Problem, Range } from '../../base/problem.ts';
import type { AnyDocument } from '../../document/document.ts';
import { valueAt } from '../../document/place.ts';
import { carry } from './dropped.ts';
import { splicesFor } from './edits.ts';
import type { Fix, Mend } from './fix.ts';
import { makeUnique, mendName } from './names.ts';
import { addKeys, changeTo, convertToUtc, mendShape, removeKey } from './shape.ts';
import { removeComment, removeOverridden, replaceSecret, splice } from './text.ts';

export interface QuickFix {
  title: string;
  /** Whether an editor may apply it without asking which. */
  preferred: boolean;
  /** As in LSP: all ranges are in the present text, and none overlap. */
  edits: { range: Range; newText: string }[];
}

/** The ways to mend a problem that was found in this very document, the likeliest first. */
export function quickFixes(document: AnyDocument, problem: Problem): QuickFix[] {
  const mends = problem.fix ? mendsFor(document, problem.fix() as Fix) : [];
  return mends.map(({ title, changes, doubtful }) => {
    const splices = changes.flatMap((change) => splicesFor(document, change));
    const edits = splices.map(({ span, text }) => ({ range: document.source.rangeOf(span), newText: text }));
    return { title, preferred: !doubtful, edits };
  });
}

function mendsFor(document: AnyDocument, fix: Fix): Mend[] {
  switch (fix.kind) {
    case 'comment':
      return [removeComment(document, fix.span)];
    case 'trailing-comma':
      return [splice('Remove the comma', fix.span, '')];
    case 'missing-comma':
      return [splice('Add a comma', { offset: fix.span.offset + fix.span.length, length: 0 }, ',')];
    case 'overridden-key':
      return removeOverridden(document, fix.span);
    case 'secret':
      return replaceSecret(document, fix.path);
    case 'shape':
      return mendShape(document, fix.fault);
    case 'missing-key':
      return addKeys(document, document.pathOf(fix.place), [String(fix.place.key)]);
    case 'needless-key':
      return [removeKey(document.pathOf(fix.place))];
    case 'value':
      return [{ title: fix.title, changes: [{ op: 'set', path: document.pathOf(fix.place), value: fix.value }] }];
    case 'near-name':
      return fix.name === undefined ? [] : [changeTo(document.pathOf(fix.place), fix.name)];
    case 'not-utc':
      return convertToUtc(document.pathOf(fix.place), String(valueAt(fix.place)));
    case 'weak-blocker':
      return ['QUESTION', 'NOTE'].map((lesser) => ({
        ...changeTo(document.pathOf(fix.place), lesser),
        title: `Downgrade to ${lesser}`,
        doubtful: true,
      }));
    case 'unknown-name':
      return mendName(document, fix.reference);
    case 'repeated-id':
      return makeUnique(document, fix.definition, fix.scope);
    case 'dropped':
      return document.kind === 'review' ? carry(document, fix) : [];
  }
}
