// Fixes for what reading finds in the text itself.
import { findNodeAtOffset } from 'jsonc-parser';
import type { Path } from '../../base/json-path.ts';
import { placeholder } from '../../base/text/placeholder.ts';
import { replaceSecrets } from '../../base/text/secrets.ts';
import { quote } from '../../base/text/words.ts';
import type { AnyDocument } from '../../document/document.ts';
import { endOf, type Span } from '../../document/source.ts';
import { between, removal } from './edits.ts';
import type { Fix } from './fix.ts';
import { lineStart } from './style.ts';

export function splice(title: string, span: Span, text: string): Fix {
  return { title, changes: [{ op: 'splice', span, text }] };
}

/** Also removes the space before the comment, or its whole line if it is alone there. */
export function removeComment({ source: { text } }: AnyDocument, comment: Span): Fix {
  const start = lineStart(text, comment.offset);
  const end = endOf(comment);
  const before = text.slice(start, comment.offset).trimEnd();
  const [after = '', lineEnd] = /^[ \t]*(\r\n?|\n)?/.exec(text.slice(end)) ?? [];
  const span = before
    ? between(start + before.length, end)
    : between(lineEnd ? start : comment.offset, end + after.length);
  return splice('Remove the comment', span, '');
}

export function removeOverridden({ source }: AnyDocument, key: Span): Fix[] {
  const node = source.tree && findNodeAtOffset(source.tree, key.offset);
  if (!node?.parent) return [];
  const { span, text } = removal(node.parent);
  return [{ ...splice(`Remove the earlier ${quote(node.value)}, which is ignored`, span, text), doubtful: true }];
}

/** The keys that the reviewer writes. Other text in feedback repeats the review, and must stay equal to it. */
const REVIEWERS_WORDS = new Set(['note', 'body', 'why']);

/** Every secret in the string goes at once: a placeholder would hide the others from the check. */
export function replaceSecret({ kind, source }: AnyDocument, path: Path): Fix[] {
  const isEcho = path.includes('affects') || !REVIEWERS_WORDS.has(String(path.at(-1)));
  if (kind === 'feedback' && isEcho) return [];
  const replacement = kind === 'review' ? placeholder('the name of the secret, never its value') : '(secret removed)';
  const value = replaceSecrets(source.nodeAt(path)?.value ?? '', replacement);
  const title = kind === 'review' ? 'Replace the secret with a placeholder' : 'Remove the secret';
  return [{ title, changes: [{ op: 'set', path, value }] }];
}
