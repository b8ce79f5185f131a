// From a plan that an agent has finished to what the agent is told. It is the same for every agent.

import {
  type Answered,
  CommandWorkspace,
  howToReplyToPlan,
  isPlanText,
  readText,
  Service,
  stemOf,
} from '../../core/index.ts';
import { disk } from '../files/disk.ts';
import { openAndWait, type WaitOptions } from '../open/open-and-wait.ts';
import { withPictureFiles } from '../open/pictures.ts';
import { submitPlan } from '../plans/submit.ts';
import { fitted } from './overflow.ts';
import type { Session } from './session.ts';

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
const UNCHANGED = 'This is the very plan that the person asked you to change, so it was not shown to them again.';
const PASSED_OVER =
  'The person has not seen this revision yet. It neither changes nor replies to these points from their review:';

/** Undefined where the agent's own prompt should decide. */
export async function judge(handover: Handover, options: HookOptions): Promise<Judgement | undefined> {
  const { session, text, again, room, isAnsweredInTerminal } = handover;
  const stem = session.memory.stem ?? stemFor(session, text);
  const { root, file, sha256 } = submitPlan({ text, stem, name: 'Plan', folder: options.folder, root: options.root });
  session.remember({ stem, round: { root, file } });
  const { told, isSentBack } = session.memory;

  const changes = (lines: string[]): Judgement => ({ goesAhead: false, message: fitted(lines, room, root) });
  const service = serviceIn(root);
  const passedOver = !isSentBack && service.outcome(file).kind === 'unanswered' && service.passedOver(file);
  if (passedOver) {
    session.remember({ isSentBack: true });
    return changes([PASSED_OVER, ...passedOver.lines, '', ...howToReplyToPlan(passedOver.ids, again)]);
  }

  const endsEarly = () => (isAnsweredInTerminal() ? 'withdrawn' : options.endsEarly?.());
  const outcome = await openAndWait(file, { ...options, root, endsEarly });
  if (outcome.kind !== 'answered' || outcome.plan?.sha256 !== sha256 || endsEarly()) return undefined;

  const answers = disk.sha256(JSON.stringify(outcome.feedback));
  const isNews = answers !== told;
  if (outcome.exitCode === 0) {
    session.remember({ stem: undefined, told: answers, isSentBack: false });
    return { goesAhead: true, notes: isNews ? notesIn(outcome, room, root) : undefined };
  }
  if (!isNews && isSentBack) return undefined;
  session.remember({ told: answers, isSentBack: !isNews });
  const howToReply = howToReplyToPlan(outcome.plan.openIds, again);
  return changes([isNews ? REVIEWED : UNCHANGED, ...outcome.lines, '', ...howToReply]);
}

/** The notes that came with a go-ahead for this text, in this session. */
export function notesOn(session: Session, text: string, room: number): string | undefined {
  const { round } = session.memory;
  const outcome = round && serviceIn(round.root).outcome(round.file);
  if (!round || outcome?.kind !== 'answered' || outcome.exitCode !== 0 || !outcome.plan) return undefined;
  return isPlanText(text, readText(disk, outcome.plan.source))
    ? notesIn(withPictureFiles(outcome, round.root), room, round.root)
    : undefined;
}

const serviceIn = (root: string) => new Service(new CommandWorkspace(disk, root));

function notesIn({ plan, lines }: Answered, room: number, root: string): string | undefined {
  return plan?.hasNotes ? fitted([REVIEWED, ...lines], room, root) : undefined;
}

/** The session is part of it, so that no answer from another counts. A later plan of the same title continues it. */
function stemFor(session: Session, text: string): string {
  const [, title = 'plan'] = /^#+[ \t]+(.+)/m.exec(text) ?? [];
  return stemOf(`${session.key}/${title.trim().replaceAll('/', ' ')}`, disk.sha256);
}
