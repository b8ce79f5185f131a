import { Terminal } from '@xterm/headless';
import { type Lines, linesOf, range } from './lines.ts';

export interface Size {
  columns: number;
  rows: number;
}

/** VS Code does not tell a terminal's size. A screen that is too large only has room to spare; a small one garbles. */
export const ROOMY: Size = { columns: 400, rows: 200 };

/** What a terminal shows of a program's output. It answers no query of the program: there is no way back to it. */
export class Screen {
  private readonly terminal: Terminal;

  constructor({ columns, rows }: Size = ROOMY) {
    this.terminal = new Terminal({ cols: columns, rows, scrollback: 0, allowProposedApi: true, logLevel: 'off' });
  }

  write(output: string): Promise<void> {
    return new Promise((resolve) => this.terminal.write(output, resolve));
  }

  lines(): Lines {
    const buffer = this.terminal.buffer.active;
    const rows = range(0, buffer.length).map((row) => {
      const line = buffer.getLine(row);
      const runsOn = buffer.getLine(row + 1)?.isWrapped;
      return (line?.translateToString(!runsOn) ?? '') + (runsOn ? '' : '\n');
    });
    return linesOf(rows.join(''));
  }

  dispose(): void {
    this.terminal.dispose();
  }
}
