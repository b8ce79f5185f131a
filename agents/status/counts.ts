import type { Terminal } from '@xterm/headless';

/** The public `parser` hands out a copy of the parameters, in which a change would have no effect. */
interface WithCore {
  _core: { registerCsiHandler(id: { final: string }, handler: (sequence: { params: Int32Array }) => boolean): void };
}

const width = (terminal: Terminal) => terminal.cols;
const height = (terminal: Terminal) => terminal.rows;

/** One cell may hold any number of combining marks, and a repeat copies them all. */
function repeatsInRow({ cols, buffer: { active } }: Terminal): number {
  const row = active.getLine(active.baseY + active.cursorY);
  const cell = row?.translateToString(false, Math.max(0, active.cursorX - 2), active.cursorX) ?? '';
  return Math.ceil(cols / Math.max(1, cell.length - 1));
}

/**
 * The sequences that the emulator carries out one step at a time, up to two billion times, by their last letter.
 * It bounds all other counts by itself.
 */
const MOST_STEPS = {
  I: width, // tab forward
  Z: width, // tab back
  b: repeatsInRow, // repeat the last character
  L: height, // insert lines
  M: height, // delete lines
  S: height, // scroll up
  T: height, // scroll down
};

/** Cuts each count down to what the screen has room for. */
export function limitCounts(terminal: Terminal): void {
  for (const [final, most] of Object.entries(MOST_STEPS)) {
    (terminal as unknown as WithCore)._core.registerCsiHandler({ final }, ({ params }) => {
      params[0] = Math.min(params[0] ?? 0, most(terminal));
      // The emulator's own handler runs next.
      return false;
    });
  }
}
