import type { Flow } from '../../core/schema/types.ts';
import { goToScreen } from '../state/navigation.ts';
import { usePage } from '../state/page.ts';
import { Claim, partName } from './Claim.tsx';
import { Thumbnail } from './Screen.tsx';
import { ScreenBadges } from './ScreenBadges.tsx';

export function AllScreens({ flow }: { flow: Flow }) {
  const page = usePage();
  return (
    <>
      <ul class="screen-grid">
        {flow.screens.map((screen, index) => (
          <li key={index} class="stack">
            <Thumbnail id={screen.id} />
            <button type="button" class="screen-name" onClick={() => goToScreen(page, screen.id)}>
              {screen.title || 'Untitled screen'}
            </button>
            <div class="row">
              <ScreenBadges flow={flow} screen={screen} />
            </div>
          </li>
        ))}
      </ul>
      {!!flow.parts?.length && (
        <>
          <h3>Parts</h3>
          <ul class="panel recap">
            {flow.parts.map((part, index) => (
              <li key={index} class="row" data-pointer={`/flow/parts/${index}`}>
                {partName(flow, part.id)}
                <Claim {...part} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
