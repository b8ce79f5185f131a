// A chain, sorted by subject instead of by round. A topic follows one point for as long as it is taken up.

import { groupBy, indexBy } from '../../base/collections.ts';
import { subjectIn } from '../../meaning/answers/places.ts';
import type { Statement } from '../../meaning/answers/statements.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import type { ChainPoint, Progress } from '../../meaning/chains/progress.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import type { Item, Section } from '../../schema/types.ts';

/** Only the last round may lack feedback. */
export type Cycle = RoundView;

export interface Topic {
  title: string;
  /** Oldest first. A point that takes up several is in the topic of each. */
  points: ChainPoint[];
}

/** A topic's share of one round. */
export interface Turn extends Cycle {
  /** From 1. */
  round: number;
  items: Item[];
  /** All that the reviewer said on it. */
  statements: Statement[];
  /** The choice that its items are the options of. */
  choice?: Section;
}

export function topicsOf({ points }: Progress): Topic[] {
  const topics: Topic[] = [];
  const ofPoint = new Map<ChainPoint, Topic[]>();
  const companionsOf = companionsAmong(points);
  for (const point of points) {
    const related = [...point.links.map(({ earlier }) => earlier), ...companionsOf(point)];
    const joined = [...new Set(related.flatMap((other) => ofPoint.get(other) ?? []))];
    if (joined.length === 0) {
      joined.push({ title: point.title, points: [] });
      topics.push(...joined);
    }
    for (const topic of joined) topic.points.push(point);
    ofPoint.set(point, joined);
  }
  return topics;
}

/** An option is told with its choice, a comment with its item, and a remark with whatever else the item that answers it takes up. */
function companionsAmong(points: readonly ChainPoint[]): (point: ChainPoint) => ChainPoint[] {
  const byPick = groupBy(points, ({ pick }) => pick);
  const byItem = new Map(points.flatMap((point) => point.items.map(({ id }) => [`${point.round} ${id}`, point])));
  const links = points.flatMap((later) => later.links.map(({ earlier }) => ({ earlier, later })));
  const answering = indexBy(links, ({ earlier }) => earlier);
  return (point) => {
    if (point.pick) return byPick.get(point.pick) ?? [];
    const [comment] = ofKind(point.statements, 'passage');
    if (comment) {
      const subject = subjectIn(point.review, comment.passage.place.subject);
      const quoted = subject?.on === 'item' && byItem.get(`${point.round} ${subject.id}`);
      return quoted ? [quoted] : [];
    }
    if (point.items.length > 0 || ofKind(point.statements, 'added').length > 0) return [];
    return answering.get(point)?.later.links.map(({ earlier }) => earlier) ?? [];
  };
}

export function turnsOf({ points }: Topic): Turn[] {
  return [...groupBy(points, ({ round }) => round).values()].map((ofRound) => {
    const { review, feedback, round } = ofRound[0] as ChainPoint;
    return {
      review,
      feedback,
      round,
      items: ofRound.flatMap(({ items }) => items),
      statements: ofRound.flatMap(({ statements }) => statements),
      choice: ofRound.find(({ choice }) => choice)?.choice,
    };
  });
}
