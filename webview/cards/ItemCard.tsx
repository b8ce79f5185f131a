import type { ComponentChildren } from 'preact';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import type { CarriedComment } from '../../core/features/view/carried-comments.ts';
import { isTitleOfComment } from '../../core/meaning/answers/passages.ts';
import { subjectOf } from '../../core/meaning/answers/places.ts';
import { questionOn } from '../../core/meaning/answers/questions.ts';
import type { Item } from '../../core/schema/types.ts';
import { CarriedText } from '../comments/CarriedText.tsx';
import { Commentable } from '../comments/Commentable.tsx';
import { ErrorBoundary } from '../common/ErrorBoundary.tsx';
import { FaultsIn } from '../common/Faults.tsx';
import { InSightFirst } from '../common/InSightFirst.tsx';
import { StepDetails } from '../flow/StepDetails.tsx';
import { ItemForm } from '../form/ItemForm.tsx';
import { ApprovalTerms } from '../item/ApprovalTerms.tsx';
import { ItemText } from '../item/ItemText.tsx';
import { StateBadge } from '../rounds/Earlier.tsx';
import { carriedComments } from '../state/carried.ts';
import { boxOf, goToDiagram, playStep } from '../state/navigation.ts';
import { pointerTo, useAnswerTo, usePage, usePosition } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';

interface ItemCardProps {
  item: Item;
  /** For an option: what goes under its title, and what takes the place of the plain form. */
  lead?: ComponentChildren;
  form?: ComponentChildren;
  isPicked?: boolean;
}

export function ItemCard(props: ItemCardProps) {
  return (
    <InSightFirst pointer={pointerTo(usePage().review, props.item)}>
      <Card {...props} />
    </InSightFirst>
  );
}

function Card({ item, lead, form, isPicked }: ItemCardProps) {
  const page = usePage();
  const { review, position } = page;
  const pointer = pointerTo(review, item);
  const isSelected = usePosition((now) => now.item === item.id);
  const answer = useAnswerTo(item);
  const carried = carriedComments(page).byItem.get(item);
  const title = carried && isTitleOfComment(item.title) ? headingOf(carried) : item.title || 'Untitled item';
  const select = () => position.set({ item: item.id, question: questionOn(review, item.id)?.answerKey });

  return (
    <article
      class={item.approval ? 'card stack approval' : 'card stack'}
      aria-label={withoutBackticks(title)}
      tabIndex={-1}
      data-home
      data-answer={`item:${item.id}`}
      data-pointer={pointer}
      data-selected={isSelected || undefined}
      data-picked={isPicked || undefined}
      data-tone={answer?.tone}
      onFocusIn={select}
    >
      {item.approval && <p class="eyebrow">Asks for your approval</p>}
      <div class="card-title">
        <div class="row">
          <h3 dir="auto">
            <Title text={title} />
          </h3>
          <StateBadge item={item} />
        </div>
        <ItemLinks item={item} />
      </div>
      {lead}
      <FaultsIn pointer={pointer} />
      <ErrorBoundary noun="item">
        {carried ? (
          <CarriedText item={item} target={carried.target} />
        ) : (
          <Commentable subject={subjectOf(item)}>
            <ItemText item={item} />
          </Commentable>
        )}
        {item.step && <StepDetails item={item} step={item.step} />}
        {item.approval && <ApprovalTerms approval={item.approval} pointer={`${pointer}/approval`} />}
      </ErrorBoundary>
      {item.id === '' ? (
        <Badge tone="negative">This item cannot be read, so it cannot be answered</Badge>
      ) : (
        (form ?? <ItemForm item={item} />)
      )}
    </article>
  );
}

/** The card quotes the passage, so its heading says where that is. */
function headingOf({ subject }: CarriedComment): string {
  return `Your comment on ${subject.on === 'brief' ? 'the brief' : `“${subject.title}”`}`;
}

function ItemLinks({ item }: { item: Item }) {
  const page = usePage();
  const { step } = item;

  function showBox() {
    const place = boxOf(page, item.id);
    if (place) goToDiagram(page, place.diagram.id, { node: place.box.id }, item.id);
  }

  return (
    <>
      {step && page.review.flow && (
        <ToolButton iconOnly icon="play" label="Play this step" onClick={() => playStep(page, item.id, step)} />
      )}
      {boxOf(page, item.id) && (
        <ToolButton iconOnly icon="typeHierarchySub" label="Show on the diagram" onClick={showBox} />
      )}
    </>
  );
}
