// The inbox's tree: states, their chains, and each chain's rounds.
import * as vscode from 'vscode';
import { STATE_IN_WORDS } from '../../agents/status/state.ts';
import { nameOf } from '../../core/index.ts';
import type { InboxEntry, InboxRoundMessage } from '../../core/messages.ts';
import type { Agent } from '../agents/agents.ts';
import { ICONS, SHOW_AGENT } from '../agents/show-agent.ts';
import { tooltipOf } from '../agents/status-bar.ts';
import { newestOf } from './newest.ts';

export type ListedChain = Omit<InboxEntry, 'state'> & { state: InboxEntry['state'] | 'started' };

const STATES = {
  yours: { label: 'Waiting for you', icon: 'circle-filled', color: 'notificationsInfoIcon.foreground' },
  started: { label: 'In progress', icon: 'edit', color: 'notificationsInfoIcon.foreground' },
  agent: { label: 'Waiting for the agent', icon: 'watch', color: 'icon.foreground' },
  errors: { label: 'Has errors', icon: 'error', color: 'problemsErrorIcon.foreground' },
  settled: { label: 'Settled', icon: 'pass', color: 'testing.iconPassed' },
};
const SUPERSEDED = { icon: 'warning', color: 'problemsWarningIcon.foreground' };
const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

const joined = (facts: (string | false | undefined)[]) => facts.filter(Boolean).join(' · ');

export interface Row extends vscode.TreeItem {
  /** The review that it stands for. */
  file?: vscode.Uri;
  children?: Row[];
}

export function rowsOf(chains: readonly ListedChain[], agents: readonly Agent[]): Row[] {
  const ofStates = Object.entries(STATES).map(([state, { label }]) => {
    const members = chains.filter((chain) => chain.state === state);
    return groupRow(label, members.length, chainRows(label, members));
  });
  const groups = [groupRow('Agents', agents.length, agents.map(agentRow)), ...ofStates];
  return groups.filter(({ children }) => children?.length);
}

function groupRow(label: string, size: number, children: Row[]): Row {
  return { id: label, label, description: size.toLocaleString('en-US'), children, collapsibleState: Expanded };
}

function chainRows(group: string, chains: readonly ListedChain[]): Row[] {
  const { shown, older } = newestOf(chains);
  if (older.length === 0) return shown.map(chainRow);
  const fold: Row = {
    id: `${group}, older`,
    label: `${older.length.toLocaleString('en-US')} older`,
    iconPath: new vscode.ThemeIcon('history'),
    collapsibleState: Collapsed,
    // These rows are made only when the fold is opened.
    get children() {
      return older.map(chainRow);
    },
  };
  return [...shown.map(chainRow), fold];
}

function chainRow(chain: ListedChain): Row {
  const { state, detail, earlier, last, isSuperseded, plan, change, hasAgreedPlan } = chain;
  const { icon, color } = isSuperseded && state === 'settled' ? SUPERSEDED : STATES[state];
  // The first look at a change is no later round, although it continues a plan.
  const isLater = earlier.some(({ madeFrom }) => !change || madeFrom === 'change');
  // It has the title of its plan, which may leave no room for the facts.
  const isOfPlan = change && hasAgreedPlan;
  // A later round of a review is titled by what it asks, and that of a plan or a change by the whole.
  const { title } = last.madeFrom ? last : (earlier[0] ?? last);
  const facts = [
    isSuperseded && 'report superseded',
    change && !isOfPlan && 'change',
    isLater && `round ${earlier.length + 1}`,
    detail,
  ];
  const source = plan?.path ?? change?.compared;
  const file = plan?.path && nameOf(plan.path);
  const rounds = [...earlier, last].map((round, index) => ({
    ...leadingTo(round),
    id: `${last.uri} ${round.uri}`,
    label: `Round ${index + 1}`,
    description: joined([
      change && round.madeFrom,
      round.isAnswered ? 'answered' : 'not answered',
      !round.madeFrom && round.title,
    ]),
    iconPath: new vscode.ThemeIcon(round.isAnswered ? 'check' : 'circle'),
    contextValue: 'round',
  }));
  return {
    ...leadingTo(last, state === 'errors' ? 'verdict.checkRounds' : undefined),
    id: last.uri,
    ...(source && { tooltip: `${last.title}\n${joined([source, ...facts])}` }),
    label: isOfPlan ? `Change: ${title}` : title,
    description: joined([...facts, file]),
    iconPath: new vscode.ThemeIcon(icon, new vscode.ThemeColor(color)),
    contextValue: `chain ${last.madeFrom ?? state}${hasAgreedPlan ? ' agreed' : ''}`,
    collapsibleState: earlier.length > 0 ? Collapsed : None,
    children: earlier.length > 0 ? rounds : [],
  };
}

function leadingTo({ uri, title, madeFrom }: InboxRoundMessage, command = 'verdict.showPreview'): Row {
  const file = vscode.Uri.parse(uri);
  return {
    file,
    // Git ignores the rounds of plans and changes, for which the editor would dim their rows.
    resourceUri: madeFrom ? undefined : file,
    tooltip: `${title}\n${vscode.workspace.asRelativePath(file)}`,
    command: { command, title: 'Open', arguments: [file] },
  };
}

function agentRow(agent: Agent): Row {
  return {
    label: agent.name,
    description: joined([STATE_IN_WORDS[agent.state], agent.question]),
    tooltip: tooltipOf(agent),
    iconPath: new vscode.ThemeIcon(ICONS[agent.state]),
    command: { command: SHOW_AGENT, title: 'Show the terminal', arguments: [agent.terminal] },
  };
}
