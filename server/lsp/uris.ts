import { isAbsolute } from 'node:path';
import { URI } from 'vscode-uri';

/** The name that `core` knows a document by: its path, or its URI if it has none. `D:` and `d%3A` give one path. */
export function fileOf(uri: string): string {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : parsed.toString();
}

export function isOnDisk(file: string): boolean {
  return isAbsolute(file);
}

export function uriOf(file: string): string {
  return isOnDisk(file) ? URI.file(file).toString() : file;
}
