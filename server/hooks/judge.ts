// From a plan that an agent has finished to what the agent is told. It is the same for every agent.

import { dirname } from 'node:path';
import {
  type Answered,
  CommandWorkspace,
  howToReplyToPlan,
  howToShowTheChange,
  isPlanText,
  readText,
  Service,
  stemOf,
} from '../../core/index.ts';
import { recordPlanStart } from '../changes/plan-start.ts';
import { disk } from '../files/disk.ts';
import { openAndWait, type WaitOptions } from '../open/open-and-wait.ts';
import { withPictureFiles } from '../open/pictures.ts';
import { submitPlan } from '../plans/submit.ts';
import { fitted } from './overflow.ts';
import type { HandedIn, Session } from './session.ts';

export interface HookOptions extends WaitOptions {
  folder?: string;
}

export interface Handover {
  session: Session;
  text: string;
  /** How this agent hands in a revised plan, to follow "Revise the plan, and". */
  again: string;
  /** How many bytes of a message reach its model. */
  room: number;
  isAnsweredInTerminal(): boolean;
}

/** `notes` are those of a go-ahead that the agent has not had yet. */
export type Judgement = { goesAhead: true; notes?: string } | { goesAhead: false; message: string };

const REVIEWED = 'The person has reviewed your plan in Verdict.';
const REVIEWED_EARLIER =
  'The person has reviewed an earlier version of your plan in Verdict. These answers are to that.';
const NOT_SEEN = 'They have not seen this revision yet. Take up their answers first.';
const UNCHANGED = 'This is the very plan that the person asked you to change, so it was not shown to them again.';
const PASSED_OVER =
  'The person has not seen this revision yet. It neither changes nor replies to these points from their review:';

/** Undefined where the agent's own prompt should decide. */
export async function judge(handover: Handover, options: HookOptions): Promise<Judgement | undefined> {
  const { session, text, again, room, isAnsweredInTerminal } = handover;
  const { root, file, sha256, before } = handIn(session, text, options);
  const { told, used, isSentBack } = session.memory;

  const changes = (lines: string[]): Judgement => ({ goesAhead: false, message: fitted(lines, room, root) });
  // Answers that were sent while no hook waited.
  const late = before && before.file !== file ? answersTo(before) : undefined;
  if (late?.plan && hashOf(late) !== told && (late.exitCode === 1 || late.plan.hasNotes)) {
    session.remember({ told: hashOf(late), isSentBack: false });
    const [, ...withoutDecision] = late.lines;
    return changes([REVIEWED_EARLIER, NOT_SEEN, ...withoutDecision, '', ...howToReplyToPlan(late.plan.openIds, again)]);
  }

  const service = serviceIn(root);
  const passedOver = !isSentBack && service.outcome(file).kind === 'unanswered' && service.passedOver(file);
  if (passedOver) {
    session.remember({ isSentBack: true });
    return changes([PASSED_OVER, ...passedOver.lines, '', ...howToReplyToPlan(passedOver.ids, again)]);
  }

  const endsEarly = () => (isAnsweredInTerminal() ? 'withdrawn' : options.endsEarly?.());
  const outcome = await openAndWait(file, { ...options, root, endsEarly });
  if (outcome.kind !== 'answered' || outcome.plan?.sha256 !== sha256 || endsEarly()) return undefined;

  const answers = hashOf(outcome);
  const isNews = answers !== told;
  if (outcome.exitCode === 0) {
    session.remember({ stem: undefined, told: answers, isSentBack: false });
    // An agent that is in plan mode again was put there by the person.
    if (answers === used) return undefined;
    return { goesAhead: true, notes: isNews ? notesIn(outcome, REVIEWED, room, root) : undefined };
  }
  if (!isNews && isSentBack) return undefined;
  session.remember({ told: answers, isSentBack: !isNews });
  const howToReply = howToReplyToPlan(outcome.plan.openIds, again);
  return changes([isNews ? REVIEWED : UNCHANGED, ...outcome.lines, '', ...howToReply]);
}

/** Writes the round. `before` is the one that this session handed in last, if it is of the same chain. */
function handIn(session: Session, text: string, options: HookOptions) {
  const { round: last, stem: openStem } = session.memory;
  const textHash = disk.sha256(text);
  const stem = openStem ?? (last?.textHash === textHash ? last.stem : stemFor(session, text));
  const before = last?.stem === stem && disk.stat(last.file) ? last : undefined;
  // A chain stays where it began, though the agent may have moved to another folder or worktree.
  const folder = before && options.folder !== undefined ? dirname(before.file) : options.folder;
  const { root, file, sha256 } = submitPlan({ text, stem, name: 'Plan', folder, root: before?.root ?? options.root });
  session.remember({ stem, round: { root, file, stem, textHash } });
  return { root, file, sha256, before };
}

/** For when the agent has left plan mode with this text. The session's go-ahead is used up, and its notes are given. */
export function spendGoAhead(session: Session, text: string, room: number): string | undefined {
  const { round, used } = session.memory;
  const outcome = round && answersTo(round);
  if (!round || outcome?.exitCode !== 0 || !outcome.plan || hashOf(outcome) === used) return undefined;
  recordPlanStart(outcome);
  session.remember({ used: hashOf(outcome), told: hashOf(outcome) });
  const lead = isPlanText(text, readText(disk, outcome.plan.source)) ? REVIEWED : REVIEWED_EARLIER;
  // A go-ahead for an earlier text is no plan to hold the work against.
  const notes = notesIn(outcome, lead, room, round.root);
  return notes ?? (lead === REVIEWED ? `${REVIEWED} ${afterGoAhead(outcome)}` : undefined);
}

const serviceIn = (root: string) => new Service(new CommandWorkspace(disk, root));

const hashOf = ({ feedback }: Answered) => disk.sha256(JSON.stringify(feedback));

function answersTo({ root, file }: HandedIn): Answered | undefined {
  const outcome = serviceIn(root).outcome(file);
  return outcome.kind === 'answered' ? withPictureFiles(outcome, root) : undefined;
}

function notesIn(outcome: Answered, lead: string, room: number, root: string): string | undefined {
  const onward = lead === REVIEWED ? ['', afterGoAhead(outcome)] : [];
  return outcome.plan?.hasNotes ? fitted([lead, ...outcome.lines, ...onward], room, root) : undefined;
}

function afterGoAhead({ review }: Answered): string {
  return howToShowTheChange(`call the tool review_changes with "plan": ${JSON.stringify(review)}.`);
}

/** The session is part of it, so that no answer from another counts. A later plan of the same title continues it. */
function stemFor(session: Session, text: string): string {
  const [, marks, heading = 'plan'] = /^(#+)[ \t]+(.+)/m.exec(text) ?? [];
  // A lesser heading, such as "## Context", opens plans that have nothing to do with each other.
  const owner = marks === '#' ? session.key : `${session.key} ${disk.sha256(text)}`;
  return stemOf(`${owner}/${heading.trim().replaceAll('/', ' ')}`, disk.sha256);
}
