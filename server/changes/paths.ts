// Git's paths are bytes. They go to and from git with one character for each, and are decoded only to be shown.

import { isUtf8 } from 'node:buffer';

export type GitPath = string;

const bytesOf = (text: string) => Buffer.from(text).toString('latin1');

/** The way back from `readable`. */
export function gitPathOf(path: string): GitPath {
  return bytesOf(path).replace(/\\x([89a-f][0-9a-f])/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A name that is not UTF-8 has its other bytes written as `\xe9`. */
export function readable(path: GitPath): string {
  const bytes = Buffer.from(path, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  return path.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

export const onDisk = (root: string, path: GitPath) => Buffer.from(`${bytesOf(root)}/${path}`, 'latin1');
