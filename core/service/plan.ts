// From a Markdown plan to the round that is to be shown.

import { Failure, quietly } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import { isInside } from '../base/host.ts';
import { LIMITS } from '../base/limits.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { chainIn, numberOf, type PlanChain } from '../features/plan/chain.ts';
import { type KeptPlan, keptPlan, keptSource, sourceFileOf } from '../features/plan/kept.ts';
import { roundId, subtitleFor } from '../features/plan/names.ts';
import { type PlanText, readPlan } from '../features/plan/read.ts';
import { planRound, type RoundRequest } from '../features/plan/round.ts';
import { normalized, secretWarnings } from '../features/plan/source.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { answeredRound, wordingFileFor } from '../meaning/chains/wording-record.ts';
import { type Plan, planOf } from '../meaning/plan.ts';
import type { Review } from '../schema/types.ts';
import { hasUnsentAnswers, requireSent } from './drafts.ts';
import { readFeedback } from './feedback.ts';

export interface PlanRequest {
  text: string;
  /** The plan's file, if it has one. Its chain is found by `name`, or else by this. */
  file?: string;
  name?: string;
  /** Of the chain to continue, whatever the plan is called by now. */
  stem?: string;
  /** Whether changes to sent answers hold up the next round, until they are sent or discarded. */
  waitsForUnsent?: boolean;
  /** The parts of the unanswered round that have answers in the form. If given, the others are named anew. */
  answeredParts?: ReadonlySet<string>;
  /** Where the rounds are kept. It must exist. */
  folder: string;
  root: string;
}

export interface PlanResult {
  /** The review to show. */
  file: string;
  /** `replaced` took the place of an unanswered round. With `same`, the last round has this text already. */
  status: 'written' | 'replaced' | 'same';
  /** Of the plan's text, to tell whether answers were given to it. */
  sha256: string;
  warnings: string[];
}

export function reviewPlan(workspace: Workspace, request: PlanRequest): PlanResult {
  return new Submission(workspace, request).settle();
}

class Submission {
  private readonly source: string;
  private readonly sha256: string;
  private readonly text: PlanText;
  private readonly path?: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly request: PlanRequest,
  ) {
    const { host } = workspace;
    const { file, root } = request;
    const shown = file === undefined ? 'The input' : host.shown(file);
    this.source = normalized(request.text, shown);
    this.sha256 = host.sha256(this.source);
    this.text = readPlan(this.source, shown);
    this.path = file !== undefined && isInside(host.path, root, file) ? this.fromRoot(file) : undefined;
  }

  settle(): PlanResult {
    const { host } = this.workspace;
    const lockOf = ({ stem, rounds }: PlanChain) =>
      wordingFileFor(host, this.fileNamed('any'), rounds.at(-1)?.value.id ?? roundId(stem, 1));
    // Sending takes this lock too, so no answer can arrive for a round while it is replaced.
    const lock = lockOf(this.chain());
    const result = host.exclusively(lock, () => {
      const chain = this.chain();
      return lockOf(chain) === lock ? this.continue(chain) : undefined;
    });
    return result ?? this.settle();
  }

  private chain(): PlanChain {
    const { workspace, path, text } = this;
    const { name, file, stem, folder, root } = this.request;
    if (stem !== undefined) return chainIn(workspace, folder, { stem });
    const isByPath = name === undefined && path !== undefined;
    return chainIn(workspace, folder, isByPath ? { path, root, parts: text.parts } : { name: name ?? file ?? 'plan' });
  }

  private continue({ stem, rounds }: PlanChain): PlanResult {
    const { workspace, sha256 } = this;
    const last = rounds.at(-1);
    if (!last) return this.write(roundId(stem, 1), []);

    const isAnswered = this.isAnswered(last);
    const plan = planOf(last.value) as Plan;
    const hasMoved = !isAnswered && last.value.subtitle !== subtitleFor(this.path);
    if (plan.source.sha256 === sha256 && !hasMoved) {
      const isKept = quietly(() => keptSource(workspace.host, last.file, plan));
      if (!isKept) workspace.host.write(sourceFileOf(workspace.host, last.file, plan), this.source);
      return { file: last.file, status: 'same', sha256, warnings: [] };
    }
    if (!isAnswered) return this.write(last.value.id, rounds.slice(0, -1), last);
    if (this.request.waitsForUnsent) requireSent(workspace, [last]);
    if (rounds.length > LIMITS.earlierRounds) {
      throw new Failure(
        'request',
        `This plan has had ${rounds.length} rounds, which is the most. Start anew with --name.`,
      );
    }
    return this.write(roundId(stem, numberOf(last) + 1), rounds);
  }

  /** Fails for feedback that cannot be used, since going on without it would lose what it says. */
  private isAnswered({ file }: ReviewDocument): boolean {
    const state = readFeedback(this.workspace, file);
    if (state.kind === 'unreadable') throw state.failure;
    return state.kind === 'answered';
  }

  private write(id: string, earlier: ReviewDocument[], replaced?: ReviewDocument): PlanResult {
    const { workspace, sha256, request } = this;
    const { host } = workspace;
    const file = replaced?.file ?? this.fileNamed(`${id}.review.json`);
    if (!replaced && host.stat(file)) {
      throw new Failure(
        'file',
        `${host.shown(file)} exists, and is no readable round of this plan. Mend it, or use --name.`,
      );
    }
    const previous = earlier.at(-1);
    const sourceFile = this.fileNamed(`${id}.plan.md`);
    if (sourceFile === request.file) {
      throw new Failure('request', `${host.shown(sourceFile)} is where a round's text is kept. Name the plan itself.`);
    }
    const { review, warnings } = planRound({
      id,
      text: this.text,
      name: request.name ?? (request.file ? nameOf(request.file) : 'Plan'),
      path: this.path,
      source: { name: nameOf(sourceFile), path: this.fromRoot(sourceFile), sha256 },
      before: this.answered(previous, replaced?.value),
      replaced: replaced && keptPlan(host, replaced),
      answeredParts: request.answeredParts,
      usedIds: earlier.flatMap(({ value }) => value.items.map((item) => item.id)),
      now: workspace.now(),
      sha256: host.sha256,
    });
    // The text goes first: a review without it could not be shown as a plan.
    host.write(sourceFile, this.source);
    host.write(file, `${JSON.stringify(review, null, 2)}\n`);

    if (previous && !replaced && hasUnsentAnswers(workspace, previous)) {
      warnings.push(
        `The reviewer has answers to ${host.shown(previous.file)} that are not sent. They are not in this round.`,
      );
    }
    const status = replaced ? 'replaced' : 'written';
    return { file, status, sha256, warnings: [...secretWarnings(this.source), ...this.text.warnings, ...warnings] };
  }

  private answered(previous: ReviewDocument | undefined, replaced: Review | undefined): RoundRequest['before'] {
    const { workspace } = this;
    if (replaced && replaced.continues !== previous?.value.id) {
      throw new Failure(
        'file',
        `The round "${replaced.continues}" of this plan is missing. Bring it back, or use --name.`,
      );
    }
    if (!previous) return undefined;
    const [feedback] = !replaced || this.isAnswered(previous) ? feedbackOn(workspace, previous) : [];
    if (!feedback) {
      throw new Failure(
        'file',
        `The answers to ${workspace.host.shown(previous.file)} are missing. Bring them back, or use --name.`,
      );
    }
    return {
      round: answeredRound(workspace, previous, feedback),
      kept: keptPlan(workspace.host, previous) as KeptPlan,
    };
  }

  private fileNamed(name: string): string {
    return this.workspace.host.path.join(this.request.folder, name);
  }

  private fromRoot(file: string): string {
    const { relative, sep } = this.workspace.host.path;
    return relative(this.request.root, file).replaceAll(sep, '/');
  }
}
