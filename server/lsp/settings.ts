import {
  type ClientCapabilities,
  type Connection,
  DidChangeConfigurationNotification,
} from 'vscode-languageserver/node';
import { follow } from '../../core/base/json-path.ts';
import { isError, type Problem } from '../../core/base/problem.ts';
import { excludedBy } from './excludes.ts';
import { uriOf } from './uris.ts';
import type { Workspace } from './workspace.ts';

const SECTION = 'verdict';

/** The editor's settings, for each workspace folder. */
export class Settings {
  private byRoot = new Map<string | undefined, unknown>();
  private loading: Promise<void> = Promise.resolve();
  private canAsk = false;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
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
    this.workspace.indexWithout(this.askExcludes());
    if (this.canAsk) this.loading = this.ask();
    else if (sent) this.byRoot = new Map([[undefined, follow(sent, [SECTION])]]);
  }

  loaded(): Promise<void> {
    return this.loading;
  }

  /** No setting hides an error. */
  shows(problem: Problem): boolean {
    const settings = this.byRoot.get(this.workspace.rootOf(problem.file)) ?? this.byRoot.get(undefined);
    const disabled = follow(settings, ['disabledWarnings']);
    return isError(problem) || !Array.isArray(disabled) || !disabled.includes(problem.code);
  }

  private async askExcludes() {
    const { roots } = this.workspace;
    const scopes = roots.map((root) => ({ section: 'files', scopeUri: uriOf(root) }));
    const answers = this.canAsk ? await this.connection.workspace.getConfiguration(scopes).catch(() => []) : [];
    return new Map(roots.map((root, index) => [root, excludedBy(root, follow(answers[index], ['exclude']))]));
  }

  private async ask(): Promise<void> {
    const roots = [undefined, ...this.workspace.roots];
    const scopes = roots.map((root) => ({ section: SECTION, scopeUri: root && uriOf(root) }));
    const answers = await this.connection.workspace.getConfiguration(scopes).catch(() => []);
    this.byRoot = new Map(roots.map((root, index) => [root, answers[index]]));
  }
}
