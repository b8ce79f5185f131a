import { STATE_OF } from './line-cues.ts';
import type { Cue } from './lines.ts';
import type { Primitive } from './schema.ts';

type Rule = Primitive<'cueOrdering'>['rules'][number];

/** What was found on a screen, by the short name of its primitive. */
export type Cues = Map<string, Cue | undefined>;

const POSITIONS = {
  above: (line: number, next: number) => line < next,
  below: (line: number, next: number) => line > next,
  'same-line': (line: number, next: number) => line === next,
  any: () => true,
};

export function shortName(primitive: string): string {
  return primitive.replace(/^adhdev:tui\/|@1$/g, '');
}

function applies(rule: Rule, cues: Cues): boolean {
  const found = rule.cues.map(({ primitive }) => cues.get(shortName(primitive)));
  return rule.cues.every(({ position }, index) => {
    const [cue, next] = [found[index], found[index + 1]];
    return cue && (!next || POSITIONS[position](cue.line, next.line));
  });
}

/** Takes the stale cues out of `cues`, and gives the verdict of the first other rule that applies. */
export function applyOrdering(rules: readonly Rule[], cues: Cues): Cue | undefined {
  let decided: Cue | undefined;
  for (const rule of rules) {
    const first = shortName(rule.cues[0]?.primitive ?? '');
    if (!applies(rule, cues)) continue;
    if (rule.verdict === 'ignore') cues.delete(first);
    else decided ??= { ...cues.get('modal'), line: cues.get(first)?.line ?? 0, state: STATE_OF[rule.verdict] };
  }
  return decided;
}
