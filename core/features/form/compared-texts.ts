// The two wordings of a question, as a person is to compare them. A comment's stored place is made readable.

import { describeLines, type Place, placeInMarkdown } from '../../meaning/answers/places.ts';
import type { Wording } from '../../meaning/answers/wording.ts';

const STORED_PLACE = /^On the .*(?::\n(?:\n>.*)+(?:\n(?:\nIt .*)+)?|\.$)/m;

export interface ComparedTexts {
  before: string;
  after: string;
  /** Whether a comment's words are as they were, in another place or among other words. */
  isPlaceChanged: boolean;
}

export function comparedTexts(was: Wording | undefined, now: Wording | undefined): ComparedTexts {
  const texts = [was, now].map((wording) =>
    [wording?.title, was?.detail !== undefined && wording?.detail].filter(Boolean).join('\n'),
  );
  const places = texts.map((text) => placeInMarkdown(STORED_PLACE.exec(text)?.[0]));
  const [from, to] = places;
  const isPlaceChanged = !!from && !!to && quoteOf(from) === quoteOf(to) && inItsPlace(from) !== inItsPlace(to);
  const [before = '', after = ''] = texts.map((text, index) => {
    const place = places[index];
    return place ? text.replace(STORED_PLACE, () => (isPlaceChanged ? inItsPlace : quoteOf)(place)) : text;
  });
  return { before, after, isPlaceChanged };
}

const quoteOf = (place: Place) => place.target?.quote ?? whereIs(place);

/** Where it is, and below that the quote between its neighbours. */
function inItsPlace(place: Place): string {
  if (!place.target) return whereIs(place);
  const { before, quote, after, lines } = place.target;
  const passage = lines ? [before, quote, after] : [before && `…${before}`, quote, after && `${after}…`];
  return `${whereIs(place)}:\n${passage.filter(Boolean).join(lines ? '\n' : ' ')}`;
}

function whereIs({ subject, target }: Place): string {
  const { lines, occurrence } = target ?? {};
  if (lines) return `In ${lines.path}, ${lines.side === 'old' ? 'old ' : ''}${describeLines(lines)}`;
  const where = subject.on === 'brief' ? 'In the brief' : `In “${subject.title}”`;
  return occurrence ? `${where}, number ${occurrence.number} of ${occurrence.of}` : where;
}
