import type * as vscode from 'vscode';

const KEY = 'planFiles';

/** Which Markdown file each chain is about. A round cannot say, if the file is outside the project or was renamed since. */
export class PlanFiles {
  constructor(private readonly state: vscode.Memento) {}

  private get entries(): [chain: string, markdown: string][] {
    return this.state.get(KEY, []);
  }

  markdownOf(chain: string): string | undefined {
    return this.entries.find((entry) => entry[0] === chain)?.[1];
  }

  chainOf(markdown: string): string | undefined {
    return this.entries.find((entry) => entry[1] === markdown)?.[0];
  }

  remember(chain: string, markdown: string): void {
    const others = this.entries.filter((entry) => entry[0] !== chain && entry[1] !== markdown);
    this.state.update(KEY, [...others, [chain, markdown]]);
  }

  /** For a file or folder that the user has moved. */
  followMove(from: string, to: string): void {
    for (const [chain, markdown] of this.entries) {
      if (`${markdown}/`.startsWith(`${from}/`)) this.remember(chain, to + markdown.slice(from.length));
    }
  }
}
