// What the report says below its rule: what came of the rounds, and what is left.

import { groupBy } from '../../base/collections.ts';
import { capitalize, count, isBlank, series } from '../../base/text/words.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import type { Statement } from '../../meaning/answers/statements.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import type { ChainPoint, Progress } from '../../meaning/chains/progress.ts';
import type { Item } from '../../schema/types.ts';
import { describeApproval, describeComment } from './dialogue.ts';
import { saying, sentence } from './markdown.ts';
import { resultsOf } from './results.ts';
import type { Cycle } from './topics.ts';

/** The count, and then what each settled point came to. */
export function outcomeOf(progress: Progress, now: number): string[] {
  const { settled, open, dropped } = progress;
  const counts = [
    `${count(settled.length, 'point')} settled`,
    ...(open.length > 0 ? [`${open.length} open`] : []),
    ...(dropped.length > 0 ? [`${dropped.length} dropped`] : []),
  ];
  return [`${counts.join(', and ')}.`, ...resultsOf(progress, now)];
}

/** Who answered, for the rounds whose feedback says so. */
export function reviewersOf(cycles: readonly Cycle[]): string[] {
  const answered = cycles.flatMap(({ feedback }, index) => {
    const who = [feedback?.respondent?.name, feedback?.respondent?.role].filter((part) => !isBlank(part)).join(', ');
    return feedback ? { who, round: String(index + 1) } : [];
  });
  return [...groupBy(answered, ({ who }) => who)].flatMap(([who, own]) => {
    const rounds = own.map(({ round }) => round);
    const when = ` in ${own.length > 1 ? 'rounds' : 'round'} ${series(rounds, 'and', rounds.length)}`;
    return who ? `Reviewer${own.length < answered.length ? when : ''}: ${sentence(who)}` : [];
  });
}

/** Each point that is not settled, in the words in which it was last put. */
export function openQuestions({ open, dropped }: Progress): string[] {
  return [...new Set([...dropped, ...open].flatMap(questionsIn))];
}

/** A settled item is left out, but an open request or remark on it is listed. */
function questionsIn(point: ChainPoint): string[] {
  const { choice, pick, feedback, items, statements } = point;
  const open = statements.filter(({ standing }) => standing !== 'settled');
  const isOpen = ({ id }: Item) => !feedback || ofKind(open, 'item', 'layer').some(({ itemId }) => itemId === id);
  return [...(choice && !pick ? [askChoice(point)] : items.filter(isOpen).map(askItem)), ...open.flatMap(raisedBy)];
}

/** What the reviewer raised beside the questions that were asked. */
function raisedBy(statement: Statement): string[] {
  const { title, words } = statement;
  switch (statement.kind) {
    case 'added':
      return [title];
    case 'passage':
      return [saying(describeComment(statement.passage), words[0])];
    case 'request':
      return [saying(`Asked for ${WISHES[statement.said.kind]} of “${title}”`, words[0])];
    case 'comment':
    case 'proposal':
      return [saying(capitalize(describeRemark(statement)), words[0])];
    case 'item':
    case 'layer':
    case 'choice':
    case 'picture':
      return [];
  }
}

function askChoice({ title, items }: ChainPoint): string {
  const options = items.map((option) => `“${option.title}”`);
  return `${title.replace(/\?$/, '')}: ${series(options, 'or', options.length)}?`;
}

function askItem({ title, summary, approval }: Item): string {
  return approval ? `Approve or decline: ${describeApproval(approval)}` : [title, summary].filter(Boolean).join(' — ');
}
