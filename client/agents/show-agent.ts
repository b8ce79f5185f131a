import * as vscode from 'vscode';
import { STATE_IN_WORDS, type State } from '../../agents/status/state.ts';
import { asLabel } from '../notify.ts';
import type { Agent } from './agents.ts';

export const SHOW_AGENT = 'verdict.showAgent';

export const ICONS: Record<State, string> = {
  working: 'loading~spin',
  approval: 'bell-dot',
  idle: 'coffee',
  unknown: 'question',
};

/** Shows the terminal that was clicked; from the palette, that of the agent which the user picks. */
export async function showAgent(agents: Agent[], isEnabled: boolean, clicked?: unknown): Promise<void> {
  if (!isEnabled) return offerToTurnOn();
  if (agents.length === 0) {
    vscode.window.showInformationMessage('No agent is in sight. Start one in a terminal that has shell integration.');
    return;
  }
  const agent =
    agents.find(({ terminal }) => terminal === clicked) ?? (agents.length === 1 ? agents[0] : await pick(agents));
  agent?.terminal.show();
}

async function pick(agents: Agent[]): Promise<Agent | undefined> {
  const items = agents.map((agent) => ({
    agent,
    label: `$(${ICONS[agent.state]}) ${asLabel(agent.name)}`,
    description: asLabel(`${STATE_IN_WORDS[agent.state]}, in ${agent.terminal.name}`),
    detail: asLabel(agent.question ?? agent.lastWords?.split('\n')[0] ?? ''),
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'The agent whose terminal to show' }))?.agent;
}

async function offerToTurnOn(): Promise<void> {
  const message =
    'Agent status is off. When it is on, Verdict reads the screens of the agents that you start in a terminal.';
  if (await vscode.window.showInformationMessage(message, 'Turn on')) {
    await vscode.workspace
      .getConfiguration('verdict.agentStatus')
      .update('enabled', true, vscode.ConfigurationTarget.Global);
  }
}
