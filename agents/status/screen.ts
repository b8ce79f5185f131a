import { Terminal } from '@xterm/headless';
import { limitCounts } from './counts.ts';
import { type Lines, linesOf, range } from './lines.ts';

export interface Size {
  columns: number;
  rows: number;
}

/** VS Code does not tell a terminal's size. Too large a screen does no harm, but too small a one garbles output. */
export const GENEROUS_SIZE: Size = { columns: 400, rows: 200 };

/** What a terminal shows of a program's output. It only listens, and never answers the program's queries. */
export class Screen {
  private readonly terminal: Terminal;

  constructor({ columns, rows }: Size = GENEROUS_SIZE) {
    this.terminal = new Terminal({ cols: columns, rows, scrollback: 0, allowProposedApi: true, logLevel: 'off' });
    limitCounts(this.terminal);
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
