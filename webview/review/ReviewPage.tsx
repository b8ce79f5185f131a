import './page.css';
import './brief.css';
import './card.css';
import './choice.css';
import './one-at-a-time.css';
import '../form/form.css';
import '../form/recap.css';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { LIMITS } from '../../core/base/limits.ts';
import { groupsOf, isChoice } from '../../core/meaning/answers/questions.ts';
import { AddedItems } from '../form/AddedItems.tsx';
import { Finish } from '../form/Finish.tsx';
import { onKey } from '../form/keys.ts';
import { Copies } from '../rounds/Copies.tsx';
import { History } from '../rounds/History.tsx';
import { turnTo } from '../state/go.ts';
import { usePage, usePosition } from '../state/page.ts';
import { showSource } from '../state/reveal.ts';
import { keyed } from '../ui/keyed.ts';
import { Bar } from './Bar.tsx';
import { Choice } from './Choice.tsx';
import { ItemCard } from './ItemCard.tsx';
import { Toasts } from './Notices.tsx';
import { OneAtATime } from './OneAtATime.tsx';
import { Overview } from './Overview.tsx';
import { SectionFrame } from './SectionFrame.tsx';

export function ReviewPage() {
  const { mode, side } = usePosition(({ mode, side }) => ({ mode, side }));
  const isLong = usePage().review.items.length > LIMITS.comfortableItems;
  usePageEvents();
  useRememberedPosition();
  return (
    <>
      <Bar />
      <main class={isLong ? 'sheet long' : 'sheet'}>
        {side === 'finish' && <Finish />}
        {side === 'history' && <History />}
        {side === 'copies' && <Copies />}
        {!side && (mode === 'page' ? <OnePage /> : <OneAtATime />)}
      </main>
      <Toasts />
    </>
  );
}

function OnePage() {
  const page = usePage();
  return (
    <>
      <Overview />
      {keyed(groupsOf(page.review), ({ section }) => section?.id ?? '').map(([key, group]) => (
        <SectionFrame key={key} section={group.section}>
          {isChoice(group) ? (
            <Choice section={group.section} options={group.items} />
          ) : (
            keyed(group.items, ({ id }) => id).map(([itemKey, item]) => <ItemCard key={itemKey} item={item} />)
          )}
        </SectionFrame>
      ))}
      <AddedItems />
      <div class="row closing">
        <span class="muted">A partial answer may be sent.</span>
        <button type="button" class="button primary push" onClick={() => turnTo(page, { side: 'finish' })}>
          Read over your answers
        </button>
      </div>
    </>
  );
}

function usePageEvents(): void {
  const page = usePage();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', (event) => onKey(page, event), { signal });
    if (page.host.kind === 'editor')
      document.addEventListener('dblclick', (event) => showSource(page, event), { signal });
    // A picture dropped beside its place would take the browser away from the form.
    for (const type of ['dragover', 'drop'] as const) {
      const keepPage = (event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault();
      document.addEventListener(type, keepPage, { signal });
    }
    return () => listening.abort();
  }, [page]);
}

function useRememberedPosition(): void {
  const { host, uri, position } = usePage();
  useEffect(() => {
    const remember = () => host.remember(uri, position.state);
    const onScroll = () => position.set({ scroll: scrollY });
    scrollTo(0, position.state.scroll);
    remember();
    addEventListener('scrollend', onScroll);
    const unsubscribe = position.subscribe(remember);
    return () => {
      removeEventListener('scrollend', onScroll);
      unsubscribe();
    };
  }, [host, uri, position]);
}
