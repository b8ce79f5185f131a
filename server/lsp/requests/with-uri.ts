import type { WithUri } from '../../../core/messages.ts';
import type { EditorFiles } from '../editor-files.ts';

export function withUri<T extends object>(files: EditorFiles, result: T): WithUri<T> {
  const { file, ...rest } = result as { file?: string };
  return (file === undefined ? rest : { ...rest, uri: files.uriOf(file) }) as WithUri<T>;
}
