// Later stylesheets override earlier ones, so these are loaded here in one order.
import './page.css';
import './brief.css';
import '../cards/card.css';
import '../cards/choice.css';
import './one-at-a-time.css';
import '../form/form.css';
import '../form/recap.css';
import type { ComponentChildren, ComponentType } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { onCommentKey } from '../comments/keys.ts';
import { SelectionMenu } from '../comments/SelectionMenu.tsx';
import { type Moves, onKey } from '../form/keys.ts';
import { CompetingFeedback } from '../rounds/CompetingFeedback.tsx';
import { History } from '../rounds/History.tsx';
import { afterRender } from '../state/navigation.ts';
import { usePage, usePosition } from '../state/page.ts';
import { rememberPlace, restorePlace } from '../state/place.ts';
import { showSource } from '../state/reveal.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useMediaQuery } from '../ui/media-query.ts';
import type { BarTools } from './Bar.tsx';
import { KeyList, type Keys } from './KeyList.tsx';
import { dropStrayClicks } from './stray-clicks.ts';
import { Toasts } from './Toasts.tsx';

const ROOM_FOR_OUTLINE = '(min-width: 1100px)';

export interface OutlineHolder {
  /** Takes away whatever holds the outline, and then runs the move that was asked for. */
  close(move: () => void): void;
}

interface FrameProps {
  Toolbar: ComponentType<BarTools>;
  Outline: ComponentType<OutlineHolder>;
  moves: Moves;
  /** Where they are not the usual ones. */
  keys?: Keys;
  class?: string;
  children: ComponentChildren;
}

/** What every kind of page has around its content: the bar, the outline, the keys and the notices. */
export function Frame({ Toolbar, Outline, moves, keys, class: className = '', children }: FrameProps) {
  const side = usePosition((position) => position.side);
  const isWide = useMediaQuery(ROOM_FOR_OUTLINE);
  const [dialog, setDialog] = useState<'keys' | 'outline'>();
  const showKeys = useCallback(() => setDialog('keys'), []);
  usePageEvents(moves, showKeys);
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
        {isWide && <Outline close={(move) => move()} />}
        <main class={`sheet ${className}`}>
          {side === 'history' ? <History /> : side === 'copies' ? <CompetingFeedback /> : children}
          <SelectionMenu />
        </main>
      </div>
      {dialog === 'keys' && (
        <Dialog title="Keys" onClose={close}>
          <KeyList list={keys} />
        </Dialog>
      )}
      {dialog === 'outline' && (
        <Dialog isDrawer title="Outline" onClose={close}>
          <Outline close={closeThen} />
        </Dialog>
      )}
      <Toasts />
    </>
  );
}

function usePageEvents(moves: Moves, showKeys: () => void): void {
  const page = usePage();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', (event) => onKey(page, event, moves, showKeys), { signal });
    document.addEventListener('keydown', onCommentKey, { signal });
    dropStrayClicks(signal);
    if (page.host.can.showSource) document.addEventListener('dblclick', (event) => showSource(page, event), { signal });
    // The browser would leave the page to open a file that is dropped outside a picture zone.
    for (const type of ['dragover', 'drop'] as const) {
      const keepPage = (event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault();
      document.addEventListener(type, keepPage, { signal });
    }
    return () => listening.abort();
  }, [page, moves, showKeys]);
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
