// The answers to a plan as an agent should read them: by part, in the plan's order, and nothing on what needs no work.

import { groupBy, indexBy } from '../../base/collections.ts';
import { GO_AHEAD, UNSET } from '../../base/protocol.ts';
import { replaceSecrets } from '../../base/text/secrets.ts';
import { countOf } from '../../base/text/words.ts';
import { type Place, placeInMarkdown, quotedItemOf } from '../../meaning/answers/places.ts';
import { type AnsweredRound, ofKind, type StatementOf, statementsIn } from '../../meaning/answers/statements.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { type Turn, threadOf } from '../../meaning/chains/thread.ts';
import { AGREE, madeFrom, type Plan, type PlanPart, partIdOf, REMOVED, reasonOf } from '../../meaning/plan.ts';
import type { Item } from '../../schema/types.ts';
import { marked, quoted, tellingDetails, wishIn } from './quoting.ts';

const legendFor = ({ kind }: Plan) => `Lines with | quote your ${kind}. Lines with > are the reviewer’s own words.`;

export function howToReplyToPlan(ids: readonly string[], again: string): string[] {
  return [
    `Revise the plan, and ${again}. Keep what was agreed as it is.`,
    'To answer a point in words, end the plan with this heading, and a line for each id:',
    '',
    '## Replies',
    `- ${ids[0] ?? GO_AHEAD}: what you changed, or why you did not`,
    '',
    'A point that is neither changed nor replied to is shown to the reviewer as not taken up.',
  ];
}

/** For a go-ahead on a plan. `ask` is how this agent asks for the review of a change. */
export function howToShowTheChange(ask: string): string {
  return `When the work is done, have the change reviewed against this plan: ${ask}`;
}

export function howToReplyToChange(ids: readonly string[], again: string): string[] {
  return [
    `Mend the code, and ${again}. Only what is open or changes again is asked about.`,
    'To answer a point in words, give notes that end with this heading, and a line for each id:',
    '',
    '## Replies',
    `- ${ids[0] ?? GO_AHEAD}: what you changed, or why you did not`,
    '',
    'A point that is neither changed nor replied to is shown to the reviewer as not taken up.',
  ];
}

export function isGoAhead({ feedback, changed }: AnsweredRound): boolean {
  return (
    changed.length === 0 && feedback.responses.some(({ itemId, verdict }) => itemId === GO_AHEAD && verdict === AGREE)
  );
}

export interface PlanAnswers {
  text: string;
  /** The ids that a reply is expected under. */
  openIds: string[];
  hasNotes: boolean;
}

export function planAnswersOf(plan: Plan, round: AnsweredRound, earlier: readonly RoundView[]): PlanAnswers {
  const reading = new Reading(plan, round, earlier);
  const parts = plan.parts.map((part) => ({ part, ...reading.onPart(part) }));
  const apart = reading.remarksOn(undefined);
  const under = (state: PartState) => parts.filter((one) => one.state === state);
  const sections: [string, string[]][] = [
    ['Overall comment (go-ahead)', reading.overall()],
    ['To take up', [...under('open').flatMap(({ lines }) => lines), ...apart.flatMap(({ lines }) => lines)]],
    ['Not answered. Never take these as agreement', under('unanswered').map(({ part }) => `- ${nameOf(part)}`)],
    ['Agreed, with a note that still counts', under('noted').flatMap(({ lines }) => lines)],
  ];
  const written = sections.flatMap(([heading, lines]) =>
    lines.length > 0 ? [`## ${heading}`, ...lines].join('\n') : [],
  );
  const agreed = `${countOf(under('agreed').length + under('noted').length, parts.length, 'part')} agreed.`;
  const hasQuotes = written.some((section) => /^ +[>|] /m.test(section));
  return {
    text: replaceSecrets([hasQuotes ? `${agreed} ${legendFor(plan)}` : agreed, ...written].join('\n\n'), '(hidden)'),
    hasNotes: written.length > 0,
    openIds: [...under('open').flatMap(({ ids }) => ids), ...apart.map(({ id }) => id)],
  };
}

/** The answers as a message of their own, for a chat in which no command says what they are. */
export function planMessageOf(round: AnsweredRound, earlier: readonly RoundView[]): string {
  const made = madeFrom(round.review) as Plan;
  const { text, openIds } = planAnswersOf(made, round, earlier);
  if (made.kind === 'change') {
    const howToReply = howToReplyToChange(openIds, 'ask for a review again').join('\n');
    const result = isGoAhead(round) ? `I accept it.\n\n${text}` : `It is not done yet.\n\n${text}\n\n${howToReply}`;
    return `I have reviewed your change. ${result}\n`;
  }
  const plan = `I have reviewed your plan “${round.review.title}”.`;
  if (isGoAhead(round)) return `${plan} Go ahead.\n\n${text}\n`;
  const howToReply = howToReplyToPlan(openIds, 'show it to me again').join('\n');
  return `${plan} Do not start yet: I ask for changes.\n\n${text}\n\n${howToReply}\n`;
}

type PartState = 'open' | 'noted' | 'unanswered' | 'agreed';

function nameOf({ id, title, lines, items }: PlanPart): string {
  const where = lines ? `lines ${lines.from}-${lines.to}` : items[0]?.summary === REMOVED && 'which you removed';
  return [`${id} “${title}”`, where].filter(Boolean).join(', ');
}

interface Remark {
  id: string;
  partId?: string;
  lines: string[];
}

class Reading {
  private readonly answers: Map<string, StatementOf<'item'>>;
  private readonly remarks: Map<string | undefined, Remark[]>;

  constructor(
    private readonly plan: Plan,
    private readonly round: AnsweredRound,
    private readonly earlier: readonly RoundView[],
  ) {
    const statements = statementsIn(round);
    this.answers = indexBy(ofKind(statements, 'item'), ({ id }) => id);
    const carried = plan.remarks.filter((item) => this.isOpen(item) || this.answers.get(item.id)?.words.length);
    const remarks = [
      ...carried.map((item) => this.remark(item.id, item.title, placeInMarkdown(item.body))),
      ...ofKind(statements, 'added', 'passage').map((one) => {
        return this.remark(one.id, one.title, one.kind === 'passage' ? one.passage.place : undefined);
      }),
    ];
    this.remarks = groupBy(remarks, ({ partId }) => partId);
  }

  remarksOn(partId: string | undefined): Remark[] {
    return this.remarks.get(partId) ?? [];
  }

  overall(): string[] {
    const { decision } = this.plan;
    const words = quoted(this.answers.get(decision.id)?.words ?? []);
    return words.length === 0 && reasonOf(decision) === 'not-taken-up' ? this.said(decision.id) : words;
  }

  onPart(part: PlanPart): { state: PartState; lines: string[]; ids: string[] } {
    const remarks = this.remarksOn(part.id);
    const answers = part.items.flatMap(({ id }) => this.answers.get(id) ?? []);
    const open = answers.filter(({ standing }) => standing !== 'settled');
    const verdict = (open.find(({ said }) => said.verdict !== UNSET) ?? open[0] ?? answers[0])?.said.verdict;
    const words = part.items.flatMap(({ id }) => this.said(id));
    const isObjected = open.some(({ said }) => said.verdict !== UNSET) || (open.length > 0 && words.length > 0);
    const isOwed = isObjected || remarks.length > 0 || (open.length > 0 && reasonOf(part.items[0]) === 'not-taken-up');

    const label = verdict === UNSET ? this.earlierMarkOn(part) : verdict && this.labelOf(verdict);
    return {
      state: isOwed ? 'open' : open.length > 0 ? 'unanswered' : words.length > 0 ? 'noted' : 'agreed',
      lines: [`- ${nameOf(part)}${label ? `: ${label}` : ''}`, ...words, ...remarks.flatMap(({ lines }) => lines)],
      ids: [...remarks.map(({ id }) => id), ...(isObjected ? [part.id] : [])],
    };
  }

  private labelOf(verdict: string): string {
    return verdictLabel(this.round.review.verdictSet, verdict);
  }

  /** A mark that was not taken up still stands, and may be all that was said. */
  private earlierMarkOn({ id, items }: PlanPart): string | undefined {
    if (reasonOf(items[0]) !== 'not-taken-up') return undefined;
    const marks = threadOf([...this.earlier, this.round], id).flatMap((turn) => {
      const verdict = 'said' in turn && turn.said.kind === 'item' ? turn.said.said.verdict : UNSET;
      return verdict === UNSET ? [] : `${this.labelOf(verdict)}, since round ${turn.round}`;
    });
    return marks.at(-1);
  }

  private isOpen({ id }: Item): boolean {
    return this.answers.get(id)?.standing !== 'settled';
  }

  private remark(id: string, title: string, place: Place | undefined): Remark {
    const subject = place && quotedItemOf(this.round.review, place);
    const target = place?.target;
    const settled = this.answers.get(id)?.standing === 'settled' ? ' It is settled, with a note.' : '';
    const opening = target
      ? [`${id}, on ${target.lines ? 'this code' : 'these words'}.`, ...tellingDetails(target)].join(' ')
      : `${id} “${title}”`;
    const lines = [
      `- ${opening}${settled}`.replace(/\s+/g, ' '),
      ...(target ? marked('|', target.quote) : []),
      ...this.said(id),
    ];
    return subject ? { id, partId: partIdOf(subject), lines: lines.map((line) => `  ${line}`) } : { id, lines };
  }

  /** What is still open comes with all that was said on it, since the agent may have lost the earlier rounds. */
  private said(id: string): string[] {
    const answer = this.answers.get(id);
    if (answer?.standing === 'settled') return quoted(answer.words);
    const turns = threadOf([...this.earlier, this.round], id);
    const now = this.earlier.length + 1;
    const spoken = turns.map((turn) => ({ round: turn.round, lines: linesOf(turn) })).filter(({ lines }) => lines[0]);
    const isFresh = spoken.every(({ round }) => round === now);
    return spoken.flatMap(({ round, lines }) => (isFresh ? lines : [`  In round ${round}:`, ...lines]));
  }
}

function linesOf(turn: Turn): string[] {
  if ('reply' in turn) return [];
  const { said } = turn;
  if (said.kind === 'item' && said.standing === 'settled') return [];
  return [...quoted(said.words), ...(said.kind === 'passage' ? wishIn(said.passage) : [])];
}
