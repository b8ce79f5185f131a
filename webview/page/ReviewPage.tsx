import { LIMITS } from '../../core/base/limits.ts';
import { groupsOf, isChoice } from '../../core/meaning/answers/questions.ts';
import { Choice } from '../cards/Choice.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { SectionFrame } from '../cards/SectionFrame.tsx';
import { AddedItems } from '../form/AddedItems.tsx';
import { AgreeWithRest } from '../form/AgreeWithRest.tsx';
import { Finish } from '../form/Finish.tsx';
import type { Moves } from '../form/keys.ts';
import { carriedComments } from '../state/carried.ts';
import { navigateTo } from '../state/navigation.ts';
import { usePage, usePosition } from '../state/page.ts';
import { goToNeighbour, goToNextOpen } from '../state/reading-place.ts';
import { keyed } from '../ui/keyed.ts';
import { Frame } from './Frame.tsx';
import { OneAtATime } from './OneAtATime.tsx';
import { Overview } from './Overview.tsx';
import { ReviewOutline } from './ReviewOutline.tsx';
import { Toolbar } from './Toolbar.tsx';
import { FloatingWayBack } from './WayBack.tsx';

const MOVES: Moves = { toNeighbour: goToNeighbour, toNextOpen: goToNextOpen };

export function ReviewPage() {
  const { mode, side } = usePosition(({ mode, side }) => ({ mode, side }));
  const isLong = usePage().review.items.length > LIMITS.comfortableItems;
  return (
    <Frame Toolbar={Toolbar} Outline={ReviewOutline} moves={MOVES} class={isLong ? 'long' : undefined}>
      {side === 'finish' ? <Finish /> : mode === 'page' ? <OnePage /> : <OneAtATime />}
    </Frame>
  );
}

function OnePage() {
  const page = usePage();
  const { hosted } = carriedComments(page);
  const groups = groupsOf(page.review).flatMap((group) => {
    const items = group.items.filter((item) => !hosted.has(item));
    return items.length > 0 || group.items.length === 0 ? { ...group, items } : [];
  });
  return (
    <>
      <Overview />
      <FloatingWayBack />
      {keyed(groups, ({ section }) => section?.id ?? '').map(([key, group]) => (
        <SectionFrame key={key} section={group.section}>
          {isChoice(group) ? (
            <Choice section={group.section} options={group.items} />
          ) : (
            keyed(group.items, ({ id }) => id).map(([itemKey, item]) => <ItemCard key={itemKey} item={item} />)
          )}
        </SectionFrame>
      ))}
      <AddedItems />
      <AgreeWithRest />
      <div class="row closing">
        <span class="muted">A partial answer may be sent.</span>
        <button type="button" class="button primary push" onClick={() => navigateTo(page, { side: 'finish' })}>
          Read over your answers
        </button>
      </div>
    </>
  );
}
