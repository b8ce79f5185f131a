import { isError, type Problem } from '../../base/problem.ts';
import { fileNames } from '../../base/text/file-list.ts';
import { count, quoteAll } from '../../base/text/words.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { chainOf, pastOf } from '../../meaning/chains/chain.ts';
import { feedbackOn, reviewsAfter } from '../../meaning/chains/find.ts';
import { carriersIn, droppedPoints, type OpenPoint, openPoints } from '../../meaning/chains/open-points.ts';
import { isAnswerTo, type Round } from '../../meaning/chains/round.ts';
import { answeredRound } from '../../meaning/chains/wording-record.ts';

/** Where a chain stands. Each list holds the titles of the points. */
export interface ChainSummary {
  rounds: number;
  settled: string[];
  open: string[];
  /** Those of the open points that changed after they were answered. */
  changed: string[];
  dropped: string[];
  waitingFor: 'reviewer' | 'agent' | 'nobody';
  /** What is wrong with how the files hang together, a sentence each. */
  breaks: string[];
  errors: number;
  warnings: number;
}

const LINK_CODES = new Set([
  'each-round-continues-the-one-before',
  'each-round-has-its-own-id',
  'rounds-not-verified',
  'within-the-limits',
]);

/** `problems` are those of all the chain's files. */
export function summarizeChain(
  workspace: Workspace,
  review: ReviewDocument,
  problems: readonly Problem[],
): ChainSummary {
  const chain = chainOf(workspace, review);
  const latest = chain.at(-1) ?? review;
  const rounds: Round[] = [
    ...pastOf(workspace, latest).rounds,
    { review: latest, feedback: feedbackOn(workspace, latest)[0] },
  ];
  const tallies = rounds.map((round, index) => tally(workspace, round, rounds[index + 1]?.review));
  const open = tallies.at(-1)?.open ?? [];
  const changed = tallies.at(-1)?.changed ?? [];
  const isAnswered = rounds.at(-1)?.feedback && changed.length === 0;
  const errors = problems.filter(isError).length;
  return {
    rounds: chain.length,
    settled: tallies.flatMap((round) => round.settled),
    open,
    changed,
    dropped: tallies.flatMap((round) => round.dropped),
    waitingFor: !isAnswered ? 'reviewer' : open.length > 0 ? 'agent' : 'nobody',
    breaks: breaksIn(workspace, chain, problems),
    errors,
    warnings: problems.length - errors,
  };
}

function tally(workspace: Workspace, { review, feedback }: Round, next: ReviewDocument | undefined) {
  if (!feedback || !isAnswerTo(feedback, review)) {
    return { settled: [], dropped: [], changed: [], open: review.value.items.map((item) => item.title) };
  }
  const round = answeredRound(workspace, review, feedback);
  const points = openPoints(round);
  const stillOpen = new Set(points.flatMap((point) => ('itemId' in point ? [point.itemId] : [])));
  const askedAgain = next ? carriersIn(next.value, feedback.value) : new Map();
  const settled = feedback.value.responses.filter(({ itemId }) => !stillOpen.has(itemId) && !askedAgain.has(itemId));
  return {
    settled: settled.map((response) => response.title),
    open: titlesOf(points),
    changed: titlesOf(points.filter(({ kind, isChanged }) => isChanged && kind !== 'choice')),
    dropped: next?.readable ? titlesOf(droppedPoints(round, next.value)) : [],
  };
}

/** An item is one point, however much was said about it. */
export function titlesOf(points: OpenPoint[]): string[] {
  const entries = points.map((point): [string, string] => {
    if ('itemId' in point) return [point.itemId, point.kind === 'layer' ? point.said.stepTitle : point.title];
    return [point.answerKey, point.kind === 'choice' ? point.title : `${point.kind} on ${point.title}`];
  });
  return [...new Map(entries).values()];
}

function breaksIn(workspace: Workspace, chain: ReviewDocument[], problems: readonly Problem[]): string[] {
  // Every file of a loop, or of a shared id, has the same problem, so one message of each kind is kept.
  const ofLinks = problems.filter(({ code }) => LINK_CODES.has(code)).map(({ message }) => message);
  const byOpening = new Map(ofLinks.toReversed().map((message) => [message.split(': ')[0], message]));
  const competing = chain.flatMap((review) => {
    const files = feedbackOn(workspace, review);
    const errors = problems.filter((problem) => isError(problem) && files.some(({ file }) => file === problem.file));
    const alike = errors.length > 0 ? 'cannot be compared until they are mended' : 'say the same';
    const outcome = errors.some(({ code }) => code === 'copies-agree') ? 'differ' : alike;
    return files.length > 1 ? [`Competing feedback files answer one review: ${fileNames(files)} ${outcome}.`] : [];
  });
  const forks = chain.flatMap((review) => {
    const later = reviewsAfter(workspace, review);
    return later.length > 1 ? [`${fileNames(later)} continue the same round; the counts follow the last.`] : [];
  });
  return [...[...byOpening.values()].reverse(), ...competing, ...forks];
}

const WAITING = { reviewer: ', waiting for the reviewer', agent: ', waiting for the agent', nobody: '' };

export function describeChain({ rounds, settled, open, changed, dropped, waitingFor, breaks }: ChainSummary): string {
  const noneDropped = breaks.length > 0 ? 'nothing found dropped' : 'nothing dropped';
  const losses = dropped.length ? `${dropped.length} dropped: ${quoteAll(dropped, 'and', 4)}` : noneDropped;
  const counts = `${settled.length} settled, ${open.length} open${WAITING[waitingFor]}`;
  const changes = changed.length > 0 ? [`Changed after it was answered: ${quoteAll(changed, 'and', 4)}.`] : [];
  return [...breaks, `${count(rounds, 'round')}: ${counts}; ${losses}.`, ...changes].join(' ');
}
