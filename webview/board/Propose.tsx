import { useState } from 'preact/hooks';
import { sameJson } from '../../core/base/collections.ts';
import type { Proposed } from '../../core/features/form/proposing.ts';
import { proposing } from '../../core/features/form/proposing.ts';
import { withChanges } from '../../core/meaning/answers/proposed.ts';
import { CHANGE_LABELS } from '../../core/meaning/answers/recap.ts';
import type { Change } from '../../core/meaning/diagrams/proposals.ts';
import { edgesBetween, findNode, nodeLabel, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import type { Diagram } from '../../core/schema/types.ts';
import type { TargetRef } from '../position.ts';
import { refOfProposal } from '../state/diagram-targets.ts';
import { afterRender } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

const RELABELS = new Set<Change['op']>(['rename', 'relabel-edge']);

/** Adds a change to the draft at once. Its label and reason are then typed in the list, where they are saved. */
export function Propose({ written, targetRef, label }: { written: Diagram; targetRef: TargetRef; label: string }) {
  const { review, form, position } = usePage();
  const earlier = useForm(({ valid }) => valid.proposals.filter(({ diagram }) => diagram === written.id));
  const [notice, setNotice] = useState<string>();
  const changed = withChanges(written, earlier).diagram;

  function propose(change: Change, about = label) {
    // Renaming the same box or arrow again edits the existing proposal.
    const existing =
      RELABELS.has(change.op) &&
      earlier.findLast((other) => other.op === change.op && sameJson(refOfProposal(other), targetRef));
    const { answers, answerKey, notice }: Proposed = existing
      ? { answerKey: `proposal:${existing.id}` }
      : proposing(review, form.state.draft, written, change, about);
    setNotice(notice);
    if (answers) form.edit(() => answers);
    if (!answerKey) return;
    position.set({ showChanges: true });
    afterRender(() => {
      const field = document.querySelector<HTMLInputElement>(`[data-answer="${answerKey}"] :is(input, textarea)`);
      field?.focus();
      if (answerKey.startsWith('proposal')) field?.select();
    });
  }

  const available = availableChanges(written, changed, targetRef);
  const from = 'node' in targetRef && written.kind !== 'database' ? findNode(changed, targetRef.node) : undefined;
  const ends = from
    ? nodesOf(changed).filter(({ id }) => id !== from.id && !edgesBetween(changed, from.id, id)[0])
    : [];
  const [end, setEnd] = useState('');
  const to = ends.find(({ id }) => id === end);
  if (available.length === 0) return null;

  return (
    <fieldset class="stack" aria-label="Propose a change">
      <p class="muted small">Propose a change</p>
      <div class="row">
        {available.map((change) => (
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
      {notice && (
        <Notice tone="caution" role="alert">
          <p>{notice}</p>
        </Notice>
      )}
    </fieldset>
  );
}

/** A message, and a way out of a decision, must have a label. Those arrows start with an empty one. */
function newArrow(written: Diagram, from: string, to: string): Change {
  const needsLabel = written.kind === 'sequence' || findNode(written, from)?.kind === 'decision';
  return { op: 'add-edge', from, to, text: needsLabel ? '' : undefined };
}

function availableChanges(written: Diagram, changed: Diagram, targetRef: TargetRef): Change[] {
  if (!('node' in targetRef)) {
    const isThere = edgesBetween(changed, targetRef.from, targetRef.to).length > 0;
    return isThere
      ? [
          { op: 'relabel-edge', ...targetRef, text: '' },
          { op: 'remove-edge', ...targetRef },
        ]
      : [];
  }
  const box = findNode(changed, targetRef.node);
  if (!box) return [];
  const takesBoxes = written.kind === 'flowchart' && !written.agent;
  return [
    { op: 'rename', node: box.id, text: box.label ?? '' },
    ...(takesBoxes ? [{ op: 'add-node' as const, from: box.id, text: '' }] : []),
    { op: 'remove-node', node: box.id },
  ];
}
