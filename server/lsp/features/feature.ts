import type { ClientCapabilities } from 'vscode-languageserver/node';
import type { AnyDocument, Workspace } from '../../../core/index.ts';
import type { EditorFiles } from '../editor-files.ts';

/** What a feature is given: one document as it is now, and the files around it. */
export interface Subject {
  document: AnyDocument;
  workspace: Workspace;
  files: EditorFiles;
  editor: ClientCapabilities;
}
