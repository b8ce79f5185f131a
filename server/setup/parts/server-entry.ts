// The MCP server, for the agents that list theirs in JSON.

import { sameJson } from '../../../core/toolkit.ts';
import { type Command, commandOf, serverOptions, withOptions, wordsOf } from '../commands.ts';
import { pruned, readJson } from '../formats/json.ts';
import { Unusable } from '../formats/text.ts';
import type { Note, Part } from './part.ts';

const PATH = ['mcpServers', 'verdict'];

/** `settings` are the agent's own keys. Where the person has given one a value, that stays. */
export function serverEntry(file: string, fresh: Command, settings: Record<string, unknown> = {}): Part {
  return {
    name: 'the MCP server',
    file,
    add(text, note) {
      const json = readJson(text);
      const node = json.find(PATH, 'object');
      if (!node) return json.with(PATH, { ...settings, ...fresh }).text;

      const entry = json.valueAt(PATH) as Record<string, unknown>;
      const command = takeOver(commandOf(entry), node.offset, fresh, note);
      return json.withKeys(PATH, { ...settings, ...entry, ...command }).text;
    },
    remove(text) {
      const json = readJson(text);
      if (!json.find(PATH, 'object') || !serverOptions(commandOf(json.valueAt(PATH) as object))) return text;
      return pruned(json, PATH).text;
    },
  };
}

/** The command for a server named "verdict" that is there already. Its options stay. */
export function takeOver(old: Command, offset: number, fresh: Command, note: Note): Command {
  const kept = serverOptions(old);
  if (!kept) throw new Unusable('This server is named "verdict", but does not run "verdict mcp". Rename it.', offset);
  const command = kept.length > 0 ? withOptions(fresh, kept) : fresh;
  if (!sameJson(old, command)) note(`The server's command was: ${wordsOf(old)}`);
  return command;
}
