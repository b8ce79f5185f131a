import {
  type ClientCapabilities,
  type Connection,
  DidChangeConfigurationNotification,
} from 'vscode-languageserver/node';
import { isError, type Problem } from '../../core/index.ts';
import { follow } from '../../core/toolkit.ts';
import { uriOf } from '../files/uris.ts';
import type { EditorFiles } from './editor-files.ts';
import { excludedBy } from './excludes.ts';

const SECTION = 'verdict';

/** The editor's settings, for each workspace folder. */
export class Settings {
  private byRoot = new Map<string | undefined, unknown>();
  private loading: Promise<void> = Promise.resolve();
  private canAsk = false;

  constructor(
    private readonly connection: Connection,
    private readonly files: EditorFiles,
  ) {}

  start({ workspace }: ClientCapabilities): void {
    this.canAsk = workspace?.configuration === true;
    if (workspace?.didChangeConfiguration?.dynamicRegistration) {
      this.connection.client.register(DidChangeConfigurationNotification.type, { section: [SECTION, 'files.exclude'] });
    }
    this.reload();
  }

  /** An editor that cannot be asked sends its settings along. */
  reload(sent?: unknown): void {
    this.files.indexWithout(this.askExcludes());
    if (this.canAsk) this.loading = this.ask();
    else if (sent) this.byRoot = new Map([[undefined, follow(sent, [SECTION])]]);
  }

  loaded(): Promise<void> {
    return this.loading;
  }

  /** No setting hides an error. */
  shows(problem: Problem): boolean {
    const settings = this.byRoot.get(this.files.rootOf(problem.file)) ?? this.byRoot.get(undefined);
    const disabled = follow(settings, ['disabledWarnings']);
    return isError(problem) || !Array.isArray(disabled) || !disabled.includes(problem.code);
  }

  private async askExcludes() {
    const { roots } = this.files;
    const scopes = roots.map((root) => ({ section: 'files', scopeUri: uriOf(root) }));
    const answers = this.canAsk ? await this.connection.workspace.getConfiguration(scopes).catch(() => []) : [];
    return new Map(roots.map((root, index) => [root, excludedBy(root, follow(answers[index], ['exclude']))]));
  }

  private async ask(): Promise<void> {
    const roots = [undefined, ...this.files.roots];
    const scopes = roots.map((root) => ({ section: SECTION, scopeUri: root && uriOf(root) }));
    const answers = await this.connection.workspace.getConfiguration(scopes).catch(() => []);
    this.byRoot = new Map(roots.map((root, index) => [root, answers[index]]));
  }
}
