import { useState } from 'preact/hooks';
import { sameJson } from '../../core/base/collections.ts';
import { proposalObstacles } from '../../core/features/form/obstacles.ts';
import { freeId } from '../../core/meaning/answers/edits.ts';
import { withChanges } from '../../core/meaning/answers/proposed.ts';
import { CHANGE_LABELS } from '../../core/meaning/answers/recap.ts';
import { echoed } from '../../core/meaning/answers/wording.ts';
import { edgesBetween, findNode, nodeLabel, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import type { Diagram, Proposal, Review } from '../../core/schema/types.ts';
import type { FormState } from '../state/form.ts';
import { afterDrawing } from '../state/go.ts';
import { useForm, usePage } from '../state/page.ts';
import type { Spot } from '../state/position.ts';
import { Notice } from '../ui/Notice.tsx';
import { spotOfRemark } from './spots.ts';

type Change = Omit<Proposal, 'id' | 'diagram' | 'label'>;

const RELABELS = new Set<Change['op']>(['rename', 'relabel-edge']);

/** A change goes into the draft at once, and its label and reason are typed there. So no keystroke is held back. */
export function Propose({ written, spot, label }: { written: Diagram; spot: Spot; label: string }) {
  const { review, form, position } = usePage();
  const earlier = useForm(({ valid }) => valid.proposals.filter(({ diagram }) => diagram === written.id));
  const [refusal, setRefusal] = useState<string>();
  const changed = withChanges(written, earlier).diagram;

  function propose(change: Change, about = label) {
    const { draft } = form.state;
    // A second new label for one thing would only hide the first.
    const begun =
      RELABELS.has(change.op) &&
      earlier.findLast((other) => other.op === change.op && sameJson(spotOfRemark(other), spot));
    const proposal = begun || {
      id: freeId(review, draft.answers, 'proposal'),
      diagram: written.id,
      ...change,
      label: echoed(about),
    };
    const reason = begun ? undefined : refusalOf(review, form.state, proposal);
    setRefusal(reason);
    if (reason) return;
    if (!begun) form.edit((answers) => ({ ...answers, proposals: [...answers.proposals, proposal] }));
    position.set({ showChanges: true });
    afterDrawing(() => {
      const field = document.querySelector<HTMLInputElement>(
        `[data-answer="proposal:${proposal.id}"] :is(input, textarea)`,
      );
      field?.focus();
      field?.select();
    });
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

function refusalOf(review: Review, { valid, stale, draft }: FormState, proposal: Proposal): string | undefined {
  // Added boxes are numbered in order, so while one is in doubt a new change could name the wrong box.
  const isInDoubt = ({ id, op, diagram }: Proposal) =>
    op === 'add-node' && diagram === proposal.diagram && stale.has(`proposal:${id}`);
  if (draft.answers.proposals.some(isInDoubt))
    return 'The review has changed under a box that you added. Keep or discard that change first.';
  // Labels that are still to be typed must not hide what this change would break.
  const trial = [...valid.proposals, proposal].map((change) =>
    change.text === undefined ? change : { ...change, text: '…' },
  );
  const obstacles = [...proposalObstacles(review, { proposals: trial })];
  return obstacles.find(({ answerKey }) => !answerKey || answerKey === `proposal:${proposal.id}`)?.message;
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
