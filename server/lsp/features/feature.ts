import type { ClientCapabilities } from 'vscode-languageserver/node';
import type { AnyDocument } from '../../../core/document/document.ts';
import type { Workspace as Host } from '../../../core/document/workspace.ts';
import type { Workspace } from '../workspace.ts';

/** What a feature is given: one document as it is now, and the world around it. */
export interface Subject {
  document: AnyDocument;
  host: Host;
  workspace: Workspace;
  editor: ClientCapabilities;
}
