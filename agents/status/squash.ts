import { type Cue, compile, type Lines, literal, sentenceAt, unframed } from './lines.ts';
import type { Primitive } from './schema.ts';

function squash(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, '');
}

function withPattern<Entry extends { compact: string; kind?: string }>(entry: Entry) {
  if (entry.kind === 'regex') return { ...entry, pattern: compile(entry.compact) };
  if (!squash(entry.compact))
    throw new SyntaxError(`${JSON.stringify(entry.compact)} has no letter from a to z and no digit`);
  return { ...entry, pattern: literal(squash(entry.compact)) };
}

/** Finds a modal by its letters and digits, which survive any wrapping. */
export function squashFinder(spec: Primitive<'approvalSquash'>) {
  const cues = spec.cues.map(withPattern);
  const footers = (spec.footers ?? []).map(withPattern);
  const buttonRules = (spec.buttonRules ?? []).map(withPattern);

  return (screen: Lines): Cue | undefined => {
    const start = spec.scope === 'whole-screen' ? 0 : Math.max(0, screen.length - (spec.tailWindowLines ?? 24));
    const lines = screen.slice(start).map(unframed);
    const squashed = lines.map(squash);
    const text = squashed.join('');
    const isThere = ({ pattern }: { pattern: RegExp }) => pattern.test(text);
    const footer = footers.find(isThere);
    const cue = footer || footers.length === 0 ? cues.find(isThere) : undefined;
    if (!cue) return undefined;

    const last = lineAt(squashed, endOfLastMatch((footer ?? cue).pattern, text));
    const asked = lines.findLastIndex((line, index) => index <= last && /\?(?: |$)/.test(line));
    return {
      state: 'approval',
      line: start + last,
      question: cue.messageWhenMatched ?? (asked < 0 ? undefined : sentenceAt(lines, asked)),
      choices: buttonRules.find(isThere)?.labels,
    };
  };
}

function endOfLastMatch(pattern: RegExp, text: string): number {
  const last = [...text.matchAll(new RegExp(pattern, 'g'))].at(-1);
  return last ? last.index + last[0].length : text.length;
}

function lineAt(squashed: Lines, end: number): number {
  let length = 0;
  return squashed.findIndex((line) => {
    length += line.length;
    return length >= end;
  });
}
