// The MCP server, for the agents that list theirs in JSON.

import { sameJson } from '../../../core/toolkit.ts';
import { type Command, commandOf, lineOf, serverCommand, serverOptions } from '../commands.ts';
import { pruned, readJson } from '../formats/json.ts';
import { Unusable } from '../formats/text.ts';
import type { Note, Part } from './part.ts';

const PATH = ['mcpServers', 'verdict'];

interface Entry {
  isWindows: boolean;
  /** What follows `verdict mcp`. */
  options?: string[];
  /** The agent's own keys. Where the person has given one a value, that stays. */
  settings?: Record<string, unknown>;
}

export function serverEntry(file: string, { isWindows, options = [], settings = {} }: Entry): Part {
  return {
    name: 'the MCP server',
    file,
    add(text, note) {
      let json = readJson(text);
      const node = json.find(PATH, 'object');
      if (!node) return json.with(PATH, { ...settings, ...serverCommand(isWindows, options) }).text;

      const entry = json.valueAt(PATH) as Record<string, unknown>;
      const command = takeOver(commandOf(entry), node.offset, { isWindows, options }, note);
      for (const [key, value] of Object.entries({ ...settings, ...entry, ...command })) {
        if (!sameJson(entry[key], value)) json = json.with([...PATH, key], value);
      }
      return json.text;
    },
    remove(text) {
      const json = readJson(text);
      if (!json.find(PATH, 'object') || !serverOptions(commandOf(json.valueAt(PATH) as object))) return text;
      const rest = pruned(json, PATH).text;
      return rest.trim() === '{}' ? '' : rest;
    },
  };
}

/** The command for a server named "verdict" that is there already. Its options stay. */
export function takeOver(old: Command, offset: number, { isWindows, options = [] }: Entry, note: Note): Command {
  const kept = serverOptions(old);
  if (!kept) throw new Unusable('This server is named "verdict", but does not run "verdict mcp". Rename it.', offset);
  const command = serverCommand(isWindows, kept.length > 0 ? kept : options);
  if (!sameJson(old, command)) note(`The server's command was: ${lineOf(old)}`);
  return command;
}
