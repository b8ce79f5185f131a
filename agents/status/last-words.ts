import { compile, isRule, type Lines, literal, matchesPadded, range } from './lines.ts';
import type { Primitive } from './schema.ts';

const USUAL_KINDS = {
  tool: String.raw`^[\w.:-]+\(|\n\s*[⎿└]`,
  thinking: String.raw`^(?:Thinking|Thought for)\b`,
  system: '^[⚠■]',
};
const USUAL_PROMPT = /^[❯›>](?: |$)/;

export interface Block {
  start: number;
  end: number;
  text: string;
}

type Spec = Primitive<'assistantBlock'>;

function patternOf(marker: Spec['startMarker']): RegExp {
  return typeof marker === 'string' ? literal(marker) : compile(marker.regex, marker.flags);
}

export function lastWordsFinder(spec: Spec, prompt?: Primitive<'settledPrompt'>) {
  const { endMarker = 'next-user-prompt', skipKinds = ['tool'], headerLines = 0, minLength = 1 } = spec;
  const opening = patternOf(spec.startMarker);
  const closings = [opening];
  if (endMarker === 'next-user-prompt') closings.push(prompt ? compile(prompt.regex, prompt.flags) : USUAL_PROMPT);
  else if (endMarker !== 'next-start-marker') closings.push(patternOf(endMarker));
  const skipped = skipKinds.map((kind) => compile(spec.kindPatterns?.[kind] ?? USUAL_KINDS[kind]));

  function textOf([first = '', ...rest]: Lines): string {
    const beside = first.replace(opening, '').trim();
    const body = dedent(rest.slice(headerLines));
    let text = (beside && headerLines === 0 ? [beside, ...body] : body).join('\n');
    if (spec.trimEmptyLeading !== false) text = text.replace(/^\n+/, '');
    return spec.trimEmptyTrailing === false ? text : text.trimEnd();
  }

  /** `taken` are the lines that are known to be something else. */
  return (lines: Lines, taken: ReadonlySet<number>): Block | undefined => {
    const closes = (line: string, index: number) =>
      taken.has(index) || isRule(line) || closings.some((closing) => matchesPadded(closing, line));
    for (const start of range(0, lines.length).reverse()) {
      if (taken.has(start) || !opening.test(lines[start] ?? '')) continue;
      const end = range(start + 1, lines.length).find((index) => closes(lines[index] ?? '', index)) ?? lines.length;
      const text = textOf(lines.slice(start, end));
      if (text.trim().length >= minLength && !skipped.some((kind) => kind.test(text))) return { start, end, text };
    }
    return undefined;
  };
}

function dedent(lines: Lines): Lines {
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin));
}
