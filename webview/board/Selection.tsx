import { sameJson } from '../../core/base/collections.ts';
import { USER_FLOW } from '../../core/base/protocol.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { freeId, withComment, withCommentKept } from '../../core/meaning/answers/edits.ts';
import { echoed } from '../../core/meaning/answers/wording.ts';
import { findNode } from '../../core/meaning/diagrams/targets.ts';
import { SCREEN_PREFIX } from '../../core/meaning/diagrams/user-flow.ts';
import { itemsById } from '../../core/meaning/review.ts';
import { BOX_KINDS } from '../../core/schema/box-kinds.ts';
import type { Comment, Diagram, DiagramNode } from '../../core/schema/types.ts';
import type { DiagramTarget } from '../diagram/DiagramView.tsx';
import { partName } from '../flow/Claim.tsx';
import { PictureZone } from '../form/Pictures.tsx';
import { StaleNotice } from '../form/Stale.tsx';
import { TextField } from '../form/TextField.tsx';
import type { TargetRef } from '../position.ts';
import { labelOf, refOfComment, resolveRef } from '../state/diagram-targets.ts';
import { goToAnswer, goToScreen } from '../state/navigation.ts';
import { useAnswerTo, useForm, usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import { Propose } from './Propose.tsx';

function isOn(written: Diagram, targetRef: TargetRef | undefined, comment: Comment): boolean {
  const target = targetRef && resolveRef(written, targetRef);
  return !!target && comment.diagram === written.id && sameJson(target, resolveRef(written, refOfComment(comment)));
}

interface SelectionProps {
  written: Diagram;
  drawn: Diagram;
  targetRef: TargetRef;
  target: DiagramTarget | undefined;
}

/** The selected box or arrow: what it stands for, a comment on it, and the changes that can be proposed. */
export function Selection({ written, drawn, targetRef, target }: SelectionProps) {
  const { position } = usePage();
  const comments = useForm(({ draft }) =>
    draft.answers.comments.filter((comment) => isOn(written, targetRef, comment)),
  );
  const box = 'node' in targetRef ? findNode(drawn, targetRef.node) : undefined;
  const writtenLabel = labelOf(written, resolveRef(written, targetRef));
  const shownLabel = labelOf(drawn, target) ?? writtenLabel;
  const fields = comments.length > 0 ? comments : [undefined];

  return (
    <section class="card stack selection" aria-label="Selection">
      <div class="card-title">
        <div class="row">
          <h3 dir="auto">{shownLabel}</h3>
          {!target && <Badge icon="trash">You propose to remove it</Badge>}
        </div>
        <ToolButton
          iconOnly
          icon="close"
          label="Close the selection"
          onClick={() => position.set({ spot: undefined })}
        />
      </div>
      {box && <BoxSummary box={box} isOfUserFlow={written.id === USER_FLOW} />}
      {writtenLabel === undefined ? (
        <p class="muted">Only what the agent drew for this round takes a comment.</p>
      ) : (
        fields.map((comment, index) => (
          <CommentField key={index} written={written} targetRef={targetRef} label={writtenLabel} comment={comment} />
        ))
      )}
      {target && <Propose written={written} targetRef={targetRef} label={writtenLabel ?? shownLabel ?? ''} />}
    </section>
  );
}

function BoxSummary({ box, isOfUserFlow }: { box: DiagramNode; isOfUserFlow: boolean }) {
  const page = usePage();
  const item = itemsById(page.review).get(box.step ?? '');
  const answer = useAnswerTo(item ?? { id: '', title: '' });
  const screen = isOfUserFlow && page.review.flow?.screens.find(({ id }) => SCREEN_PREFIX + id === box.id);
  const facts = box.kind === 'table' ? ['A table.'] : [BOX_KINDS[box.kind], partName(page.review.flow, box.part)];
  return (
    <>
      <p class="muted small">{facts.filter(Boolean).join(' · ')}</p>
      {screen && (
        <p>
          <button type="button" class="link" onClick={() => goToScreen(page, screen.id)}>
            Show this screen
          </button>
        </p>
      )}
      {item && (
        <p class="row">
          <button type="button" class="link" onClick={() => goToAnswer(page, `item:${item.id}`)}>
            Judge “<Title text={item.title} />”
          </button>
          {answer && <Badge tone={answer.tone}>{answer.label}</Badge>}
        </p>
      )}
    </>
  );
}

interface CommentFieldProps {
  written: Diagram;
  targetRef: TargetRef;
  label: string;
  comment: Comment | undefined;
}

function CommentField({ written, targetRef, label, comment }: CommentFieldProps) {
  const { review, form } = usePage();
  const id = useForm(({ draft }) => comment?.id ?? freeId(review, draft.answers, 'comment'));
  const answerKey: AnswerKey = `comment:${id}`;
  const hasPicture = useForm(({ draft }) => draft.answers.pictures.some(({ on }) => on === id));
  const current = (answers: Answers): Comment =>
    answers.comments.find((other) => other.id === id) ?? {
      id,
      diagram: written.id,
      ...('node' in targetRef ? targetRef : { edge: targetRef }),
      label: echoed(label),
      note: '',
    };
  const removal = comment && (
    <ToolButton icon="trash" label="Remove the comment" onClick={() => form.discard('Comment removed.', answerKey)} />
  );

  return (
    <div tabIndex={-1} data-home data-answer={answerKey}>
      <PictureZone on={id} tools={removal} prepare={(answers) => withCommentKept(answers, current(answers))}>
        <StaleNotice answerKey={answerKey} />
        <TextField
          label="Comment"
          placeholder="Add a comment"
          value={comment?.note}
          onInput={(note) => form.edit((answers) => withComment(answers, { ...current(answers), note }))}
        />
        {hasPicture && !comment?.note.trim() && <p class="small">Say what the picture shows: a comment needs words.</p>}
      </PictureZone>
    </div>
  );
}

export function OtherComments({ written, targetRef }: { written: Diagram; targetRef: TargetRef | undefined }) {
  const page = usePage();
  const others = useForm(({ valid }) =>
    valid.comments.filter((comment) => comment.diagram === written.id && !isOn(written, targetRef, comment)),
  );
  if (others.length === 0) return null;
  return (
    <ul class="panel recap" aria-label="Your comments">
      {others.map(({ id, label, note }) => (
        <li key={id} class="stack">
          <button type="button" class="recap-title" onClick={() => goToAnswer(page, `comment:${id}`)}>
            <Icon name="comment" /> {label}
          </button>
          <p class="said lines">{note}</p>
        </li>
      ))}
    </ul>
  );
}
