import { own } from '../../core/base/collections.ts';
import { USER_FLOW } from '../../core/base/protocol.ts';
import type { Since } from '../../core/features/view/since.ts';
import { answerTo } from '../../core/meaning/answers/questions.ts';
import { edgesOf, findNode, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import { findDiagram, SCREEN_PREFIX, STEP_PREFIX } from '../../core/meaning/diagrams/user-flow.ts';
import { itemsById } from '../../core/meaning/review.ts';
import type { Diagram, DiagramEdge, Review } from '../../core/schema/types.ts';
import { type DiagramTarget, DiagramView, type DiagramViewProps } from '../diagram/DiagramView.tsx';
import type { ViewMemory } from '../diagram/saved-view.ts';
import { SETTLED } from '../diagram/target.ts';
import { useSince } from '../rounds/since.ts';
import { pointerTo, useForm, usePage } from '../state/page.ts';

type AnnotatedDiagramProps = Omit<DiagramViewProps, 'pointerOf' | 'highlights' | 'answers' | 'memory'>;

/** A diagram with what the review and the answers add to it. */
export function AnnotatedDiagram({ diagram, marks, ...props }: AnnotatedDiagramProps) {
  const { review, position } = usePage();
  const given = useForm(({ valid: { verdicts, choices } }) => ({ verdicts, choices }));
  const since = useSince();
  const items = itemsById(review);
  const answers = nodesOf(diagram).flatMap(({ id, step }) => {
    const item = items.get(step ?? '');
    const answer = item && answerTo(review, given, item);
    return answer ? [[id, { label: answer.label, tone: answer.tone ?? 'neutral' }] as const] : [];
  });
  const settled = nodesOf(diagram).filter(({ step }) => step && !items.has(step) && review.continues);
  const memory: ViewMemory = {
    saved: own(position.state.views, diagram.id),
    save: (view) => position.set({ views: { ...position.state.views, [diagram.id]: view } }),
  };

  return (
    <DiagramView
      {...props}
      diagram={diagram}
      memory={props.compact ? undefined : memory}
      answers={new Map(answers)}
      marks={
        new Map([...settled.map(({ id }) => [id, SETTLED] as const), ...changedBoxes(since, diagram), ...(marks ?? [])])
      }
      highlights={highlightsIn(review, diagram)}
      pointerOf={(target) => pointerOf(review, diagram, target)}
    />
  );
}

function changedBoxes(since: Since | undefined, diagram: Diagram): [string, string][] {
  if (!since) return [];
  if (diagram.id !== USER_FLOW) return [...(since.diagrams.get(diagram.id)?.boxes ?? [])];
  const screens = [...since.screens.marks].map(([id, mark]): [string, string] => [SCREEN_PREFIX + id, mark]);
  const steps = [...since.items].flatMap(([id, { state, changes }]): [string, string][] => {
    const mark = state === 'new' ? 'new' : changes.length > 0 && 'changed';
    return mark ? [[STEP_PREFIX + id, mark]] : [];
  });
  return [...screens, ...steps];
}

function highlightsIn(review: Review, diagram: Diagram): Set<string> {
  const { nodes = [], screens = [] } = review.brief?.highlights ?? {};
  const ofSteps = nodesOf(diagram).filter(({ step }) => step && nodes.includes(STEP_PREFIX + step));
  return new Set([...nodes, ...screens.map((id) => SCREEN_PREFIX + id), ...ofSteps.map(({ id }) => id)]);
}

/** A box of the user flow is written as a screen or an item. */
function pointerOf(review: Review, drawn: Diagram, target: DiagramTarget): string | undefined {
  const written = pointerTo(review, drawn) ? drawn : findDiagram(review, drawn.id);
  const base = pointerTo(review, written);
  if (written && base) {
    const [list, index] =
      'node' in target
        ? ['nodes', nodesOf(written).findIndex(({ id }) => id === target.node)]
        : ['edges', edgesOf(written).indexOf(edgesOf(drawn)[target.edge] as DiagramEdge)];
    return index < 0 ? base : `${base}/${list}/${index}`;
  }
  const id = 'node' in target ? target.node : undefined;
  const screen = review.flow?.screens.find((candidate) => SCREEN_PREFIX + candidate.id === id);
  return pointerTo(review, screen ?? itemsById(review).get(findNode(drawn, id)?.step ?? ''));
}
