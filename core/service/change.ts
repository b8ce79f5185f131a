// From a change to the round that is to be shown.

import { sameJson } from '../base/collections.ts';
import { Failure, quietly } from '../base/failure.ts';
import { isInside } from '../base/host.ts';
import { formatUtc } from '../base/text/time.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { keptChange, keptNameOf, requireReadableSize, withoutSecrets } from '../features/change/kept.ts';
import { hasLanded } from '../features/change/match.ts';
import { readNotes } from '../features/change/notes.ts';
import { patchOf } from '../features/change/patch.ts';
import type { Before } from '../features/change/revision.ts';
import { changeRound } from '../features/change/round.ts';
import { stepsOf } from '../features/change/steps.ts';
import { numberOf, readRounds, roundsByStem } from '../features/plan/chain.ts';
import { type KeptPlan, keptPlan } from '../features/plan/kept.ts';
import { roundId, stemOf } from '../features/plan/names.ts';
import { normalized } from '../features/plan/source.ts';
import { isGoAhead } from '../features/status/plan-text.ts';
import { chainOf, pastOf } from '../meaning/chains/chain.ts';
import { type Change, changeOf, type KeptChange } from '../meaning/change.ts';
import { madeFrom, type Plan, planOf } from '../meaning/plan.ts';
import { hasUnsentAnswers } from './drafts.ts';
import { feedbackStateOf } from './feedback.ts';
import { answersTo, RoundFolder } from './made-rounds.ts';
import { openReview } from './open.ts';
import type { PlanResult } from './plan.ts';

/** A chain is found by the plan that it continues, or else by its name. */
export interface ChangeName {
  name: string;
  /** Any round of the plan's chain. */
  plan?: string;
  /** Where the rounds are kept. It must exist. */
  folder: string;
}

export interface ChangeRequest extends ChangeName {
  change: Change;
  notes?: { text: string; name: string };
  /** Whether the chain's change is known to have landed. */
  startsAnew?: boolean;
  root: string;
}

/** What it takes to choose what to compare. */
export interface ChangeSoFar {
  /** The plan's round that went ahead, and when that was sent. */
  plan?: { file: string; id: string; agreedAt: string };
  /** The chain's last round. */
  last?: {
    file: string;
    /** Answered, with nothing open. */
    isSettled: boolean;
    /** Whether the reviewer has answered anything in the chain, sent or not. */
    isBegun: boolean;
    /** Absent where that is lost. */
    kept?: KeptChange;
  };
}

export function changeSoFar(workspace: Workspace, named: ChangeName): ChangeSoFar {
  const { plan, rounds } = chainNamed(workspace, named);
  const last = rounds.at(-1);
  const answers = last && answersTo(workspace, last);
  const agreedAt = plan && (answersTo(workspace, plan)?.feedback.respondedAt ?? plan.value.createdAt);
  return {
    plan: plan && { file: plan.file, id: plan.value.id, agreedAt: agreedAt ?? formatUtc(workspace.now()) },
    last: last && {
      file: last.file,
      isSettled: isSettled(workspace, last),
      isBegun: rounds.length > 1 || !!answers || hasUnsentAnswers(workspace, last),
      kept: keptOf(workspace, last),
    },
  };
}

function isSettled(workspace: Workspace, review: ReviewDocument): boolean {
  const state = feedbackStateOf(workspace, review);
  return state.kind === 'answered' && !state.isOpen;
}

interface Chain {
  stem: string;
  plan?: ReviewDocument;
  /** The stem of the chain that takes over once this one's change has landed. */
  nextStem?: string;
  rounds: ReviewDocument[];
}

function chainNamed(workspace: Workspace, { name, plan: planFile, folder }: ChangeName): Chain {
  const { host } = workspace;
  const byStem = roundsByStem(workspace, folder, 'change');
  const roundsOf = (stem: string) => readRounds(workspace, byStem.get(stem) ?? [], 'change');
  if (planFile !== undefined) {
    const plan = agreedPlan(workspace, planFile);
    const stem = `${plan.value.id}.change`;
    return { stem, plan, rounds: roundsOf(stem) };
  }
  const first = `${stemOf(name, host.sha256)}.diff`;
  const stemAt = (number: number) => `${first}${number > 1 ? number : ''}`;
  const numbers = [...byStem.keys()].flatMap((stem) =>
    stem.startsWith(first) ? Number(stem.slice(first.length)) || 1 : [],
  );
  const latest = numbers.sort((a, b) => b - a).find((number) => roundsOf(stemAt(number)).length > 0) ?? 1;
  return { stem: stemAt(latest), nextStem: stemAt(latest + 1), rounds: roundsOf(stemAt(latest)) };
}

function agreedPlan(workspace: Workspace, file: string): ReviewDocument {
  const name = workspace.host.shown(file);
  const plans = chainOf(workspace, openReview(workspace, file)).filter(
    ({ value, readable }) => readable && planOf(value),
  );
  const plan = plans.sort((a, b) => numberOf(a) - numberOf(b)).at(-1);
  if (!plan) throw new Failure('request', `${name} is no round of a plan. Name one that verdict plan made.`);
  const answers = answersTo(workspace, plan);
  if (answers && isGoAhead(answers)) return plan;
  const why = answers ? 'asks for changes' : 'is not answered yet';
  throw new Failure('request', `The plan has no go-ahead: its last round, ${workspace.host.shown(plan.file)}, ${why}.`);
}

function keptOf({ host }: Workspace, review: ReviewDocument): KeptChange | undefined {
  const kept = keptChange(host, review);
  return kept && 'fault' in kept ? undefined : kept;
}

export function reviewChange(workspace: Workspace, request: ChangeRequest): PlanResult {
  return new Submission(workspace, request).settle();
}

class Submission {
  private readonly folder: RoundFolder;
  private readonly change: Change;
  private readonly secrets: string[];
  private readonly patch: string;
  private readonly sha256: string;
  private readonly notes?: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly request: ChangeRequest,
  ) {
    const { files, warnings } = withoutSecrets(request.change.files);
    this.folder = new RoundFolder(workspace, request.folder, 'change');
    this.change = { ...request.change, files };
    this.secrets = warnings;
    this.patch = patchOf(files);
    this.sha256 = workspace.host.sha256(this.patch);
    this.notes = request.notes && normalized(request.notes.text, request.notes.name, 'file of notes');
  }

  settle(): PlanResult {
    return this.folder.withChain(
      () => chainNamed(this.workspace, this.request),
      (chain) => this.continue(chain),
    );
  }

  private continue({ stem, nextStem, plan, rounds }: Chain): PlanResult {
    const { workspace, sha256, notes, change } = this;
    const last = rounds.at(-1);
    if (!last) return this.write(roundId(stem, 1), plan, plan);

    const kept = keptOf(workspace, last);
    const answers = answersTo(workspace, last);
    const hasSameNotes = notes === undefined || kept?.notes === workspace.host.sha256(notes);
    // The code is later held against the base that the accepted round names, so that must be the present one.
    const hasSameBase = !kept || kept.compared.base === change.compared.base;
    const stands = answers ? hasSameBase || !isGoAhead(answers) : sameJson(kept?.compared, change.compared);
    if (changeOf(last.value)?.source.sha256 === sha256 && hasSameNotes && stands) {
      return { file: last.file, status: 'same', sha256, warnings: [] };
    }
    if (!answers) return this.write(last.value.id, plan, rounds.at(-2) ?? plan, last);
    const isOver = this.request.startsAnew || (kept && hasLanded(kept, change.compared.base, change.files));
    if (nextStem && isOver && isSettled(workspace, last)) return this.write(roundId(nextStem, 1));
    this.folder.requireRoomAfter(this.roundsUpTo(last).length);
    return this.write(roundId(stem, numberOf(last) + 1), plan, last);
  }

  private write(id: string, plan?: ReviewDocument, previous?: ReviewDocument, replaced?: ReviewDocument): PlanResult {
    const { workspace, request, sha256, notes } = this;
    const { host } = workspace;
    const file = this.folder.fileFor(id, replaced);
    this.folder.requireUnbroken(replaced, previous);
    const earlier = previous ? this.roundsUpTo(previous) : [];
    const patch = { name: `${id}.patch`, sha256 };
    const { review, kept, warnings } = changeRound({
      id,
      change: this.change,
      patch,
      notes: notes === undefined ? undefined : { ...readNotes(notes), sha256: host.sha256(notes) },
      name: `Changes on ${request.name}`,
      plan: plan && { id: plan.value.id, title: plan.value.title, steps: this.stepsOf(plan) },
      before: previous && this.before(previous),
      replaced: replaced && keptOf(workspace, replaced),
      usedIds: earlier.flatMap(({ value }) => value.items.map((item) => item.id)),
      exists: (path) => this.exists(path),
      now: workspace.now(),
      sha256: host.sha256,
    });
    requireReadableSize(kept);
    // The review goes last: without the others it could not be shown as a change.
    host.write(this.folder.fileNamed(patch.name), this.patch);
    host.write(this.folder.fileNamed(keptNameOf(patch.name)), kept);
    host.write(file, `${JSON.stringify(review, null, 2)}\n`);

    if (!replaced) warnings.push(...this.folder.warningsOfUnsent(previous));
    return { file, status: replaced ? 'replaced' : 'written', sha256, warnings: [...this.secrets, ...warnings] };
  }

  private roundsUpTo(last: ReviewDocument): ReviewDocument[] {
    return [...pastOf(this.workspace, last).rounds.map(({ review }) => review), last];
  }

  private stepsOf(plan: ReviewDocument) {
    const rounds = this.roundsUpTo(plan).filter(({ value }) => planOf(value));
    return stepsOf(
      rounds.map((one) => ({ round: this.before(one).round, kept: keptPlan(this.workspace.host, one) as KeptPlan })),
    );
  }

  private before(previous: ReviewDocument): Before {
    const round = this.folder.requireAnswers(previous);
    return { round, made: madeFrom(previous.value) as Plan, kept: keptOf(this.workspace, previous) };
  }

  private exists(path: string): boolean {
    const { host } = this.workspace;
    const file = host.path.resolve(this.request.root, path);
    return isInside(host.path, this.request.root, file) && quietly(() => host.stat(file)?.type) === 'file';
  }
}
