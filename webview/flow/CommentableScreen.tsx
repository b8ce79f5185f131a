import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import { elementsOf } from '../../core/meaning/review.ts';
import type { Screen as ScreenData } from '../../core/schema/types.ts';
import { Commentable } from '../comments/Commentable.tsx';
import { passageOf, scopes } from '../comments/scopes.ts';
import { usePage } from '../state/page.ts';
import { Screen } from './Screen.tsx';

interface CommentableScreenProps extends ComponentProps<typeof Screen> {
  /** While it is set, a tap comments on an element and takes no step. */
  isCommenting: boolean;
  onBegun(): void;
}

/** The player's screen, with the comments on it underneath. */
export function CommentableScreen({ isCommenting, onBegun, ...playing }: CommentableScreenProps) {
  const holder = useRef<HTMLDivElement>(null);
  const screen = usePage().review.flow?.screens.find(({ id }) => id === playing.id);
  if (!screen) return <Screen {...playing} />;
  const labels = labelsOf(screen);

  function commentOnElement(element: string) {
    const scope = holder.current?.closest('.commentable');
    if (scope) scopes.get(scope)?.({ quote: labels.get(element)?.trim() || element, element }, 'comment');
    onBegun();
  }

  /** A block without an id is known by its words. */
  function commentOnWords({ target }: MouseEvent) {
    const block = !(target as Element).closest('button') && (target as Element).closest('.mock-block');
    const passage = block && passageOf(block);
    if (!passage) return;
    passage.begin('comment');
    onBegun();
  }

  return (
    <Commentable key={screen.id} subject={{ on: 'screen', id: screen.id, title: screen.title }}>
      {/* biome-ignore lint/a11y: the same words can be selected and commented on */}
      <div ref={holder} data-commenting={isCommenting || undefined} onClick={isCommenting ? commentOnWords : undefined}>
        {isCommenting ? (
          <Screen id={screen.id} tappable={new Set(labels.keys())} onTap={commentOnElement} />
        ) : (
          <Screen {...playing} />
        )}
      </div>
    </Commentable>
  );
}

function labelsOf({ blocks = [], hotspots = [] }: ScreenData): Map<string, string> {
  const elements = blocks.flatMap(elementsOf).map(({ holder, label }) => [holder.id ?? '', label] as const);
  return new Map([...elements, ...hotspots.map(({ id }) => [id, id] as const)]);
}
