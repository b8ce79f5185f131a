// Which files are written by a program, and so start folded.

import type { Attributes } from './attributes.ts';

const LOCK_FILE =
  /(?:^|\/)(?:[^/]+[.-]lock(?:b|file|\.json|\.yaml|\.hcl)?|npm-shrinkwrap\.json|go\.(?:work\.)?sum|Package\.resolved)$/;
const GENERATED_NAME =
  /\.(?:min\.(?:js|css)|(?:[cm]?js|css)\.map|pb\.(?:go|cc|h)|generated\.\w+)$|_pb2(?:_grpc)?\.pyi?$/;
/** The two marks that tools agree on, in a comment. */
const GENERATED_MARK = /^\W+(?:@generated\b|Code generated .* DO NOT EDIT)/m;
const OPENING = 500;

export function foldOf(path: string, text: string | undefined, attributes: Attributes = {}) {
  const said = attributes['linguist-generated'];
  if (said === 'unset' || said === 'false') return undefined;
  if (LOCK_FILE.test(path)) return 'lock';
  const isMarked =
    said !== undefined || attributes.diff === 'unset' || GENERATED_MARK.test(text?.slice(0, OPENING) ?? '');
  return isMarked || GENERATED_NAME.test(path) ? 'generated' : undefined;
}
