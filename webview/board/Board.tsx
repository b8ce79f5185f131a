import { refOfComment, refOfProposal } from '../state/diagram-targets.ts';
import './board.css';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { findNode, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import { diagramsOf, findDiagram } from '../../core/meaning/diagrams/user-flow.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { FaultsIn } from '../common/Faults.tsx';
import type { DiagramTarget } from '../diagram/DiagramView.tsx';
import { partTrail } from '../flow/Claim.tsx';
import { DiagramChanges } from '../rounds/SinceLastTime.tsx';
import { resolveRef } from '../state/diagram-targets.ts';
import { goToScreen } from '../state/navigation.ts';
import { pointerTo, stepsOf, useForm, usePage, usePosition } from '../state/page.ts';
import { Tabs } from '../ui/Tabs.tsx';
import { Title } from '../ui/Title.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { AnnotatedDiagram } from './AnnotatedDiagram.tsx';
import { drawnDiagram } from './drawn-diagram.ts';
import { Proposals } from './Proposals.tsx';
import { OtherComments, Selection } from './Selection.tsx';
import { scrollToSelection } from './scroll-to-selection.ts';

/** The review's diagrams, with comments and proposals on their boxes and arrows. */
export function Board() {
  const { review, position } = usePage();
  const diagrams = diagramsOf(review);
  const chosen = usePosition(({ diagram }) => diagram);
  const open = findDiagram(review, chosen ?? review.focus ?? '') ?? diagrams[0];
  if (!open) return null;

  const tabs = diagrams.map(({ id, title }) => ({ id, title: title || 'Unreadable diagram' }));
  const content = (
    <div class="stack" data-pointer={pointerTo(review, open)}>
      <FaultsIn pointer={pointerTo(review, open)} />
      <ErrorBoundary key={open.id} noun="diagram">
        {open.id !== '' && <OpenDiagram written={open} />}
      </ErrorBoundary>
    </div>
  );
  const pick = (diagram: string) => position.set({ diagram, spot: undefined, diagramTrail: [] });
  return (
    <section class="stack group board" aria-label="Diagrams" tabIndex={-1} data-pointer="/diagrams">
      <h2>
        <Title text={diagrams.length > 1 ? 'Diagrams' : tabs[0]?.title} />
      </h2>
      {diagrams.length > 1 ? (
        <Tabs label="Diagrams" tabs={tabs} active={open.id} onPick={pick}>
          {content}
        </Tabs>
      ) : (
        content
      )}
    </section>
  );
}

function OpenDiagram({ written }: { written: Diagram }) {
  const page = usePage();
  const { review, position } = page;
  const { spot, item, showChanges, diagramTrail } = usePosition(({ spot, item, showChanges, diagramTrail }) => ({
    spot,
    item,
    showChanges,
    diagramTrail,
  }));
  const isHere = ({ diagram }: { diagram: string }) => diagram === written.id;
  const proposals = useForm(({ valid }) => valid.proposals.filter(isHere));
  const comments = useForm(({ valid }) => valid.comments.filter(isHere));
  const { whole, drawn, refOf, targetOf } = drawnDiagram(page, written, showChanges ? proposals : []);

  // A box or arrow that a proposal removes stays selectable, since it may have a comment.
  const selection = spot && (targetOf(spot) || resolveRef(written, spot)) ? spot : undefined;
  const ofItem = nodesOf(drawn).filter(({ step }) => step !== undefined && step === item);
  const selected = [(spot && targetOf(spot)) ?? [], ofItem.map(({ id }) => ({ node: id }))].flat();
  const remarks = [...comments.map(refOfComment), ...proposals.map(refOfProposal)].flatMap(
    (ref) => targetOf(ref) ?? [],
  );
  const marks = nodesOf(drawn).flatMap(({ id, label }) => {
    const before = findNode(whole, id);
    const isChanged = before?.label !== label;
    return isChanged ? [[id, before ? 'renamed' : 'added'] as const] : [];
  });

  function select(target: DiagramTarget) {
    const step = 'node' in target ? findNode(drawn, target.node)?.step : undefined;
    position.set({ diagram: written.id, spot: refOf(target), item: step });
    scrollToSelection();
  }

  function openSubflow(id: string) {
    if (findDiagram(review, id)) {
      position.set({ diagram: id, spot: undefined, diagramTrail: [...diagramTrail, written.id] });
      return;
    }
    const first = stepsOf(page).find(({ step }) => partTrail(review.flow, step.part).some((part) => part.id === id));
    if (first) goToScreen(page, first.step.from);
  }

  const parent = findDiagram(review, diagramTrail.at(-1) ?? '');
  const goUp = () => position.set({ diagram: parent?.id, spot: undefined, diagramTrail: diagramTrail.slice(0, -1) });
  return (
    <>
      {parent && (
        <div>
          <ToolButton icon="arrowLeft" label={`Back to ${withoutBackticks(parent.title)}`} onClick={goUp} />
        </div>
      )}
      <AnnotatedDiagram
        diagram={drawn}
        selected={selected}
        remarks={remarks}
        marks={new Map(marks)}
        onSelect={select}
        onOpen={openSubflow}
      />
      {selection ? (
        <Selection
          key={JSON.stringify(selection)}
          written={written}
          drawn={drawn}
          targetRef={selection}
          target={targetOf(selection)}
        />
      ) : (
        <p class="muted small">Select a box or an arrow to comment on it, or to propose a change.</p>
      )}
      <DiagramChanges id={written.id} />
      <OtherComments written={written} targetRef={selection} />
      <Proposals written={written} />
    </>
  );
}
