// The cues that take one line: footer chrome, spinner, prompt, and the patterns of a plain log.
import { type Cue, compile, type Lines, matchesPadded, oneLine, range } from './lines.ts';
import type { Primitive } from './schema.ts';
import type { State } from './state.ts';

export const STATE_OF = {
  generating: 'working',
  idle: 'idle',
  approval: 'approval',
  waiting_approval: 'approval',
} as const satisfies Record<string, State>;

/** Gives the line that passes a test, among the last `window` that are neither blank nor masked. */
export type Search = (window: number, test: (line: string, index: number) => boolean) => number | undefined;

export function searchIn(lines: Lines, masked: ReadonlySet<number>, spec?: Primitive<'indexFinder'>): Search {
  const start = spec?.strategy === 'tail-window-only' ? lines.length - (spec.tailWindowLines ?? 12) : 0;
  const open = range(start, lines.length).filter((index) => lines[index] && !masked.has(index));
  return (window, test) => {
    const matches = open.slice(-window).filter((index) => test(lines[index] ?? '', index));
    return matches.at(spec?.strategy === 'first-match' ? 0 : -1);
  };
}

export function chromeFinder(spec: Primitive<'footerChrome'>) {
  const regions = spec.regions.map((region) => ({
    ...region,
    pattern: compile(region.sentinel.pattern, region.sentinel.flags),
  }));
  return (lines: Lines): number[] =>
    lines.flatMap((line, index) => {
      const region = regions.find(
        ({ pattern, anchor, bottomLookbackLines = 12 }) =>
          (anchor === 'any' || index >= lines.length - bottomLookbackLines) && pattern.test(line),
      );
      if (!region) return [];
      const { spanLinesBefore = 0, spanLinesAfter = 0 } = region;
      return range(Math.max(0, index - spanLinesBefore), Math.min(lines.length, index + spanLinesAfter + 1));
    });
}

export function spinnerFinder({ patterns, windowLines = 8 }: Primitive<'spinner'>) {
  const signs = patterns.map(({ regex, flags = 'i' }) => compile(regex, flags));
  const isSpinner = (line: string) => signs.some((sign) => sign.test(line));
  return (search: Search) => cueAt(search(windowLines, isSpinner), 'working');
}

export function promptFinder({ regex, flags, lineAbove = '', windowLines = 8 }: Primitive<'settledPrompt'>) {
  const [prompt, above] = [compile(regex, flags), compile(lineAbove)];
  return (search: Search, lines: Lines) => {
    const isPrompt = (line: string, index: number) => matchesPadded(prompt, line) && above.test(lines[index - 1] ?? '');
    return cueAt(search(windowLines, isPrompt), 'idle');
  };
}

/** Without a state, a cue only marks its line. */
export function cueAt(line: number | undefined, state: State = 'unknown'): Cue | undefined {
  return line === undefined ? undefined : { line, state };
}

/** In a plain log each line overrules those before it. `group` is where in the dispatch order it counts. */
export function logFinder({ errorPatterns = [], generatingPattern, idlePattern }: Primitive<'sessionProtocol'>) {
  const rules = [
    ...errorPatterns.map((error) => ({ ...error, group: 'error-detection' as const })),
    ...(generatingPattern ? [{ ...generatingPattern, verdict: 'generating', group: 'spinner' } as const] : []),
    ...(idlePattern ? [{ ...idlePattern, verdict: 'idle', group: 'settled-prompt' } as const] : []),
  ].map(({ regex, flags = 'i', verdict, group }) => ({
    pattern: compile(regex, flags),
    state: STATE_OF[verdict],
    group,
  }));
  const ruleFor = (line: string) => rules.find(({ pattern }) => line && matchesPadded(pattern, line));

  return (lines: Lines, masked: ReadonlySet<number>) => {
    const line = lines.findLastIndex((text, index) => !masked.has(index) && ruleFor(text));
    const text = lines[line] ?? '';
    const rule = ruleFor(text);
    if (!rule) return undefined;
    const cue: Cue = { line, state: rule.state, question: rule.state === 'approval' ? oneLine(text) : undefined };
    return { group: rule.group, cue };
  };
}
