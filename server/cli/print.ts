// All that the commands print goes through here, so that no file or name can steer the terminal or forge a line.
import { printable } from '../../core/toolkit.ts';

type Lines = string | readonly string[];

export function print(lines: Lines): void {
  if (lines.length > 0) console.log(textOf(lines));
}

export function printError(lines: Lines): void {
  if (lines.length > 0) console.error(textOf(lines));
}

/** The escapes are JSON's own, so a program reads the same value. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'));
}

function textOf(lines: Lines): string {
  return [lines].flat().map(printable).join('\n');
}
