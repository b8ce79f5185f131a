import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uriOf } from '../files/uris.ts';

/** The manual ships beside `dist`. */
const MANUAL = join(__dirname, '..', 'docs', 'rules.md');

let lines: string[] | undefined;

/** Where a code is explained. Editors open a local file at a line, and not at a heading. */
export function linkToRule(code: string): { href: string } | undefined {
  lines ??= existsSync(MANUAL) ? readFileSync(MANUAL, 'utf8').replaceAll('`', '').split(/\r?\n/) : [];
  const index = lines.indexOf(`### ${code}`);
  return index < 0 ? undefined : { href: `${uriOf(MANUAL)}#L${index + 1}` };
}
