// A chain, sorted by subject instead of by round. A topic follows one point for as long as it is carried.

import { itemsUnder, type Remark, remarksIn, spotOf } from '../../meaning/answers/remarks.ts';
import { type OpenPoint, openPoints } from '../../meaning/chains/open-points.ts';
import { findDiagram } from '../../meaning/diagrams/user-flow.ts';
import { answeredId, sectionOf } from '../../meaning/review.ts';
import type { AddedItem, Feedback, Item, Review, Section } from '../../schema/types.ts';

export interface Cycle {
  review: Review;
  /** Absent only in the last round. */
  feedback?: Feedback;
}

/** A topic's share of one round. */
export interface Turn extends Cycle {
  /** From 1. */
  round: number;
  items: Item[];
  added: AddedItem[];
  remarks: Remark[];
  /** The choice that its items are the options of. */
  choice?: Section;
  isOpen: boolean;
  /** What the answers left open. */
  points: OpenPoint[];
  isInLastRound: boolean;
}

export interface Topic {
  title: string;
  turns: Turn[];
}

export function lastTurn({ turns }: Topic): Turn {
  return turns.at(-1) as Turn;
}

export function topicsOf(cycles: readonly Cycle[]): Topic[] {
  const sorter = new Sorter(cycles);
  for (const index of cycles.keys()) sorter.take(index);
  return sorter.topics;
}

class Sorter {
  readonly topics: Topic[] = [];
  /** By item id. An item that answers several points belongs to the topic of each. */
  private readonly ofItem = new Map<string, Topic[]>();
  /** By the id of a comment or proposal of the round before. */
  private ofRemark = new Map<string, Topic>();

  constructor(private readonly cycles: readonly Cycle[]) {}

  take(index: number): void {
    const { review, feedback } = this.cycles[index] as Cycle;
    const ofChoice = new Map<Section, Topic[]>();
    const placed = review.items.map((item): [Item, Topic[]] => {
      const section = sectionOf(review, item);
      const choice = section?.mode === 'choose-one' ? section : undefined;
      const continued = this.continuedBy(item, index);
      const known = continued.length > 0 ? continued : choice && ofChoice.get(choice);
      const topics = known ?? [this.start(choice?.label ?? item.title)];
      if (choice) ofChoice.set(choice, topics);
      for (const topic of topics) {
        const turn = this.turn(topic, index);
        turn.items.push(item);
        turn.choice ??= choice;
      }
      return [item, topics];
    });
    for (const [item, topics] of placed) this.ofItem.set(item.id, topics);

    for (const added of feedback?.addedItems ?? []) {
      const topic = this.start(added.title);
      this.turn(topic, index).added.push(added);
      this.ofItem.set(added.id, [topic]);
    }
    this.placeRemarks(index);
    if (feedback) for (const point of openPoints(review, feedback)) this.keepOpen(point, index);
  }

  /** Quoting a settled answer builds on it, and is a new subject; quoting an open one carries it. */
  private continuedBy(item: Item, index: number): Topic[] {
    const before = this.cycles[index - 1]?.review.id;
    const wasOpen = ({ turns }: Topic) => turns.some((turn) => turn.round === index && turn.isOpen);
    const quoted = (item.affects ?? [])
      .filter(({ decision }) => decision.review === before)
      .flatMap(({ decision, effect }) =>
        (this.ofItem.get(decision.itemId) ?? []).filter((topic) => effect === 'reopens' || wasOpen(topic)),
      );
    const answered = (item.answers ?? []).flatMap((answer) => this.ofRemark.get(answeredId(answer)) ?? []);
    return [...new Set([...(this.ofItem.get(item.id) ?? []), ...quoted, ...answered])];
  }

  /** A remark joins the item that goes on to answer it or, in the last round, the item that its box stands for. */
  private placeRemarks(index: number): void {
    const { review, feedback } = this.cycles[index] as Cycle;
    const later = this.cycles[index + 1]?.review.items;
    const ofSubject = new Map<string, Topic>();
    this.ofRemark = new Map();
    for (const remark of feedback ? remarksIn(feedback) : []) {
      const answering = later?.find(({ answers }) => answers?.some((answer) => answeredId(answer) === remark.id));
      const itemId = later ? answering?.id : itemsUnder(review, remark)[0];
      const title = `${findDiagram(review, remark.diagram)?.title}: ${remark.label}`;
      const subject = itemId ?? spotOf(remark);
      const topic = this.ofItem.get(subject)?.[0] ?? ofSubject.get(subject) ?? this.start(title);
      ofSubject.set(subject, topic);
      this.ofRemark.set(remark.id, topic);
      this.turn(topic, index).remarks.push(remark);
    }
  }

  private keepOpen(point: OpenPoint, index: number): void {
    const isItsChoice = ({ turns }: Topic) =>
      point.kind === 'choice' && turns.some((turn) => turn.round > index && turn.choice?.id === point.said.sectionId);
    let topics = this.topics.filter(isItsChoice);
    if ('itemId' in point) topics = this.ofItem.get(point.itemId) ?? [];
    else if (point.kind !== 'choice') topics = [this.ofRemark.get(point.said.id) as Topic];
    for (const turn of topics.map((topic) => this.turn(topic, index))) {
      turn.isOpen = true;
      turn.points.push(point);
    }
  }

  private start(title: string): Topic {
    const topic = { title, turns: [] };
    this.topics.push(topic);
    return topic;
  }

  private turn(topic: Topic, index: number): Turn {
    const cycle = this.cycles[index] as Cycle;
    if (topic.turns.at(-1)?.round !== index + 1) {
      const place = { round: index + 1, isInLastRound: index === this.cycles.length - 1 };
      topic.turns.push({ ...cycle, ...place, items: [], added: [], remarks: [], points: [], isOpen: !cycle.feedback });
    }
    return lastTurn(topic);
  }
}
