// What the preview asks: the view, and the ways between it, the text and the code.
import { createHash } from 'node:crypto';
import { findNodeAtOffset, getNodePath } from 'jsonc-parser';
import { nameOf } from '../../../core/base/file-names.ts';
import { pathOfPointer, pointerOf } from '../../../core/base/json-path.ts';
import { parseCodeRef } from '../../../core/base/text/links.ts';
import { quote } from '../../../core/base/text/words.ts';
import { viewOf } from '../../../core/features/view/view.ts';
import { pack } from '../../../core/features/view/view-transfer.ts';
import { roundsAfter } from '../../../core/meaning/chains/chain.ts';
import { reviewsAnsweredBy } from '../../../core/meaning/chains/find.ts';
import { statQuietly } from '../../files/disk.ts';
import { resolveInProject } from '../../files/project.ts';
import { fileOf, uriOf } from '../uris.ts';
import type { Handler } from './handler.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest('base64url');

export const view: Handler<'verdict/view'> = async ({ workspace }, { uri, known }) => {
  await workspace.indexed();
  const host = workspace.host();
  const document = workspace.get(uri);
  if (!document) return { missing: `${nameOf(fileOf(uri))} is gone, or is not a review.` };
  const [review] = document.kind === 'review' ? [document] : reviewsAnsweredBy(host, document);
  if (!review)
    return { missing: `The review that ${nameOf(document.file)} answers is not in this folder or workspace.` };
  const latest = roundsAfter(host, review).at(-1) ?? review;
  return {
    uri: workspace.uriOf(review.file),
    reviewId: review.readable ? review.value.id : undefined,
    packed: pack(viewOf(host, review), new Set(known), sha256),
    latest: workspace.uriOf(latest.file),
  };
};

export const pointerAt: Handler<'verdict/pointerAt'> = ({ workspace }, { uri, position }) => {
  const source = workspace.get(uri)?.source;
  const node = source?.tree && findNodeAtOffset(source.tree, source.offsetAt(position), true);
  return node ? pointerOf(getNodePath(node.type === 'property' ? (node.children?.[0] ?? node) : node)) : null;
};

export const rangeOf: Handler<'verdict/rangeOf'> = ({ workspace }, { uri, pointer }) => {
  const document = workspace.get(uri);
  return document ? document.source.firstLineOf(document.source.spanAt(pathOfPointer(document.value, pointer))) : null;
};

export const resolveRef: Handler<'verdict/resolveRef'> = ({ workspace }, { uri, ref }) => {
  const root = workspace.rootOf(fileOf(uri));
  if (!root) return { missing: "Open the project's folder to follow references into its code." };
  const { path, line } = parseCodeRef(ref) ?? { path: ref, line: 1 };
  const found = resolveInProject(root, path);
  if (found === 'outside') return { missing: `${quote(path, 200)} leads out of the workspace folder.` };
  if (found === 'missing' || !statQuietly(found.file)?.isFile())
    return { missing: `The workspace folder has no file ${quote(path, 200)}.` };
  return { uri: uriOf(found.file), line: line - 1 };
};
