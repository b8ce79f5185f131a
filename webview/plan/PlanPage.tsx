import { AddedItems } from '../form/AddedItems.tsx';
import { FileNotices } from '../page/FileNotices.tsx';
import { Frame } from '../page/Frame.tsx';
import { usePage } from '../state/page.ts';
import { Title } from '../ui/Title.tsx';
import { Changes } from './Changes.tsx';
import { Decision } from './Decision.tsx';
import { EditNotice } from './EditNotice.tsx';
import { MOVES } from './moves.ts';
import { Part } from './Part.tsx';
import { PlanBar } from './PlanBar.tsx';
import { PlanOutline } from './PlanOutline.tsx';
import { LooseRemark } from './Remark.tsx';
import { useEdits } from './use-edits.ts';
import { usePlan, useShowsChanges } from './use-plan.ts';
import './plan.css';

/** A review that was made from Markdown, shown as the document that it is. */
export function PlanPage() {
  const showsChanges = useShowsChanges();
  const edits = useEdits();
  return (
    <Frame Toolbar={PlanBar} Outline={PlanOutline} moves={MOVES} class="plan">
      <Heading />
      <FileNotices />
      {showsChanges ? <Changes /> : <WholePlan />}
      <AddedItems />
      <Decision notice={(unmarked) => <EditNotice edits={edits} unmarked={unmarked} />} />
    </Frame>
  );
}

function Heading() {
  const { review, lastGoodView } = usePage();
  const { round } = usePlan();
  const formerTitle = lastGoodView.earlier.at(-1)?.review.title ?? review.title;
  return (
    <div class="stack heading">
      <h1 dir="auto" tabIndex={-1} data-first>
        <Title text={review.title} />
      </h1>
      {formerTitle !== review.title && (
        <p class="muted">
          It was called “<Title text={formerTitle} />
          ”.
        </p>
      )}
      <p class="muted small">
        {round > 1 && `Round ${round} · `}Select words to comment on them, or point at a part to mark it.
      </p>
    </div>
  );
}

function WholePlan() {
  const { parts, looseRemarks } = usePlan();
  return (
    <>
      <div class="parts">
        {parts.map((part) => (
          <Part key={part.id} part={part} />
        ))}
      </div>
      {looseRemarks.map((item) => (
        <LooseRemark key={item.id} item={item} />
      ))}
    </>
  );
}
