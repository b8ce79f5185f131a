import { markOn } from '../../core/features/form/plan-answers.ts';
import { Bar, type BarTools } from '../page/Bar.tsx';
import { goToDecision } from '../plan/moves.ts';
import { useCardState, usePage, usePosition } from '../state/page.ts';
import { resumeReading } from '../state/reading-place.ts';
import { useMediaQuery } from '../ui/media-query.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { useChange } from './shown-change.ts';
import { ROOM_FOR_TWO_SIDES, useLook } from './use-look.ts';

export function ChangeBar(tools: BarTools) {
  const page = usePage();
  const asked = useChange().parts.filter(({ items }) => items.length > 0);
  const marked = useCardState((answers) => asked.filter(({ items }) => markOn(items, answers)).length);
  const status = (
    <span class="push muted progress-count">
      {marked} of {asked.length}
      <span class="wide-only"> marked</span>
    </span>
  );
  return (
    <Bar {...tools} views={<Views />} status={status} onFinish={() => goToDecision(page)}>
      <progress aria-label="Marked" value={marked} max={Math.max(1, asked.length)} />
    </Bar>
  );
}

function Views() {
  const page = usePage();
  const { kept } = useChange();
  const { isSplit, hidesWhitespace, isWhole } = useLook();
  const hasRoom = useMediaQuery(ROOM_FOR_TWO_SIDES);
  const isAside = usePosition(({ side }) => !!side);
  if (isAside) return <ToolButton icon="diff" label="The change" onClick={() => resumeReading(page)} />;
  return (
    <>
      {hasRoom && (
        <ToolButton
          icon="split"
          label="Side by side"
          pressed={isSplit}
          onClick={() => page.position.set({ sideBySide: !isSplit })}
        />
      )}
      <ToolButton
        shrinks
        icon="whitespace"
        label="Hide whitespace"
        hint="Hide changes that are only whitespace"
        pressed={hidesWhitespace}
        onClick={() => page.position.set({ hidesWhitespace: !hidesWhitespace })}
      />
      {kept.files.some(({ lastLook }) => lastLook) && (
        <ToolButton
          shrinks
          icon="listFlat"
          label="Whole change"
          hint="Each file’s whole change, and not only what changed since your last look"
          pressed={isWhole}
          onClick={() => page.position.set({ wholeChange: !isWhole })}
        />
      )}
    </>
  );
}
