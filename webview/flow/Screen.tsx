import { ScreenView, type ScreenViewProps } from '../screen/ScreenView.tsx';
import { pointerTo, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';

type ScreenProps = { id: string } & Pick<ScreenViewProps, 'tappable' | 'active' | 'onTap' | 'size'>;

/** A screen of this review's flow, by its id. */
export function Screen({ id, ...options }: ScreenProps) {
  const { review, lastGoodView } = usePage();
  const screen = review.flow?.screens.find((candidate) => candidate.id === id);
  if (!screen) return <Notice tone="negative">The flow has no screen “{id}”.</Notice>;
  return (
    <ScreenView
      screen={screen}
      device={screen.device ?? review.flow?.device ?? 'phone'}
      pointer={pointerTo(review, screen)}
      unreadable={lastGoodView.unreadable}
      {...options}
    />
  );
}

export function Thumbnail({ id }: { id: string }) {
  return usePage().review.flow ? <Screen id={id} size="thumbnail" /> : null;
}

export function useScreenTitle(id: string): string {
  return usePage().review.flow?.screens.find((screen) => screen.id === id)?.title || id;
}
