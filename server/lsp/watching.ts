import { dirname } from 'node:path';
import {
  type ClientCapabilities,
  type Connection,
  DidChangeWatchedFilesNotification,
} from 'vscode-languageserver/node';
import { fileOf, isOnDisk, uriOf } from '../files/uris.ts';
import type { EditorFiles } from './editor-files.ts';

/** Asks the editor for file events, as far as it can give them. */
export class Watching {
  private readonly looseFolders = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly files: EditorFiles,
    private readonly capabilities: ClientCapabilities,
  ) {}

  /** All files, not only JSON: a ref may point at any of them. */
  watchRoots(): void {
    this.watch('**/*');
  }

  /** A file outside every workspace folder still has its rounds beside it. */
  watchBeside(uri: string): void {
    const file = fileOf(uri);
    const folder = dirname(file);
    if (!isOnDisk(file) || this.files.rootOf(file) || this.looseFolders.has(folder)) return;
    this.looseFolders.add(folder);
    if (this.capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport) {
      this.watch({ baseUri: uriOf(folder), pattern: '*.json' });
    }
  }

  private watch(globPattern: string | { baseUri: string; pattern: string }): void {
    if (!this.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] });
  }
}
