import { SCREEN_PREFIX } from '../../core/meaning/diagrams/user-flow.ts';
import type { Flow, Screen } from '../../core/schema/types.ts';
import { useSince } from '../rounds/since.ts';
import { usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';

export function ScreenBadges({ flow, screen }: { flow: Flow; screen: Screen }) {
  const { screens = [], nodes = [] } = usePage().review.brief?.highlights ?? {};
  const isHighlighted = screens.includes(screen.id) || nodes.includes(SCREEN_PREFIX + screen.id);
  const mark = useSince()?.screens.marks.get(screen.id);
  return (
    <>
      {screen.id === flow.start && <Badge>Start</Badge>}
      {screen.end && <Badge>End</Badge>}
      {mark && (
        <Badge tone="highlight" icon={mark === 'new' ? 'add' : 'edit'}>
          {mark === 'new' ? 'New' : 'Changed'}
        </Badge>
      )}
      {isHighlighted && (
        <Badge tone="highlight" icon="starFull">
          Look here
        </Badge>
      )}
    </>
  );
}
