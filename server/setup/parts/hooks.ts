// The plan hooks. Claude Code and Codex list theirs alike: by event, then in groups, each with a matcher.

import type { JSONPath } from 'jsonc-parser';
import { isRecord } from '../../../core/toolkit.ts';
import { commandOf, isHookFor, wordsOf } from '../commands.ts';
import { type JsonFile, pruned, readJson } from '../formats/json.ts';
import type { Note, Part } from './part.ts';

export interface Hook {
  event: string;
  matcher?: string;
  /** In seconds. Where the person has given one, that stays. */
  timeout?: number;
}

/** The keys that say what a hook runs. */
type Call = { command: string; args?: string[]; commandWindows?: string };

export function planHooks(file: string, agent: string, call: Call, hooks: Hook[]): Part {
  function add(json: JsonFile, { event, matcher, timeout }: Hook, note: Note): JsonFile {
    const [path] = oursIn(json, event, agent);
    if (!path) {
      const group = { matcher, hooks: [{ type: 'command', ...call, timeout }] };
      return json.with(['hooks', event, Number.POSITIVE_INFINITY], group);
    }
    const old = json.valueAt(path) as Record<string, unknown>;
    const line = wordsOf(commandOf(old));
    // The person may have added options or variables to it.
    if (line.includes(wordsOf(commandOf(call)))) return json.withKeys(path, { timeout, ...old });
    note(`The command of the ${event} hook was: ${line}`);
    return json.withKeys(path, { timeout, ...old, args: undefined, ...call });
  }

  function remove(json: JsonFile, { event }: Hook): JsonFile {
    return oursIn(json, event, agent).reduceRight((now, path) => {
      const isAlone = now.without(path).isEmpty(path.slice(0, -1));
      return pruned(now, isAlone ? path.slice(0, -2) : path);
    }, json);
  }

  return {
    name: hooks.length > 1 ? 'the plan hooks' : 'the plan hook',
    file,
    add: (text, note) => hooks.reduce((json, hook) => add(json, hook, note), readJson(text)).text,
    remove(text) {
      const json = readJson(text);
      const rest = hooks.reduce(remove, json).text;
      return rest === json.text ? text : rest;
    },
  };
}

function oursIn(json: JsonFile, event: string, agent: string): JSONPath[] {
  if (!json.find(['hooks', event], 'array')) return [];
  return (json.valueAt(['hooks', event]) as unknown[]).flatMap((group, groupIndex) => {
    const hooks = isRecord(group) && Array.isArray(group.hooks) ? group.hooks : [];
    return hooks.flatMap((hook, index) =>
      isRecord(hook) && isHookFor(agent, commandOf(hook)) ? [['hooks', event, groupIndex, 'hooks', index]] : [],
    );
  });
}
