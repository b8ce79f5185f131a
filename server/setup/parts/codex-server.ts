// The MCP server, as a table in Codex's config.toml.

import { sameJson } from '../../../core/toolkit.ts';
import { type Command, commandOf, serverOptions } from '../commands.ts';
import { lineEndOf, spliced, Unusable } from '../formats/text.ts';
import { readToml, type Statement, startsWith } from '../formats/toml.ts';
import type { Part } from './part.ts';
import { takeOver } from './server-entry.ts';

const TABLE = ['mcp_servers', 'verdict'];
const HEADER = `[${TABLE.join('.')}]`;

/** Where the person has given one of these a value, that stays. */
const SETTINGS = {
  // Otherwise Codex starts its first turn without the tools.
  required: true,
  // Codex gives a server almost no environment, and a browser does not start without these.
  env_vars: ['BROWSER', 'DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'XDG_RUNTIME_DIR', 'SSH_CONNECTION'],
};

export function codexServer(file: string, fresh: Command): Part {
  return {
    name: 'the MCP server',
    file,
    add(text, note) {
      const table = tableIn(text);
      const [header] = table;
      if (!header) return withTable(text, { ...fresh, ...SETTINGS });

      const command = takeOver(commandIn(table), header.start, fresh, note);
      if (sameJson(pairIn(table, 'required')?.value?.decoded, { written: 'false' })) {
        note('It says "required = false", so Codex may start its first turn without the tools.');
      }
      const missing = Object.entries(SETTINGS).filter(([key]) => !pairIn(table, key));
      return [...Object.entries(command), ...missing].reduce((now, [key, value]) => withPair(now, key, value), text);
    },
    remove(text) {
      const table = tableIn(text);
      if (!serverOptions(commandIn(table))) return text;
      return table.reduceRight(withoutStatement, text);
    },
  };
}

/** The header of the server's table, then its pairs, and those of the tables within it. */
function tableIn(text: string): Statement[] {
  const statements = readToml(text);
  const inline = statements.find(
    ({ path, table, value }) =>
      value && startsWith(path, TABLE.slice(0, path.length)) && (table?.path.length ?? 0) < TABLE.length,
  );
  if (inline) throw new Unusable(`Write each server as a table of its own, such as ${HEADER}.`, inline.start);
  return statements.filter(({ path }) => startsWith(path, TABLE));
}

function pairIn(table: Statement[], key: string): Statement | undefined {
  return table.find(({ path }) => sameJson(path, [...TABLE, key]));
}

function commandIn(table: Statement[]): Command {
  return commandOf({ command: pairIn(table, 'command')?.value?.decoded, args: pairIn(table, 'args')?.value?.decoded });
}

function withTable(text: string, pairs: Record<string, unknown>): string {
  const lineEnd = lineEndOf(text);
  const lines = [HEADER, ...Object.entries(pairs).map(([key, value]) => `${key} = ${print(value)}`)].join(lineEnd);
  if (text === '') return lines + lineEnd;
  return text.endsWith('\n') ? text + lineEnd + lines + lineEnd : text + lineEnd + lineEnd + lines;
}

function withPair(text: string, key: string, value: unknown): string {
  const table = tableIn(text);
  const old = pairIn(table, key)?.value;
  if (old) return sameJson(old.decoded, value) ? text : spliced(text, old.start, old.end, print(value));
  const { end } = table.findLast((pair) => sameJson(pair.table?.path, TABLE)) as Statement;
  return spliced(text, end, end, `${lineEndOf(text)}${key} = ${print(value)}`);
}

/** A header takes the empty line above it along. */
function withoutStatement(text: string, { start, end, value }: Statement): string {
  const before = text.slice(0, start).replace(value ? /(?:\r?\n)?[ \t]*$/ : /(?:\r?\n){0,2}[ \t]*$/, '');
  return before === '' ? text.slice(end).replace(/^(?:\r?\n)+/, '') : before + text.slice(end);
}

/** JSON's texts, lists and booleans are TOML's too, but a shell's line reads better without escapes. */
function print(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(print).join(', ')}]`;
  const isLiteral = typeof value === 'string' && /["\\]/.test(value) && !/'''|\p{Cc}/u.test(value);
  if (!isLiteral) return JSON.stringify(value);
  return value.includes("'") ? `'''${value}'''` : `'${value}'`;
}
