import { gather } from '../../base/collections.ts';
import { Graph } from '../../base/graph.ts';
import { isBlank, quote, the } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import { latestSteps, stepItems } from '../../meaning/review.ts';
import { isLaterRound, type ReviewContext } from '../../meaning/symbols/context.ts';
import { holderOf } from '../../meaning/symbols/scope.ts';
import type { Screen, Step } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';
import type { RuleFix } from '../rule-fix.ts';

export const CHECK_TOGETHER = 'That is fine if an earlier round has the step: check the rounds together to be sure.';

export function* checkSteps({ review, scopes }: ReviewContext) {
  if (!isSound(review, 'flow')) return;
  for (const item of stepItems(review)) {
    const { step } = item;
    if (!review.flow) {
      const message = 'This step cannot be played, since the review has no "flow". Add one, or remove the step.';
      yield warning('flow-resolves', keyAt(item, 'step'), message);
      continue;
    }
    if (isBlank(step.goal)) {
      yield warning('flow-explains-itself', atOrAbsent(step, 'goal'), 'Say in "goal" why the person takes this step.');
    }
    for (const outcome of step.outcomes) {
      if (step.outcomes.length > 1 && isBlank(outcome.label)) {
        const message = 'The reviewer picks among this step\'s outcomes by name. Give this one a "label".';
        yield error('flow-resolves', atOrAbsent(outcome, 'label'), message);
      }
      const screen = holderOf<Screen>(scopes.screens, outcome.to);
      if (screen && !screen.end && isSound(screen, 'end') && isBlank(outcome.canNow)) {
        const message = `The flow goes on at ${quote(screen.id)}. Say in "canNow" what the person can do there.`;
        yield warning('flow-explains-itself', atOrAbsent(outcome, 'canNow'), message);
      }
    }
  }
}

/** The steps of all rounds so far, or undefined while one of them, or one of these keys, is unreadable. */
export function knownSteps(context: ReviewContext, ...keys: (keyof Step)[]): Step[] | undefined {
  const earlier = isLaterRound(context) ? context.past.rounds.map((round) => round.review.value) : [];
  const rounds = [...earlier, context.review];
  const found = (earlier.length > 0 ? latestSteps(rounds) : stepItems(context.review)).map((item) => item.step);
  const areKnown =
    rounds.every((round) => isWhole(round, 'items', 'step')) && found.every((step) => isSound(step, ...keys));
  if (!areKnown || context.past.reach === 'broken') return undefined;
  if (earlier.length === 0) return found;
  // Steps that share an id within this round all count, since the repeated id is reported elsewhere.
  return [...new Set([...found, ...stepItems(context.review).map((item) => item.step)])];
}

export function* checkScreenPaths(context: ReviewContext) {
  const { review, scopes } = context;
  const all = knownSteps(context, 'from', 'outcomes');
  if (!review.flow || !all || !scopes.screens.whole || !all.every((step) => isWhole(step, 'outcomes', 'to'))) return;
  const isScreen = (id: string) => scopes.screens.names.has(id);
  const resolves = (step: Step) => isScreen(step.from) && step.outcomes.every((outcome) => isScreen(outcome.to));
  if (!isScreen(review.flow.start) || !stepItems(review).every((item) => resolves(item.step))) return;

  const links = gather(all, ({ from, outcomes }) => outcomes.map(({ to }) => ({ from, to })));
  const graph = new Graph(links.filter(({ from, to }) => isScreen(from) && isScreen(to)));
  const cutOff = graph.cutOff([review.flow.start], [...scopes.screens.names.keys()]);
  for (const id of scopes.screens.names.keys()) {
    const screen = holderOf<Screen>(scopes.screens, id) as Screen;
    const behind = cutOff.get(id);
    if (behind !== undefined) {
      const others = behind ? `, nor ${the(behind, 'screen')} behind it` : '';
      yield pathFinding(
        context,
        screen,
        `No path from the start reaches this screen${others}.`,
        'Add a step that leads here, or remove it.',
      );
    } else if (graph.outOf(id).length === 0 && !screen.end && isSound(screen, 'end')) {
      const advice = 'Add one, or set "end": true if the flow may stop here.';
      const fix: RuleFix = {
        kind: 'value',
        place: at(screen, 'end'),
        value: true,
        title: 'Mark this screen as an end',
      };
      yield { ...pathFinding(context, screen, 'No step leaves this screen.', advice), fix };
    }
  }
}

function pathFinding(context: ReviewContext, screen: Screen, fault: string, advice: string) {
  const place = at(screen, 'id');
  if (!isLaterRound(context)) return error('flow-has-no-orphans-or-dead-ends', place, `${fault} ${advice}`);
  if (context.past.reach === 'whole') {
    const message = `${fault} The earlier rounds' steps were counted too. ${advice}`;
    return error('flow-is-whole-across-the-rounds', place, message);
  }
  return warning('flow-is-whole-only-with-the-rounds-before', place, `${fault} ${CHECK_TOGETHER}`);
}

export function* checkUnusedHotspots(context: ReviewContext) {
  const { review, scopes, past } = context;
  const screens = review.flow?.screens.filter((screen) => screen.hotspots?.length && isSound(screen, 'id')) ?? [];
  const all = screens.length ? knownSteps(context, 'from', 'on') : undefined;
  const own = stepItems(review).map((item) => item.step);
  if (!all || !own.every((step) => scopes.screens.names.has(step.from))) return;

  for (const screen of screens) {
    if (own.some(({ from, on }) => from === screen.id && !scopes.elementsOn(screen).names.has(on))) continue;
    const used = new Set(all.filter((step) => step.from === screen.id).map((step) => step.on));
    for (const hotspot of screen.hotspots?.filter(({ id }) => !used.has(id)) ?? []) {
      const isLater = isLaterRound(context);
      const advice = isLater && past.reach !== 'whole' ? CHECK_TOGETHER : 'Add a step with it as "on", or remove it.';
      const message = `No step starts from this hotspot, so tapping it does nothing. ${advice}`;
      yield (isLater ? warning : error)('every-area-leads-to-a-step', at(hotspot, 'id'), message);
    }
  }
}
