import * as vscode from 'vscode';
import { AGENT_TITLES, type AgentName, type SetupRequest } from '../../core/messages.ts';
import { asLabel } from '../notify.ts';
import type { CommandContext } from './target.ts';

const TITLE = 'Set up an agent';
const PLANS_IN_A_HOOK: AgentName[] = ['claude', 'codex'];

type PlacePick = vscode.QuickPickItem & { choice?: Omit<SetupRequest, 'agent'> };

export async function setUpAgent({ server, agentCopy }: CommandContext): Promise<void> {
  const agent = await pickAgent();
  const choice = agent && (await pickPlace(agent));
  if (!choice) return;
  const { changes, notes, outcome } = await server.work(TITLE, 'verdict/setUp', { agent, ...choice });
  if (!choice.remove) await agentCopy.keepCurrent();
  // A dialog, since a notification would run the lines together.
  const detail = [changes.join('\n'), ...notes, outcome.next].filter(Boolean).join('\n\n');
  vscode.window.showInformationMessage(outcome.state, { modal: true, detail });
}

async function pickAgent(): Promise<AgentName | undefined> {
  const picks = (Object.keys(AGENT_TITLES) as AgentName[]).map((agent) => ({
    agent,
    label: AGENT_TITLES[agent],
    description: PLANS_IN_A_HOOK.includes(agent)
      ? 'Tools, a skill, and its plans open by themselves'
      : 'Tools and a skill',
  }));
  return (await vscode.window.showQuickPick(picks, { title: TITLE, placeHolder: 'Which agent?' }))?.agent;
}

async function pickPlace(agent: AgentName): Promise<PlacePick['choice']> {
  const folders = vscode.workspace.workspaceFolders?.filter(({ uri }) => uri.scheme === 'file') ?? [];
  const places = [
    ...folders.map(({ name, uri }) => ({ name: asLabel(name), project: uri.fsPath })),
    { name: 'all my projects', project: undefined },
  ];
  const picks: PlacePick[] = [
    ...places.map(({ name, project }) => ({
      label: `Set up for ${name}`,
      description: project ? 'In files that you may commit' : 'In your home folder',
      choice: { project, remove: false },
    })),
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    ...places.map(({ name, project }) => ({ label: `Remove from ${name}`, choice: { project, remove: true } })),
  ];
  const placeHolder = `Where should ${AGENT_TITLES[agent]} use Verdict?`;
  return (await vscode.window.showQuickPick(picks, { title: TITLE, placeHolder }))?.choice;
}
