import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ELISION } from '../../core/base/text/anchor.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { type Passage, selectedPassage } from './scopes.ts';

const MARGIN = 6;

/** The buttons that appear under selected words. */
export function SelectionMenu() {
  const passage = useSelectedPassage();
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (menu.current && passage) placeUnder(menu.current, passage.range);
  }, [passage]);
  if (!passage) return null;

  // A suggestion starts as the quote, and would drop the middle that a long one leaves out.
  const isQuotedWhole = !passage.quote.includes(ELISION);
  // A press on a button would otherwise end the selection first.
  const keepSelection = (event: Event) => event.preventDefault();
  return (
    <div class="selection-menu" role="toolbar" aria-label="Selected words" ref={menu} onMouseDown={keepSelection}>
      <ToolButton icon="comment" label="Comment" hint="Comment (C)" onClick={() => passage.begin('comment')} />
      {isQuotedWhole && (
        <ToolButton icon="edit" label="Suggest" hint="Suggest other words" onClick={() => passage.begin('suggest')} />
      )}
      <ToolButton
        icon="strikethrough"
        label="Strike"
        hint="Ask for this to be taken out"
        onClick={() => passage.begin('strike')}
      />
    </div>
  );
}

/** None while the mouse is still selecting, when the menu would come under it. */
function useSelectedPassage(): Passage | undefined {
  const [passage, setPassage] = useState<Passage>();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let isDragging = false;
    const update = () => setPassage(isDragging ? undefined : selectedPassage());
    const press = ({ target, button }: MouseEvent) => {
      isDragging = button === 0 && !(target as Element).closest('.selection-menu');
    };
    const release = () => {
      isDragging = false;
      update();
    };
    document.addEventListener('mousedown', press, { signal });
    document.addEventListener('mouseup', release, { signal });
    document.addEventListener('dragend', release, { signal });
    document.addEventListener('selectionchange', update, { signal });
    document.addEventListener('scroll', update, { signal, capture: true });
    addEventListener('resize', update, { signal });
    return () => listening.abort();
  }, []);
  return passage;
}

function placeUnder(menu: HTMLElement, range: Range): void {
  const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
  const { left, right, top, bottom } = lines.at(-1) ?? range.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = menu;
  const centred = (left + right - width) / 2;
  const fitsBelow = bottom + height + 2 * MARGIN <= clientHeight;
  menu.style.left = `${Math.max(MARGIN, Math.min(centred, clientWidth - width - MARGIN))}px`;
  menu.style.top = `${fitsBelow ? bottom + MARGIN : Math.min(top, clientHeight) - height - MARGIN}px`;
}
