// Later stylesheets override earlier ones, so these are loaded here in one order.
import './page.css';
import './brief.css';
import '../cards/card.css';
import '../cards/choice.css';
import './one-at-a-time.css';
import '../form/form.css';
import '../form/recap.css';
import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../core/base/limits.ts';
import { groupsOf, isChoice } from '../../core/meaning/answers/questions.ts';
import { Choice } from '../cards/Choice.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { SectionFrame } from '../cards/SectionFrame.tsx';
import { onCommentKey } from '../comments/keys.ts';
import { SelectionMenu } from '../comments/SelectionMenu.tsx';
import { AddedItems } from '../form/AddedItems.tsx';
import { AgreeWithRest } from '../form/AgreeWithRest.tsx';
import { Finish } from '../form/Finish.tsx';
import { onKey } from '../form/keys.ts';
import { CompetingFeedback } from '../rounds/CompetingFeedback.tsx';
import { History } from '../rounds/History.tsx';
import { carriedComments } from '../state/carried.ts';
import { afterRender, navigateTo } from '../state/navigation.ts';
import { usePage, usePosition } from '../state/page.ts';
import { rememberPlace, restorePlace } from '../state/place.ts';
import { showSource } from '../state/reveal.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { keyed } from '../ui/keyed.ts';
import { useMediaQuery } from '../ui/media-query.ts';
import { KeyList } from './KeyList.tsx';
import { OneAtATime } from './OneAtATime.tsx';
import { Overview } from './Overview.tsx';
import { ReviewOutline } from './ReviewOutline.tsx';
import { dropStrayClicks } from './stray-clicks.ts';
import { Toasts } from './Toasts.tsx';
import { Toolbar } from './Toolbar.tsx';
import { FloatingWayBack } from './WayBack.tsx';

const ROOM_FOR_OUTLINE = '(min-width: 1100px)';

export function ReviewPage() {
  const { mode, side } = usePosition(({ mode, side }) => ({ mode, side }));
  const isLong = usePage().review.items.length > LIMITS.comfortableItems;
  const isWide = useMediaQuery(ROOM_FOR_OUTLINE);
  const [dialog, setDialog] = useState<'keys' | 'outline'>();
  const showKeys = useCallback(() => setDialog('keys'), []);
  usePageEvents(showKeys);
  useSavedPosition();

  const close = () => setDialog(undefined);
  // The page takes no focus while a dialog is open.
  function closeThen(move: () => void) {
    close();
    afterRender(move);
  }
  return (
    <>
      <Toolbar showOutline={isWide ? undefined : () => setDialog('outline')} showKeys={showKeys} />
      <div class={isWide ? 'with-outline' : undefined}>
        {isWide && <ReviewOutline />}
        <main class={isLong ? 'sheet long' : 'sheet'}>
          {side === 'finish' && <Finish />}
          {side === 'history' && <History />}
          {side === 'copies' && <CompetingFeedback />}
          {!side && (mode === 'page' ? <OnePage /> : <OneAtATime />)}
          <SelectionMenu />
        </main>
      </div>
      {dialog === 'keys' && (
        <Dialog title="Keys" onClose={close}>
          <KeyList />
        </Dialog>
      )}
      {dialog === 'outline' && (
        <Dialog isDrawer title="Outline" onClose={close}>
          <ReviewOutline close={closeThen} />
        </Dialog>
      )}
      <Toasts />
    </>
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

function usePageEvents(showKeys: () => void): void {
  const page = usePage();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', (event) => onKey(page, event, showKeys), { signal });
    document.addEventListener('keydown', onCommentKey, { signal });
    dropStrayClicks(signal);
    if (page.host.can.showSource) document.addEventListener('dblclick', (event) => showSource(page, event), { signal });
    // The browser would leave the page to open a file that is dropped outside a picture zone.
    for (const type of ['dragover', 'drop'] as const) {
      const keepPage = (event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault();
      document.addEventListener(type, keepPage, { signal });
    }
    return () => listening.abort();
  }, [page, showKeys]);
}

function useSavedPosition(): void {
  const { host, uri, position } = usePage();
  useEffect(() => {
    const save = () => host.savePosition(uri, position.state);
    const onScroll = () => rememberPlace({ position });
    const { side, scroll, place } = position.state;
    if (!side) restorePlace(scroll, place);
    save();
    addEventListener('scrollend', onScroll);
    const unsubscribe = position.subscribe(save);
    return () => {
      removeEventListener('scrollend', onScroll);
      unsubscribe();
    };
  }, [host, uri, position]);
}
