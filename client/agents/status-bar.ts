import * as vscode from 'vscode';
import { STATE_IN_WORDS } from '../../agents/status/state.ts';
import { shorten } from '../../core/toolkit.ts';
import { asLabel } from '../notify.ts';
import type { Agent } from './agents.ts';
import { ICONS, SHOW_AGENT } from './show-agent.ts';

const LONGEST = { question: 48, lastWords: 600 };

/** An item for each agent, which keeps its place while the states change. */
export class StatusBar implements vscode.Disposable {
  private readonly items: vscode.StatusBarItem[] = [];

  show(agents: readonly Agent[]): void {
    for (const spare of this.items.splice(agents.length)) spare.dispose();
    agents.forEach((agent, index) => {
      this.items[index] ??= vscode.window.createStatusBarItem(
        `agent${index + 1}`,
        vscode.StatusBarAlignment.Left,
        -index,
      );
      fill(this.items[index], agent);
    });
  }

  dispose(): void {
    this.show([]);
  }
}

function fill(item: vscode.StatusBarItem, agent: Agent): void {
  const { name, state, question, terminal } = agent;
  const summary = `${name}: ${STATE_IN_WORDS[state]}`;
  item.name = 'Verdict: agent status';
  item.text = `$(${ICONS[state]}) ${asLabel(question ? `${summary} · ${shorten(question, LONGEST.question)}` : summary)}`;
  item.backgroundColor = state === 'approval' ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
  item.tooltip = tooltipOf(agent);
  item.accessibilityInformation = { label: question ? `${summary}. ${question}` : summary, role: 'button' };
  item.command = { command: SHOW_AGENT, title: 'Show the terminal', arguments: [terminal] };
  item.show();
}

/** Plain text, so that nothing on an agent's screen becomes a link or an image. */
export function tooltipOf({ name, state, question, choices = [], lastWords, terminal }: Agent): string {
  const paragraphs = [
    `${name}, in the terminal "${terminal.name}": ${STATE_IN_WORDS[state]}`,
    [question, ...choices.map((choice) => `• ${choice}`)].filter(Boolean).join('\n'),
    lastWords && `Last words: ${shorten(lastWords, LONGEST.lastWords)}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
