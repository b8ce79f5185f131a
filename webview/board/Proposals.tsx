import { proposalObstacles } from '../../core/features/form/obstacles.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { patched } from '../../core/meaning/answers/edits.ts';
import { labelLimitOf } from '../../core/meaning/answers/proposed.ts';
import { CHANGE_LABELS } from '../../core/meaning/answers/recap.ts';
import type { Diagram, Proposal } from '../../core/schema/types.ts';
import { StaleNotice } from '../form/Stale.tsx';
import { TextField } from '../form/TextField.tsx';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Notice } from '../ui/Notice.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';

/** The changes proposed to one diagram, in the order in which they apply. */
export function Proposals({ written }: { written: Diagram }) {
  const { review, position } = usePage();
  const isHere = ({ diagram }: Proposal) => diagram === written.id;
  const proposals = useForm(({ draft }) => draft.answers.proposals.filter(isHere));
  const valid = useForm((state) => state.valid.proposals.filter(isHere));
  const showChanges = usePosition((now) => now.showChanges);
  if (proposals.length === 0) return null;

  const obstacles = [...proposalObstacles(review, { proposals: valid })];
  return (
    <div class="stack">
      <div class="row">
        <h3>Your proposed changes</h3>
        <span class="push small">
          <ToolButton
            icon="eye"
            label="Draw them"
            pressed={showChanges}
            onClick={() => position.set({ showChanges: !showChanges })}
          />
        </span>
      </div>
      <ol class="panel recap">
        {proposals.map((proposal) => (
          <ProposalRow
            key={proposal.id}
            proposal={proposal}
            obstacle={obstacles.find(({ answerKey }) => answerKey === `proposal:${proposal.id}`)?.message}
          />
        ))}
      </ol>
    </div>
  );
}

function ProposalRow({ proposal, obstacle }: { proposal: Proposal; obstacle: string | undefined }) {
  const { form } = usePage();
  const { id, op, label, text, why } = proposal;
  const answerKey: AnswerKey = `proposal:${id}`;
  const change = (part: Partial<Proposal>) =>
    form.edit((answers) => ({ ...answers, proposals: patched(answers.proposals, id, part) }));
  return (
    <li class="stack" tabIndex={-1} data-home data-answer={answerKey}>
      <div class="recap-line">
        <p dir="auto">
          <strong>{label}</strong> <Badge>{CHANGE_LABELS[op]}</Badge>
        </p>
        <ToolButton
          iconOnly
          icon="trash"
          label="Withdraw this change"
          onClick={() => form.discard('Change withdrawn.', answerKey)}
        />
      </div>
      <StaleNotice answerKey={answerKey} />
      <div class="pair">
        {!op.startsWith('remove') && (
          <TextField
            labelled
            oneLine
            label="Label"
            limit={labelLimitOf(proposal)}
            value={text}
            onInput={(typed) => change({ text: typed })}
          />
        )}
        <TextField labelled label="Why (optional)" value={why} onInput={(typed) => change({ why: typed })} />
      </div>
      {obstacle && <Notice tone="caution">{obstacle}</Notice>}
    </li>
  );
}
