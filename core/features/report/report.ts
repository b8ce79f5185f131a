// The Markdown of a report.
import { progressOf } from '../../meaning/chains/progress.ts';
import type { Change } from '../next-round/again.ts';
import { openQuestions, outcomeOf, reviewersOf } from './closing.ts';
import { discussionOf, isMaterial } from './dialogue.ts';
import { labelled, plain } from './markdown.ts';
import { conclusionOf } from './results.ts';
import { type Cycle, topicsOf } from './topics.ts';
import { goesAhead } from './went-ahead.ts';

export type Decision = 'APPROVED' | 'NEEDS_USER' | 'BLOCKED' | 'SUPERSEDED';

export interface ReportOptions {
  /** The task that owns the review. */
  task?: string;
  pause?: boolean;
  /** What must become true before the review can go on. */
  blocked?: string;
}

export interface FrontMatter {
  created: string;
  task?: string;
  cycles: number;
}

export interface Ending {
  decision: Decision;
  remaining: string[];
  /** Paragraphs of Markdown that give what was approved. */
  approved?: string[];
}

/** How the rounds end. Undefined while they are active: a report is written only at a pause or at the end. */
export function endingOf(cycles: readonly Cycle[], { pause, blocked }: ReportOptions): Ending | undefined {
  if (blocked !== undefined) return { decision: 'BLOCKED', remaining: [blocked] };
  const progress = progressOf(cycles);
  if (progress.open.length + progress.dropped.length === 0) return { decision: 'APPROVED', remaining: ['Nothing.'] };
  const last = cycles.at(-1) as Cycle;
  const { review, feedback } = last;
  const questions = openQuestions(progress);
  if (!pause) return goesAhead(last) ? { decision: 'APPROVED', remaining: questions.map(asNote) } : undefined;
  const overall = feedback ? undefined : review.brief?.question;
  return { decision: 'NEEDS_USER', remaining: overall ? [overall, ...questions] : questions };
}

const asNote = (question: string) => `Went ahead with this open: ${question}`;

/** `notes` go at the end of the outcome. */
export function reportText(cycles: readonly Cycle[], front: FrontMatter, ending: Ending, now: number, notes: string[]) {
  const progress = progressOf(cycles);
  const discussed = topicsOf(progress)
    .filter(isMaterial)
    .map((topic) => discussionOf(topic, conclusionOf(topic, progress)));
  const paragraphs = [
    printFrontMatter(front),
    `# ${plain(cycles[0]?.review.title ?? '')}`,
    ...(discussed.length > 0 ? discussed : ['No material discussion occurred.']),
    ...(ending.approved ?? []),
    '---',
    decisionLine(ending.decision),
    labelled('Outcome', [...outcomeOf(progress, now), ...reviewersOf(cycles), ...notes]),
    labelled('Remaining', ending.remaining),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

const decisionLine = (decision: Decision) => `**Final decision:** ${decision}`;

// Nobody's words can match these: `plain` escapes their asterisks.
const DECISION = /^\*\*Final decision:\*\* (\w+)/m;
const REMAINING = /^\*\*Remaining:\*\*.*(?:\n\n?- .*)*/m;

function decisionIn(report: string): string | undefined {
  return DECISION.exec(report)?.[1];
}

/** Changes only the decision and what remains. The discussion is kept, since its source files may have changed. */
export function superseded(report: string, changes: readonly Change[]): string {
  const remaining = labelled('Remaining', changes.map(reviewAgain));
  return report.replace(DECISION, decisionLine('SUPERSEDED')).replace(REMAINING, () => remaining);
}

export const reviewAgain = ({ text }: Change) => `Review again: ${text} since the approval.`;

function printFrontMatter({ created, task, cycles }: FrontMatter): string {
  const isBare = (text: string) => /^(?!(?:true|false|null|yes|no|on|off)$)[a-z][\w./-]*$/i.test(text);
  const taskLine = task === undefined ? [] : [`task: ${isBare(task) ? task : JSON.stringify(task)}`];
  return ['---', `created: ${created}`, ...taskLine, `review_cycles: ${cycles}`, '---'].join('\n');
}

/** The date in a report's front matter. Undefined if the text is no report. */
export function createdIn(report: string): string | undefined {
  const [, front = ''] = /^---\n([\s\S]*?)\n---\n/.exec(report) ?? [];
  return /^review_cycles:/m.test(front) ? /^created: *["']?(\d{4}-\d\d-\d\d)/m.exec(front)?.[1] : undefined;
}

export function claimsApproval(report: string): boolean {
  return ['APPROVED', 'SUPERSEDED'].includes(decisionIn(report) ?? '');
}
