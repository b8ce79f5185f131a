// A chain, sorted by subject instead of by round. A topic follows one point for as long as it is carried.

import { type DiagramRemark, itemsUnder, targetKeyOf } from '../../meaning/answers/diagram-remarks.ts';
import type { Statement } from '../../meaning/answers/statements.ts';
import { statementsIn } from '../../meaning/answers/statements.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { findDiagram } from '../../meaning/diagrams/user-flow.ts';
import { answeredId, sectionOf } from '../../meaning/review.ts';
import type { Item, Section } from '../../schema/types.ts';

/** Only the last round may lack feedback. */
export type Cycle = RoundView;

/** A topic's share of one round. */
export interface Turn extends Cycle {
  /** From 1. */
  round: number;
  items: Item[];
  /** All that the reviewer said on it. */
  statements: Statement[];
  /** The choice that its items are the options of. */
  choice?: Section;
  isOpen: boolean;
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
    const { review, feedback, changed = [] } = this.cycles[index] as Cycle;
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

    this.ofRemark = new Map();
    const ofTarget = new Map<string, Topic>();
    for (const statement of feedback ? statementsIn({ review, feedback, changed }) : []) {
      for (const topic of this.topicsFor(statement, index, ofTarget)) {
        const turn = this.turn(topic, index);
        turn.statements.push(statement);
        turn.isOpen ||= statement.standing !== 'settled';
      }
    }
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

  private topicsFor(statement: Statement, index: number, ofTarget: Map<string, Topic>): Topic[] {
    const { id } = statement;
    switch (statement.kind) {
      case 'choice':
        return this.topics.filter(({ turns }) => turns.some((turn) => turn.round > index && turn.choice?.id === id));
      case 'added':
        this.ofItem.set(id, [this.start(statement.title)]);
        return this.ofItem.get(id) ?? [];
      case 'item':
      case 'layer':
      case 'request':
        return this.ofItem.get(statement.itemId) ?? [];
      case 'comment':
      case 'proposal':
        return [this.topicOfRemark(statement, index, ofTarget)];
      case 'picture':
        return this.ofItem.get(id) ?? [this.ofRemark.get(id) ?? []].flat();
      default:
        return statement satisfies never;
    }
  }

  /** A remark joins the item that goes on to answer it or, in the last round, the item that its box stands for. */
  private topicOfRemark(remark: DiagramRemark, index: number, ofTarget: Map<string, Topic>): Topic {
    const { review } = this.cycles[index] as Cycle;
    const later = this.cycles[index + 1]?.review.items;
    const answering = later?.find(({ answers }) => answers?.some((answer) => answeredId(answer) === remark.id));
    const target = (later ? answering?.id : itemsUnder(review, remark)[0]) ?? targetKeyOf(remark);
    const title = `${findDiagram(review, remark.said.diagram)?.title}: ${remark.title}`;
    const topic = this.ofItem.get(target)?.[0] ?? ofTarget.get(target) ?? this.start(title);
    ofTarget.set(target, topic);
    this.ofRemark.set(remark.id, topic);
    return topic;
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
      topic.turns.push({ ...cycle, ...place, items: [], statements: [], isOpen: !cycle.feedback });
    }
    return lastTurn(topic);
  }
}
