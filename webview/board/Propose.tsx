import { useState } from 'preact/hooks';
import { freeId } from '../../core/answers/edits.ts';
import { proposalObstacles } from '../../core/answers/obstacles.ts';
import { withChanges } from '../../core/answers/proposed.ts';
import { CHANGE_LABELS } from '../../core/answers/recap.ts';
import { echoed } from '../../core/answers/wording.ts';
import { edgesBetween, findNode, nodeLabel, nodesOf } from '../../core/diagrams/targets.ts';
import type { Diagram, Proposal } from '../../core/schema/types.ts';
import { afterDrawing } from '../state/go.ts';
import { useForm, usePage } from '../state/page.ts';
import type { Spot } from '../state/position.ts';
import { Notice } from '../ui/Notice.tsx';

type Change = Omit<Proposal, 'id' | 'diagram' | 'label'>;

/** A change goes into the draft at once, and its label and reason are typed there. So no keystroke is held back. */
export function Propose({ written, spot, label }: { written: Diagram; spot: Spot; label: string }) {
  const { review, form, position } = usePage();
  const earlier = useForm(({ valid }) => valid.proposals.filter(({ diagram }) => diagram === written.id));
  const [refusal, setRefusal] = useState<string>();
  const changed = withChanges(written, earlier).diagram;

  function propose(change: Change, about = label) {
    const { draft, valid } = form.state;
    const proposal = {
      id: freeId(review, draft.answers, 'proposal'),
      diagram: written.id,
      ...change,
      label: echoed(about),
    };
    const needsLabel = change.text === '';
    const trial = [...valid.proposals, needsLabel ? { ...proposal, text: '…' } : proposal];
    const obstacles = [...proposalObstacles(review, { proposals: trial })];
    const reason = obstacles.find(({ topic }) => !topic || topic === `proposal:${proposal.id}`)?.message;
    setRefusal(reason);
    if (reason) return;
    form.edit((answers) => ({ ...answers, proposals: [...answers.proposals, proposal] }));
    position.set({ showChanges: true });
    afterDrawing(() =>
      document.querySelector<HTMLElement>(`[data-topic="proposal:${proposal.id}"] :is(input, textarea)`)?.focus(),
    );
  }

  const offers = offersFor(written, changed, spot);
  const from = 'node' in spot && written.kind !== 'database' ? findNode(changed, spot.node) : undefined;
  const ends = from
    ? nodesOf(changed).filter(({ id }) => id !== from.id && !edgesBetween(changed, from.id, id)[0])
    : [];
  const [end, setEnd] = useState('');
  const to = ends.find(({ id }) => id === end);
  if (offers.length === 0) return null;

  return (
    <fieldset class="stack" aria-label="Propose a change">
      <p class="muted small">Propose a change</p>
      <div class="row">
        {offers.map((change) => (
          <button key={change.op} type="button" class="button" onClick={() => propose(change)}>
            {CHANGE_LABELS[change.op]}
          </button>
        ))}
        {from && ends.length > 0 && (
          <span class="row field">
            <select
              aria-label="Arrow to"
              value={to?.id ?? ''}
              onChange={({ currentTarget }) => setEnd(currentTarget.value)}
            >
              <option value="">Arrow to…</option>
              {ends.map((box) => (
                <option key={box.id} value={box.id}>
                  {nodeLabel(box)}
                </option>
              ))}
            </select>
            {to && (
              <button
                type="button"
                class="button"
                onClick={() => propose(newArrow(written, from.id, to.id), `${label} → ${nodeLabel(to)}`)}
              >
                {CHANGE_LABELS['add-edge']}
              </button>
            )}
          </span>
        )}
      </div>
      {refusal && (
        <Notice tone="negative" role="alert">
          <p>{refusal}</p>
        </Notice>
      )}
    </fieldset>
  );
}

/** A message, and a way out of a decision, must have a label. Such an arrow waits for one. */
function newArrow(written: Diagram, from: string, to: string): Change {
  const needsLabel = written.kind === 'sequence' || findNode(written, from)?.kind === 'decision';
  return { op: 'add-edge', from, to, text: needsLabel ? '' : undefined };
}

function offersFor(written: Diagram, changed: Diagram, spot: Spot): Change[] {
  if (!('node' in spot)) {
    const isThere = edgesBetween(changed, spot.from, spot.to).length > 0;
    return isThere
      ? [
          { op: 'relabel-edge', ...spot, text: '' },
          { op: 'remove-edge', ...spot },
        ]
      : [];
  }
  const box = findNode(changed, spot.node);
  if (!box) return [];
  const takesBoxes = written.kind === 'flowchart' && !written.agent;
  return [
    { op: 'rename', node: box.id, text: box.label ?? '' },
    ...(takesBoxes ? [{ op: 'add-node' as const, from: box.id, text: '' }] : []),
    { op: 'remove-node', node: box.id },
  ];
}
