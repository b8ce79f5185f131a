// What the preview asks: the view, and the ways between it and the text.

import { findNodeAtOffset, getNodePath } from 'jsonc-parser';
import type { Range } from '../../../core/index.ts';
import { Service } from '../../../core/index.ts';
import type { Requests, ViewResult } from '../../../core/messages.ts';
import { pack } from '../../../core/messages.ts';
import { memoizeLongTexts, pathOfPointer, pointerOf } from '../../../core/toolkit.ts';
import { disk } from '../../files/disk.ts';
import { fileOf } from '../../files/uris.ts';
import type { EditorFiles } from '../editor-files.ts';
import { planBehind } from './plans.ts';

const idOf = memoizeLongTexts(disk.sha256);

export async function view(files: EditorFiles, { uri, known }: Requests['verdict/view'][0]): Promise<ViewResult> {
  await files.indexed();
  const service = new Service(files.workspace());
  const opened = service.view(fileOf(uri));
  return {
    uri: files.uriOf(opened.file),
    isReadable: opened.view.review !== undefined,
    packed: pack(opened.view, new Set(known), idOf),
    latest: files.uriOf(opened.latest),
    plan: opened.view.plan && planBehind(files, service, opened.file),
    isChange: !!opened.view.change,
  };
}

export function pointerAt(files: EditorFiles, { uri, position }: Requests['verdict/pointerAt'][0]): string | null {
  const source = files.get(uri)?.source;
  const node = source?.tree && findNodeAtOffset(source.tree, source.offsetAt(position), true);
  return node ? pointerOf(getNodePath(node.type === 'property' ? (node.children?.[0] ?? node) : node)) : null;
}

export function rangeOf(files: EditorFiles, { uri, pointer }: Requests['verdict/rangeOf'][0]): Range | null {
  const document = files.get(uri);
  return document ? document.source.rangeAt(pathOfPointer(document.value, pointer)) : null;
}
