import { groupBy } from '../../base/collections.ts';
import { isError, type Problem } from '../../base/problem.ts';
import { fileNames } from '../../base/text/file-list.ts';
import { count, quoteAll } from '../../base/text/words.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { chainOf } from '../../meaning/chains/chain.ts';
import { feedbackOn, reviewsAfter } from '../../meaning/chains/find.ts';
import { hasChanged, type Point } from '../../meaning/chains/points.ts';
import { progressUpTo, type WhoseTurn, whoseTurn } from './turn.ts';

/** Where a chain stands. Each list holds the titles of the points. */
export interface ChainSummary {
  rounds: number;
  settled: string[];
  open: string[];
  /** Those of the open points that changed after they were answered. */
  changed: string[];
  dropped: string[];
  waitingFor: WhoseTurn['waitingFor'];
  /** What is wrong with how the files hang together, a sentence each. */
  breaks: string[];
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
  const progress = progressUpTo(workspace, chain.at(-1) ?? review);
  const titlesOf = (points: readonly Point[]) => points.map(({ title }) => title);
  return {
    rounds: chain.length,
    settled: titlesOf(progress.settled),
    open: titlesOf(progress.open),
    changed: titlesOf(progress.open.filter(hasChanged)),
    dropped: titlesOf(progress.dropped),
    waitingFor: whoseTurn(progress, problems).waitingFor,
    breaks: breaksIn(workspace, chain, problems),
  };
}

function breaksIn(workspace: Workspace, chain: ReviewDocument[], problems: readonly Problem[]): string[] {
  // Every file of a loop, or of a shared id, has the same problem, so one message of each kind is kept.
  const ofLinks = problems.filter(({ code }) => LINK_CODES.has(code)).map(({ message }) => message);
  const byOpening = new Map(ofLinks.toReversed().map((message) => [message.split(': ')[0], message]));
  const errorsByFile = groupBy(problems.filter(isError), ({ file }) => file);
  const competing = chain.flatMap((review) => {
    const files = feedbackOn(workspace, review);
    const errors = files.flatMap(({ file }) => errorsByFile.get(file) ?? []);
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
