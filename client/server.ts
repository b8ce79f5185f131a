import * as vscode from 'vscode';
import { LanguageClient, State, type StaticFeature, TransportKind } from 'vscode-languageclient/node';
import { Failure } from '../core/index.ts';
import type { Failed } from '../core/messages.ts';
import {
  CHANGED,
  DRAFTS_CHANGED,
  LANGUAGE_ID,
  LENS_COMMANDS,
  type Requests,
  SUGGEST_COMMAND,
} from '../core/messages.ts';
import { isRecord } from '../core/toolkit.ts';
import { log } from './log.ts';

/** Tells the server which commands it may put in lenses and completions. */
const OWN_COMMANDS: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { commands: [...LENS_COMMANDS.map(({ command }) => command), SUGGEST_COMMAND] };
  },
  initialize() {},
  getState: () => ({ kind: 'static' }),
  clear() {},
};

/** The language server. It starts when it is first needed, so an unrelated JSON file costs nothing. */
export class Server implements vscode.Disposable {
  private client?: LanguageClient;
  private readonly changes = new vscode.EventEmitter<void>();
  /** Fires when a review or feedback has changed, and when the server has come back. */
  readonly onChange = this.changes.event;
  private readonly draftChanges = new vscode.EventEmitter<void>();
  /** Fires when the diff view or another window has changed a draft. */
  readonly onDraftChange = this.draftChanges.event;

  constructor(
    private readonly module: string,
    private readonly draftsFolder: string,
  ) {}

  get isStarted(): boolean {
    return this.client !== undefined;
  }

  async start(): Promise<LanguageClient> {
    this.client ??= this.create();
    await this.client.start();
    return this.client;
  }

  /** Throws the service's `Failure`, as if the service ran here. */
  async request<Name extends keyof Requests>(name: Name, params: Requests[Name][0]): Promise<Requests[Name][1]> {
    const reply: Requests[Name][1] | Failed = await (await this.start()).sendRequest(name, params);
    if (!isRecord(reply) || !('failure' in reply)) return reply as Requests[Name][1];
    const { kind, reasons, ...details } = (reply as unknown as Failed).failure;
    throw new Failure(kind, reasons, details);
  }

  /** For a request that reads the whole workspace, which can take a while. */
  async work<Name extends keyof Requests>(
    title: string,
    name: Name,
    params: Requests[Name][0],
  ): Promise<Requests[Name][1]> {
    return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, () =>
      this.request(name, params),
    );
  }

  async dispose(): Promise<void> {
    if (this.client?.isRunning()) await this.client.stop();
  }

  private create(): LanguageClient {
    const client = new LanguageClient(
      'verdict',
      'Verdict',
      { module: this.module, transport: TransportKind.ipc },
      // Not the `git` scheme: the old side of a diff would be a second review with the same id.
      {
        documentSelector: ['file', 'untitled'].map((scheme) => ({ language: LANGUAGE_ID, scheme })),
        outputChannel: log,
        middleware: { didChange: (event, send) => send(event).then(() => this.changes.fire()) },
        initializationOptions: { draftsFolder: this.draftsFolder },
      },
    );
    client.registerFeature(OWN_COMMANDS);
    client.onNotification(CHANGED, () => this.changes.fire());
    client.onNotification(DRAFTS_CHANGED, () => this.draftChanges.fire());
    client.onDidChangeState(({ newState }) => {
      log.info(`The language server is ${State[newState].toLowerCase()}.`);
      if (newState === State.Running) this.changes.fire();
    });
    return client;
  }
}
