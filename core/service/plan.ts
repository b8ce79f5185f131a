// From a Markdown plan to the round that is to be shown.

import { Failure, quietly } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import { isInside } from '../base/host.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { chainIn, numberOf, type PlanChain } from '../features/plan/chain.ts';
import { type KeptPlan, keptPlan, keptSource, sourceFileOf } from '../features/plan/kept.ts';
import { roundId, subtitleFor } from '../features/plan/names.ts';
import { type PlanText, readPlan } from '../features/plan/read.ts';
import { planRound } from '../features/plan/round.ts';
import { normalized, secretWarnings } from '../features/plan/source.ts';
import { reviewsAfter } from '../meaning/chains/find.ts';
import { changeOf } from '../meaning/change.ts';
import { type Plan, planOf } from '../meaning/plan.ts';
import { requireSent } from './drafts.ts';
import { answersTo, RoundFolder } from './made-rounds.ts';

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
  private readonly folder: RoundFolder;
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
    this.folder = new RoundFolder(workspace, request.folder, 'plan');
    this.source = normalized(request.text, shown);
    this.sha256 = host.sha256(this.source);
    this.text = readPlan(this.source, shown);
    this.path = file !== undefined && isInside(host.path, root, file) ? this.fromRoot(file) : undefined;
  }

  settle(): PlanResult {
    return this.folder.withChain(
      () => this.chain(),
      (chain) => this.continue(chain),
    );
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

    const isAnswered = !!answersTo(workspace, last);
    const plan = planOf(last.value) as Plan;
    const hasMoved = !isAnswered && last.value.subtitle !== subtitleFor(this.path);
    if (plan.source.sha256 === sha256 && !hasMoved) {
      const isKept = quietly(() => keptSource(workspace.host, last.file, plan));
      if (!isKept) workspace.host.write(sourceFileOf(workspace.host, last.file, plan), this.source);
      return { file: last.file, status: 'same', sha256, warnings: [] };
    }
    if (!isAnswered) return this.write(last.value.id, rounds.slice(0, -1), last);
    if (this.request.waitsForUnsent) requireSent(workspace, [last]);
    // A round has one successor. Once that is a change, whose review goes on by itself, the plan begins anew.
    const earlier = reviewsAfter(workspace, last).some(({ value }) => changeOf(value)) ? [] : rounds;
    this.folder.requireRoomAfter(earlier.length);
    return this.write(roundId(stem, numberOf(last) + 1), earlier);
  }

  private write(id: string, earlier: ReviewDocument[], replaced?: ReviewDocument): PlanResult {
    const { workspace, sha256, request } = this;
    const { host } = workspace;
    const file = this.folder.fileFor(id, replaced);
    const previous = earlier.at(-1);
    const sourceFile = this.folder.fileNamed(`${id}.plan.md`);
    if (sourceFile === request.file) {
      throw new Failure('request', `${host.shown(sourceFile)} is where a round's text is kept. Name the plan itself.`);
    }
    this.folder.requireUnbroken(replaced, previous);
    const { review, warnings } = planRound({
      id,
      text: this.text,
      name: request.name ?? (request.file ? nameOf(request.file) : 'Plan'),
      path: this.path,
      source: { name: nameOf(sourceFile), path: this.fromRoot(sourceFile), sha256 },
      before: previous && { round: this.folder.requireAnswers(previous), kept: keptPlan(host, previous) as KeptPlan },
      replaced: replaced && keptPlan(host, replaced),
      answeredParts: request.answeredParts,
      usedIds: earlier.flatMap(({ value }) => value.items.map((item) => item.id)),
      now: workspace.now(),
      sha256: host.sha256,
    });
    // The text goes first: a review without it could not be shown as a plan.
    host.write(sourceFile, this.source);
    host.write(file, `${JSON.stringify(review, null, 2)}\n`);

    if (!replaced) warnings.push(...this.folder.warningsOfUnsent(previous));
    const status = replaced ? 'replaced' : 'written';
    return { file, status, sha256, warnings: [...secretWarnings(this.source), ...this.text.warnings, ...warnings] };
  }

  private fromRoot(file: string): string {
    const { relative, sep } = this.workspace.host.path;
    return relative(this.request.root, file).replaceAll(sep, '/');
  }
}
