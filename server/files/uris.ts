import { win32 } from 'node:path';
import { URI } from 'vscode-uri';

/** The name that `core` knows a document by: its path, or its URI if it has none. `D:` and `d%3A` give one path. */
export function fileOf(uri: string): string {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : parsed.toString();
}

/** The rule of Windows takes both `/work` and `d:/work`, so a name means the same on every system. */
export function isOnDisk(file: string): boolean {
  return win32.isAbsolute(file);
}

export function uriOf(file: string): string {
  return isOnDisk(file) ? URI.file(file).toString() : file;
}
