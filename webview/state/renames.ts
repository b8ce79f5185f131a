// A position holds ids. When one of them is retyped, the reader stays with what it named.
import { USER_FLOW } from '../../core/base/protocol.ts';
import { type AnswerKey, splitAnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { SCREEN_PREFIX, STEP_PREFIX } from '../../core/meaning/diagrams/user-flow.ts';
import { itemsById } from '../../core/meaning/review.ts';
import type { Review } from '../../core/schema/types.ts';
import type { Move, Position, TargetRef } from '../position.ts';
import type { Store } from './store.ts';

type Entries = readonly { id: string }[];
type Rename = <Id extends string | undefined>(id: Id) => Id | string;

/** An id counts as renamed if it is gone, and a new one has its place in a list that is otherwise the same. */
function renameIn(before: Entries = [], after: Entries = []): Rename {
  const changed = [...before.keys()].filter((index) => before[index]?.id !== after[index]?.id);
  const [index = -1] = before.length === after.length && changed.length === 1 ? changed : [];
  const [from, to] = [before[index]?.id, after[index]?.id];
  // A half-typed id may be another entry's for a moment.
  const isRename = to !== undefined && !before.some(({ id }) => id === to) && !after.some(({ id }) => id === from);
  return (id) => (isRename && id === from ? to : id);
}

/** An outcome's label serves as its id. */
function labelsOf(review: Review, step = ''): Entries | undefined {
  return itemsById(review)
    .get(step)
    ?.step?.outcomes.map(({ label = '' }) => ({ id: label }));
}

export function followRenames(position: Store<Position>, before: Review, after: Review): void {
  const renamed = afterRenames(position.state, before, after);
  if (JSON.stringify(renamed) !== JSON.stringify(position.state)) position.set(renamed);
}

function afterRenames(position: Position, before: Review, after: Review): Position {
  const screen = renameIn(before.flow?.screens, after.flow?.screens);
  const item = renameIn(before.items, after.items);
  const section = renameIn(before.sections, after.sections);
  const diagram = renameIn(before.diagrams, after.diagrams);

  function question(answerKey: AnswerKey): AnswerKey {
    const [kind, id] = splitAnswerKey(answerKey);
    return `${kind}:${kind === 'choice' ? section(id) : item(id)}`;
  }

  function move(made: Move): Move {
    const step = item(made.step);
    const label = renameIn(labelsOf(before, made.step), labelsOf(after, step));
    return { ...made, screen: screen(made.screen), step, label: label(made.label) };
  }

  function box(id: string): string {
    const nodesIn = ({ diagrams }: Review, name?: string) => diagrams?.find((one) => one.id === name)?.nodes;
    if (position.diagram !== USER_FLOW)
      return renameIn(nodesIn(before, position.diagram), nodesIn(after, diagram(position.diagram)))(id);
    if (id.startsWith(SCREEN_PREFIX)) return SCREEN_PREFIX + screen(id.slice(SCREEN_PREFIX.length));
    return id.startsWith(STEP_PREFIX) ? STEP_PREFIX + item(id.slice(STEP_PREFIX.length)) : id;
  }

  const spot = (target: TargetRef): TargetRef =>
    'node' in target ? { node: box(target.node) } : { ...target, from: box(target.from), to: box(target.to) };

  return {
    ...position,
    question: position.question && question(position.question),
    leftQuestion: position.leftQuestion && question(position.leftQuestion),
    item: item(position.item),
    trail: position.trail.map(move),
    cursorScreen: screen(position.cursorScreen),
    picking: position.picking?.map(item),
    diagram: diagram(position.diagram),
    diagramTrail: position.diagramTrail.map(diagram),
    spot: position.spot && spot(position.spot),
    views: Object.fromEntries(Object.entries(position.views).map(([id, view]) => [diagram(id), view])),
  };
}
