// Follows each point through the rounds of a chain, to say what is settled, open and dropped after the last one.

import { groupBy } from '../../base/collections.ts';
import { GO_AHEAD } from '../../base/protocol.ts';
import type { Affects, Item, Review } from '../../schema/types.ts';
import { ofKind } from '../answers/statements.ts';
import { changeOf } from '../change.ts';
import { answeredId } from '../review.ts';
import { isRefusal } from '../verdict-sets.ts';
import { droppedPoints } from './open-points.ts';
import { answerOn, isPassedOver, type Point, pointsOf } from './points.ts';
import type { RoundView } from './round.ts';

export interface ChainPoint extends Point, RoundView {
  /** From 1. */
  round: number;
  /** The earlier points that it takes up. */
  links: Link[];
  /** The later point whose answer counts in place of this one's. */
  overruledBy?: ChainPoint;
}

interface Link {
  earlier: ChainPoint;
  /** The later point's item that makes the link. */
  item: Item;
  /** `replaces` asks another question under the same id. `mentions` brings up an option that was not picked. */
  effect: 'carries' | 'replaces' | 'mentions' | 'reopens' | 'contradicts';
}

/** A point that a later one takes up is counted there, so each is in one list at most. */
export interface Progress {
  /** Of every round, oldest first. */
  points: ChainPoint[];
  settled: ChainPoint[];
  open: ChainPoint[];
  /** Open in an earlier round, and not taken up. */
  dropped: ChainPoint[];
}

export function progressOf(rounds: readonly RoundView[]): Progress {
  const linker = new Linker();
  const points = rounds.flatMap((round, index) => linker.take(round, index + 1));
  const takenUp = new Set<ChainPoint>();
  for (const point of points) {
    for (const link of point.links.filter((link) => holds(link, point, rounds.length))) {
      takenUp.add(link.earlier);
      if (link.effect === 'replaces' || (isContest(link) && !point.isOpen)) overrule(link.earlier, point);
    }
  }

  const lost = lostAnswers(rounds);
  const byState = groupBy(points, (point) => {
    if (point.round === rounds.length) return point.isOpen ? 'open' : 'settled';
    if (point.statements.some(({ said, standing }) => standing !== 'settled' && lost.has(said))) return 'dropped';
    if (takenUp.has(point) || !point.feedback) return undefined;
    if (point.choice && !point.pick) return 'dropped';
    return point.isOpen && !isOpenForAnother(point) ? undefined : 'settled';
  });
  const [settled = [], open = [], dropped = []] = (['settled', 'open', 'dropped'] as const).map((state) =>
    byState.get(state),
  );
  return { points, settled, open, dropped };
}

/** Whether it has its answer, and was to be asked again only for the sake of a comment or a proposal. */
function isOpenForAnother({ statements }: Point): boolean {
  return statements.length > 0 && statements.every(({ standing }) => standing === 'settled');
}

/** The entries of feedback that the protocol makes the next round carry, and that it does not. */
function lostAnswers(rounds: readonly RoundView[]): Set<object> {
  const lost = rounds.flatMap(({ review, feedback, changed = [] }, index) => {
    const next = rounds[index + 1]?.review;
    return feedback && next ? droppedPoints({ review, feedback, changed }, next) : [];
  });
  return new Set(lost.map(({ said }) => said));
}

/** The protocol lets these go where each option has a verdict, so no error stands in their way. */
export function droppedChoices({ dropped }: Progress): ChainPoint[] {
  return dropped.filter(({ choice, statements }) => {
    return choice && statements.every(({ kind, standing }) => kind === 'choice' || standing === 'settled');
  });
}

/** A point and all that led to it, the nearest first. */
export function lineageOf(point: ChainPoint, isFollowed: (link: Link) => boolean = () => true): ChainPoint[] {
  const lineage = new Set([point]);
  for (const { links } of lineage) for (const { earlier } of links.filter(isFollowed)) lineage.add(earlier);
  return [...lineage];
}

const isContest = ({ effect }: Link) => effect === 'reopens' || effect === 'contradicts';

/** An answer stands again when what was raised against it is turned down, or is no longer raised. */
function holds(link: Link, point: ChainPoint, lastRound: number): boolean {
  if (!isContest(link) || link.earlier.isOpen) return link.effect !== 'mentions';
  return !isTurnedDown(link, point) && (!point.isOpen || point.round === lastRound);
}

function isTurnedDown({ item, effect }: Link, point: ChainPoint): boolean {
  if (isPassedOver(point, item.id)) return true;
  const answer = answerOn(point, item.id);
  if (!answer || point.isOpen || point.choice) return false;
  // A settled doubt is a dismissed one. A no to a question that is asked again is the answer to that question.
  return !!answer.sectionKind || (effect === 'contradicts' && isRefusal(point.review.verdictSet, answer));
}

function overrule(earlier: ChainPoint, by: ChainPoint): void {
  for (const point of lineageOf(earlier, ({ effect }) => effect === 'carries')) point.overruledBy ??= by;
}

class Linker {
  /** By the id of an item, in the last round that had it. */
  private readonly latest = new Map<string, ChainPoint>();
  /** By the id of a review and that of an item, comment or proposal in it. */
  private readonly ofAnswer = new Map<string, ChainPoint>();
  private reviewBefore?: Review;

  take(view: RoundView, round: number): ChainPoint[] {
    // To accept a change is another question than to go ahead with its plan, though both have one id.
    const beginsChange = !!changeOf(view.review) && !!this.reviewBefore && !changeOf(this.reviewBefore);
    const points = pointsOf(view).map((point): ChainPoint => {
      const links = point.items.flatMap((item) => [
        ...(item.id === GO_AHEAD && beginsChange ? [] : this.linksById(item, point)),
        ...(item.affects ?? []).flatMap((quote) => this.linkByQuote(item, quote)),
        ...this.linksToRemarks(item),
      ]);
      // Spreading two objects into a third is many times slower, which shows in a long chain.
      return Object.assign(point, view, { round, links });
    });
    for (const point of points) {
      for (const { id } of [...point.items, ...ofKind(point.statements, 'added', 'passage')])
        this.latest.set(id, point);
      for (const { id } of [...point.items, ...ofKind(point.statements, 'added', 'passage', 'comment', 'proposal')]) {
        this.ofAnswer.set(`${view.review.id} ${id}`, point);
      }
    }
    this.reviewBefore = view.review;
    return points;
  }

  private linksById(item: Item, { choice }: Point): Link[] {
    const earlier = this.latest.get(item.id);
    if (!earlier) return [];
    if (earlier.choice && !choice && isPassedOver(earlier, item.id)) return [{ earlier, item, effect: 'mentions' }];
    const was = earlier.items.find(({ id }) => id === item.id);
    const isReworded = was?.title !== item.title;
    const effect = isReworded || choice || was?.approval ? 'replaces' : 'carries';
    // An open item that is asked again in the same words still goes against what it quoted.
    const contests = earlier.isOpen && !isReworded && !isPassedOver(earlier, item.id) ? earlier.links : [];
    const kept = contests.filter((link) => isContest(link) && link.item === was);
    return [{ earlier, item, effect }, ...kept.map((link) => ({ ...link, item }))];
  }

  /** Quoting a settled answer to build on it is a new subject; quoting an open one carries it. */
  private linkByQuote(item: Item, { decision, effect }: Affects): Link | [] {
    const quoted = this.ofAnswer.get(`${decision.review} ${decision.itemId}`);
    if (!quoted) return [];
    if (effect === 'reopens' || effect === 'contradicts') {
      const latest = this.latest.get(decision.itemId) ?? quoted;
      return { earlier: lineageOf(latest).includes(quoted) ? latest : quoted, item, effect };
    }
    const isWaiting = decision.review === this.reviewBefore?.id || (quoted.choice && !quoted.pick);
    return quoted.isOpen && isWaiting ? { earlier: quoted, item, effect: 'carries' } : [];
  }

  private linksToRemarks(item: Item): Link[] {
    return (item.answers ?? []).flatMap((answer) => {
      const earlier = this.ofAnswer.get(`${this.reviewBefore?.id} ${answeredId(answer)}`);
      return earlier ? { earlier, item, effect: 'carries' } : [];
    });
  }
}
