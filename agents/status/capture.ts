import { isRecord } from '../../core/toolkit.ts';
import { type Lines, linesOf } from './lines.ts';
import { GENEROUS_SIZE, Screen } from './screen.ts';

/** The last screen of a capture: plain text, raw output, or a recording `{ "chunks": [{ "data": … }] }`. */
export async function lastScreenOf(capture: string): Promise<Lines> {
  const recorded = recordedOutput(capture);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells raw output from text
  const isRaw = /[\x1b\b]|\r(?!\n)/.test(capture);
  if (recorded === undefined && !isRaw) return linesOf(capture).slice(-GENEROUS_SIZE.rows);

  const screen = new Screen();
  // Output that never went through a terminal has bare line feeds.
  await screen.write(recorded ?? (capture.includes('\r\n') ? capture : capture.replaceAll('\n', '\r\n')));
  const lines = screen.lines();
  screen.dispose();
  return lines;
}

function recordedOutput(capture: string): string | undefined {
  try {
    const chunks: unknown[] = JSON.parse(capture).chunks;
    return chunks.map((chunk) => (isRecord(chunk) ? chunk.data : '')).join('');
  } catch {
    return undefined;
  }
}
