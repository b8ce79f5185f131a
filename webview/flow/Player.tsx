import { useRef, useState } from 'preact/hooks';
import type { StepItem } from '../../core/meaning/review.ts';
import type { Flow } from '../../core/schema/types.ts';
import { FaultsIn } from '../common/Faults.tsx';
import { PictureZone } from '../form/Pictures.tsx';
import type { Position } from '../position.ts';
import { afterRender } from '../state/navigation.ts';
import { pointerTo, stepsOf, usePage, usePosition } from '../state/page.ts';
import { sceneAt } from '../state/trail.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { partName } from './Claim.tsx';
import { CommentableScreen } from './CommentableScreen.tsx';
import { useLayers } from './layers.ts';
import { PlayedStep, StepList } from './PlayedStep.tsx';
import { ScreenBadges } from './ScreenBadges.tsx';

/** Plays the flow. A tap takes its step, and the reviewer picks the outcome if there are several. */
export function Player({ flow }: { flow: Flow }) {
  const page = usePage();
  const { review, position } = page;
  const { played, cursorScreen, picking } = usePosition(({ trail, cursorScreen, picking }) => ({
    played: trail,
    cursorScreen,
    picking,
  }));
  const showsScreen = useLayers().includes('ui');
  const heading = useRef<HTMLHeadingElement>(null);
  const story = useRef<HTMLDivElement>(null);
  const [isCommenting, setCommenting] = useState(false);

  const steps = stepsOf(page);
  const { screen: screenId, taken, trail } = sceneAt(page, played, cursorScreen);
  const screen = flow.screens.find(({ id }) => id === screenId);
  const here = steps.filter(({ step }) => step.from === screenId);
  const waiting = here.filter(({ id }) => picking?.includes(id));
  const currentStep = waiting[0] ?? taken?.item ?? here[0];
  // A picture must belong to an answer, so a screenshot goes with a step of its screen.
  const pictureOwner =
    review.items.find(({ step }) => step?.from === screenId) ??
    review.items.find(({ step }) => step?.outcomes.some(({ to }) => to === screenId)) ??
    review.items[0];

  /** Acting on the screen that the cursor shows makes it part of the history. */
  const moveTo = (change: Partial<Position>) =>
    position.set({ trail, cursorScreen: undefined, picking: undefined, ...change });

  /** A move removes the button that was pressed, so the focus goes to the new heading or to the choices. */
  function navigate(change: Partial<Position>) {
    moveTo(change);
    afterRender(() => {
      if (change.picking) return story.current?.focus();
      heading.current?.focus({ preventScroll: true });
      heading.current?.scrollIntoView({ block: 'nearest' });
    });
  }

  function take({ id, step }: StepItem, outcome: number) {
    const { to = screenId, label } = step.outcomes[outcome] ?? {};
    navigate({ trail: [...trail, { screen: to, step: id, outcome, label }], item: id });
  }

  function start(candidates: StepItem[]) {
    const [first, second] = candidates;
    if (first && !second && first.step.outcomes.length === 1) take(first, 0);
    else navigate({ picking: candidates.map(({ id }) => id), item: first?.id });
  }

  const back = () => moveTo(waiting.length > 0 ? {} : { trail: trail.slice(0, -1) });
  const isAtStart = trail.length === 0 && waiting.length === 0;
  const commentTool = review.allowAddedItems !== false && (
    <ToolButton
      icon="comment"
      label="Comment on an element"
      hint="Then tap the element"
      pressed={isCommenting}
      onClick={() => setCommenting(!isCommenting)}
    />
  );
  return (
    <div class="stack">
      <div class="row player-bar">
        <ToolButton iconOnly icon="arrowLeft" label="Back" disabled={isAtStart} onClick={back} />
        <ToolButton
          iconOnly
          icon="debugRestart"
          label="Restart"
          disabled={isAtStart}
          onClick={() => moveTo({ trail: [] })}
        />
        <h3 ref={heading} tabIndex={-1} dir="auto">
          {screen?.title || screenId}
        </h3>
        {screen && <ScreenBadges flow={flow} screen={screen} />}
        <span class="muted push">{partName(flow, currentStep?.step.part)}</span>
      </div>
      <FaultsIn pointer={pointerTo(review, screen)} />
      <div class="stage" data-device={showsScreen ? (screen?.device ?? flow.device ?? 'phone') : undefined}>
        {showsScreen && (
          <PictureZone on={pictureOwner?.id ?? ''} screen={screenId} tools={commentTool}>
            <CommentableScreen
              isCommenting={isCommenting}
              onBegun={() => setCommenting(false)}
              id={screenId}
              tappable={new Set(here.map(({ step }) => step.on))}
              active={waiting[0]?.step.on}
              onTap={(element) => start(here.filter(({ step }) => step.on === element))}
            />
          </PictureZone>
        )}
        <div class="stack story" ref={story} tabIndex={-1}>
          {waiting.map((item) => (
            <PlayedStep key={item.id} item={item} onPick={(outcome) => take(item, outcome)} />
          ))}
          {waiting.length === 0 && (
            <>
              {taken && <PlayedStep key={taken.item.id} item={taken.item} taken={taken.outcome} />}
              <StepList steps={here} isEnd={!!screen?.end} onStart={(item) => start([item])} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}
