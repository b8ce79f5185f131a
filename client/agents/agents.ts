import * as vscode from 'vscode';
import type * as Engine from '../../agents/status/index.ts';
import type { Reader } from '../../agents/status/reader.ts';
import type { State, Status } from '../../agents/status/state.ts';
import { asText } from '../notify.ts';
import { SHOW_AGENT, showAgent } from './show-agent.ts';
import { StatusBar } from './status-bar.ts';

const SETTINGS = 'verdict.agentStatus';
const URGENCY: State[] = ['approval', 'idle', 'working', 'unknown'];

export interface Agent extends Status {
  name: string;
  terminal: vscode.Terminal;
}

interface Running {
  execution: vscode.TerminalShellExecution;
  reader: Reader;
  watch: Engine.Watch;
}

/** The agents that run in this window's terminals. It only listens: nothing is sent to a terminal, or stored. */
export class Agents implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly running = new Map<vscode.Terminal, Running>();
  private readonly subscriptions: vscode.Disposable[];
  private loaded?: Map<string, Reader>;

  /** `module` is the path of the bundle that reads screens. */
  constructor(private readonly module: string) {
    const statusBar = new StatusBar();
    this.subscriptions = [
      statusBar,
      this.changes,
      this.onDidChange(() => statusBar.show(this.started())),
      vscode.commands.registerCommand(SHOW_AGENT, (clicked) => showAgent(this.list(), isEnabled(), clicked)),
      vscode.window.onDidStartTerminalShellExecution(({ terminal, execution }) => this.follow(terminal, execution)),
      vscode.window.onDidEndTerminalShellExecution(({ terminal, execution }) => {
        if (this.running.get(terminal)?.execution === execution) this.forget(terminal);
      }),
      vscode.window.onDidCloseTerminal((terminal) => this.forget(terminal)),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(SETTINGS)) this.configure();
      }),
    ];
    this.configure();
  }

  /** Those that wait for the user come first. */
  list(): Agent[] {
    return this.started().sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state));
  }

  dispose(): void {
    for (const terminal of this.running.keys()) this.forget(terminal);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private started(): Agent[] {
    return Array.from(this.running, ([terminal, { reader, watch }]) => ({
      name: reader.label,
      ...watch.status,
      terminal,
    }));
  }

  private get engine(): typeof Engine {
    return require(this.module);
  }

  private get readers(): Map<string, Reader> {
    this.loaded ??= this.loadReaders();
    return this.loaded;
  }

  private loadReaders(): Map<string, Reader> {
    const { readers, faults } = this.engine.loadProfiles(ownProfiles());
    for (const fault of faults) reportFault(fault);
    return readers;
  }

  private configure(): void {
    // The user's own profiles are checked at once, so that a slip is told while they are at it.
    const hasOwn = JSON.stringify(ownProfiles()) !== '{}';
    this.loaded = isEnabled() && hasOwn ? this.loadReaders() : undefined;
    for (const [terminal, agent] of this.running) {
      if (!isEnabled()) {
        this.forget(terminal);
        continue;
      }
      // While its profile is broken an agent keeps the old one: its output could never be had again.
      agent.reader = this.readers.get(agent.reader.name) ?? agent.reader;
      agent.watch.use(agent.reader);
    }
    this.changes.fire();
  }

  private async follow(terminal: vscode.Terminal, execution: vscode.TerminalShellExecution): Promise<void> {
    this.forget(terminal);
    const reader = isEnabled() && this.engine.agentStartedBy(execution.commandLine.value, this.readers.values());
    if (!reader) return;
    const watch = new this.engine.Watch(reader, () => this.changes.fire());
    // Output is lost unless reading begins within the event.
    const outputs = execution.read();
    this.running.set(terminal, { execution, reader, watch });
    this.changes.fire();
    for await (const output of outputs) {
      if (this.running.get(terminal)?.watch !== watch) return;
      watch.write(output);
    }
  }

  private forget(terminal: vscode.Terminal): void {
    this.running.get(terminal)?.watch.dispose();
    if (this.running.delete(terminal)) this.changes.fire();
  }
}

function isEnabled(): boolean {
  return vscode.workspace.getConfiguration(SETTINGS).get('enabled') === true;
}

function ownProfiles(): unknown {
  return vscode.workspace.getConfiguration(SETTINGS).get('profiles', {});
}

async function reportFault(fault: string): Promise<void> {
  if (await vscode.window.showErrorMessage(asText(`${SETTINGS}.profiles: ${fault}`), 'Edit profiles')) {
    const revealSetting = { key: `${SETTINGS}.profiles` };
    await vscode.commands.executeCommand('workbench.action.openSettingsJson', { revealSetting });
  }
}
