// Where a comment is. The place is stored as sentences in an added item's body, so that any reader understands it.

import { groupBy, memoize } from '../../base/collections.ts';
import type { Anchor } from '../../base/text/anchor.ts';
import { escapeLine, unescaped } from '../../base/text/markdown.ts';
import type { LineSide } from '../change.ts';
import { PLAN_VERDICTS, settledIn } from '../plan.ts';

/** The part of a review that holds a place. */
export type Subject = { on: 'brief' } | Named;

interface Named {
  on: 'item' | 'screen';
  id: string;
  title: string;
  /** Whether another had the same title. It is then known by its id alone. */
  hasTwin?: true;
}

/** Lines of one side of a changed file, from 1, both ends included. `path` is the file's present one. */
export interface LineRange {
  path: string;
  side: LineSide;
  from: number;
  to: number;
}

/** Words; lines of code; or, by its id and with its label as the quote, a box of a Mermaid drawing or an element of a screen. */
export interface Target extends Anchor {
  box?: string;
  element?: string;
  lines?: LineRange;
  /** The lines went from the code between the comment and its sending. `lines` is where they were. */
  isGone?: true;
}

export interface Place {
  subject: Subject;
  /** Absent for a note to follow up, which is on its item as a whole. */
  target?: Target;
}

export const subjectOf = ({ id, title }: { id: string; title: string }): Subject => ({ on: 'item', id, title });

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

export function describeSubject(subject: Subject): string {
  return subject.on === 'brief' ? 'the brief' : `the ${subject.on} “${oneLine(subject.title)}” (${subject.id})`;
}

/** `written` is applied to each line of words. */
export function describePlace({ subject, target }: Place, written = (line: string) => line): string {
  const twin = subject.on !== 'brief' && subject.hasTwin ? ', one of several with that title' : '';
  const opening = written(`On ${describeSubject(subject)}${twin}${target ? ':' : '.'}`);
  return target ? `${opening}\n\n${describeTarget(target, written)}` : opening;
}

export function describeTarget(target: Target, written = (line: string) => line): string {
  const quoted = target.quote.split(/\r\n?|[\n\u2028\u2029]/).map((line) => `> ${written(line)}`.trimEnd());
  return [quoted, detailsOf(target).map(written)]
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

const IS_GONE = 'It is no longer there: the code has changed since this was written.';

export function detailsOf({ before, after, occurrence, box, element, lines, isGone }: Target): string[] {
  const details = [
    lines && `It is ${describeLines(lines)} of the ${lines.side} version of ${JSON.stringify(lines.path)}.`,
    isGone && IS_GONE,
    box && `It is the box “${oneLine(box)}” of a diagram.`,
    element && `It is the element “${element}”.`,
    before && `It follows “${before}”.`,
    after && `It comes before “${after}”.`,
    occurrence && `It occurs ${occurrence.of} times there, and this is number ${occurrence.number}.`,
  ];
  return details.filter((line): line is string => !!line);
}

export const describeLines = ({ from, to }: LineRange) => (from === to ? `line ${from}` : `lines ${from} to ${to}`);

const LINES =
  /^It is lines? ([1-9]\d*)(?: to ([1-9]\d*))? of the (old|new) version of ("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[0-9a-f]{4})*")\.$/u;

function rangeIn([from, to = from, side, path]: (string | undefined)[]): LineRange | undefined {
  if (!path) return undefined;
  return { path: JSON.parse(path), side: side === 'old' ? 'old' : 'new', from: Number(from), to: Number(to) };
}

const OPENING = /^On the (item|screen) “(.*)” \(([^\s()]+)\)(, one of several with that title)?[:.]$/;

/** Undefined unless the text is a place and nothing else, so that no words can hide behind one. */
export function placeIn(text: string | undefined): Place | undefined {
  if (!text?.startsWith('On the ')) return undefined;
  const [opening = '', ...rest] = text.split('\n');
  const [, on, title = '', id = '', twin] = OPENING.exec(opening) ?? [];
  const isNamed = on === 'item' || on === 'screen';
  const subject: Subject = isNamed ? { on, id, title, ...(twin && { hasTwin: true }) } : { on: 'brief' };
  const place = { subject, target: targetIn(rest) };
  return (place.target || on === 'item') && describePlace(place) === text ? place : undefined;
}

function targetIn(lines: readonly string[]): Target | undefined {
  const quoted = lines.filter((line) => line.startsWith('>')).map((line) => line.slice(2));
  if (quoted.length === 0) return undefined;
  const read = (pattern: RegExp) => lines.flatMap((line) => pattern.exec(line)?.slice(1) ?? []);
  const [of, number] = read(/^It occurs (\d+) times there, and this is number (\d+)\.$/).map(Number);
  return {
    quote: quoted.join('\n'),
    box: read(/^It is the box “(.*)” of a diagram\.$/)[0],
    element: read(/^It is the element “(.*)”\.$/)[0],
    lines: rangeIn(read(LINES)),
    isGone: lines.includes(IS_GONE) || undefined,
    before: read(/^It follows “(.*)”\.$/)[0],
    after: read(/^It comes before “(.*)”\.$/)[0],
    occurrence: of && number ? { number, of } : undefined,
  };
}

/** Where a review takes no added items, the targets are quoted in the item's note. */
export function targetsInNote(note: string): Target[] {
  return [...note.matchAll(/(?:^>.*\n?)+(?:\n(?:It .*\n?)+)?/gm)].flatMap(
    ([lines]) => targetIn(lines.split('\n')) ?? [],
  );
}

/** A place as the body of the item that carries its comment into a later round. */
export function placeAsMarkdown(place: Place): string {
  return describePlace(place, (line) => escapeLine(line.trim()));
}

export function placeInMarkdown(body: string | undefined): Place | undefined {
  return placeIn(body && unescaped(body));
}

type Titled = readonly { id: string; title: string }[];

/** As much of a review as it takes to find a subject. */
export interface Subjects {
  items: Titled;
  /** In a plan, it names the parts that are there to read, though not asked. */
  intro?: string;
  verdictSet?: { id: string };
  flow?: { screens: Titled };
}

const subjectsOf = memoize((review: Subjects) => {
  const indexed = (on: 'item' | 'screen', entries: Titled) => {
    const namesakes = [...groupBy(entries, ({ title }) => oneLine(title)).values()];
    const subjects = namesakes.flatMap((same) =>
      same.map(({ id, title }): Named => ({ on, id, title, ...(same.length > 1 && { hasTwin: true }) })),
    );
    return { byId: groupBy(subjects, ({ id }) => id), byTitle: groupBy(subjects, ({ title }) => oneLine(title)) };
  };
  return {
    item: indexed('item', [...review.items, ...settledIn(review)]),
    screen: indexed('screen', review.flow?.screens ?? []),
  };
});

/** A plan's parts keep their ids, while a title such as "Step 2" passes from one part to another. */
export const hasLastingIds = ({ verdictSet }: Subjects) => verdictSet?.id === PLAN_VERDICTS.id;

/** The subject as this review has it. One whose id was changed is known by its title. Undefined if it is gone. */
export function subjectIn(review: Subjects, subject: Subject): Subject | undefined {
  if (subject.on === 'brief') return subject;
  const { byId, byTitle } = subjectsOf(review)[subject.on];
  const titled = hasLastingIds(review) ? [] : (byTitle.get(oneLine(subject.title)) ?? []);
  return titled.length === 1 && !subject.hasTwin ? titled[0] : byId.get(subject.id)?.[0];
}

/** The place with its subject as this review names it, which is how it is to be stored. */
export function placeAsNamedIn(review: Subjects, place: Place): Place {
  return { ...place, subject: subjectIn(review, place.subject) ?? place.subject };
}

export function subjectKeyOf(subject: Subject): string {
  return subject.on === 'brief' ? 'brief' : `${subject.on}:${subject.id}`;
}

/** The id of the item whose words the place is in. A note to follow up needs none of them. */
export function quotedItemOf(review: Subjects, { subject, target }: Place): string | undefined {
  const present = target && subjectIn(review, subject);
  return present?.on === 'item' ? present.id : undefined;
}
