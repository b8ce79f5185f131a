// The plan hooks. Claude Code and Codex list theirs alike: by event, then in groups, each with a matcher.

import type { JSONPath } from 'jsonc-parser';
import { isRecord, sameJson } from '../../../core/toolkit.ts';
import { commandOf, isHookFor } from '../commands.ts';
import { type JsonFile, pruned, readJson } from '../formats/json.ts';
import type { Part } from './part.ts';

export interface Hook {
  event: string;
  matcher?: string;
  /** In seconds. Where the person has given one, that stays. */
  timeout?: number;
}

/** `call` holds the keys that say what a hook runs. */
export function planHooks(file: string, agent: string, call: Record<string, unknown>, hooks: Hook[]): Part {
  function add(json: JsonFile, { event, matcher, timeout }: Hook): JsonFile {
    const [path] = oursIn(json, event, agent);
    if (!path) {
      const group = { matcher, hooks: [{ type: 'command', ...call, timeout }] };
      return json.with(['hooks', event, Number.POSITIVE_INFINITY], group);
    }
    const old = json.valueAt(path) as Record<string, unknown>;
    const hook = { timeout, ...old, args: undefined, ...call };
    return Object.entries(hook)
      .filter(([key, value]) => !sameJson(old[key], value))
      .reduce(
        (now, [key, value]) => (value === undefined ? now.without([...path, key]) : now.with([...path, key], value)),
        json,
      );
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
    add: (text) => hooks.reduce(add, readJson(text)).text,
    remove(text) {
      const json = readJson(text);
      const rest = hooks.reduce(remove, json).text;
      if (rest === json.text) return text;
      return rest.trim() === '{}' ? '' : rest;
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
