import { asJson } from '../base/json-template.ts';
import type { Problem } from '../base/problem.ts';
import type { Listing } from '../document/listing.ts';
import type { MovedFile } from '../features/change/moved.ts';
import type { ThreadEdit } from '../features/form/thread-edits.ts';
import type { Assets, ExportOptions } from '../features/page/export.ts';
import type { CodeExcerpt } from '../features/view/code-excerpt.ts';
import type { Draft } from '../meaning/answers/draft.ts';
import type { DraftChange } from '../meaning/answers/draft-change.ts';
import type { StoredAnswers } from '../meaning/answers/draft-offer.ts';
import { carryWordingRecord } from '../meaning/chains/wording-record.ts';
import { movedSince, type Recompare } from './accepted.ts';
import { type ChangeName, type ChangeRequest, type ChangeSoFar, changeSoFar, reviewChange } from './change.ts';
import type { CheckResult, RoundsResult } from './check.ts';
import { checkRounds } from './check.ts';
import { Checker } from './checker.ts';
import { readCode } from './code.ts';
import { type DiffView, diffView, editThread } from './diff-view.ts';
import { hasUnsentAnswers, keepDraft, loadDraft, mayHaveUnsentAnswers, moveDrafts } from './drafts.ts';
import type { ExportedPage } from './export.ts';
import { exportPage, writePage } from './export.ts';
import type { FeedbackState } from './feedback.ts';
import { readFeedback } from './feedback.ts';
import { checkSettled, type GateRequest } from './gate.ts';
import type { Family, Standing } from './inbox.ts';
import { familiesAmong, standingOf } from './inbox.ts';
import type { NextRoundResult } from './new-review.ts';
import { requireReviewName, writeNextRound } from './new-review.ts';
import { openReview } from './open.ts';
import type { Outcome } from './outcome.ts';
import { outcomeOf } from './outcome.ts';
import { type PassedOver, passedOverIn } from './passed-over.ts';
import type { PlanRequest, PlanResult } from './plan.ts';
import { reviewPlan } from './plan.ts';
import type { PlanEdit, PlanOrigin } from './plan-edit.ts';
import { followEdit, lastRoundOf, originOf } from './plan-edit.ts';
import type { ReportRequest, ReportResult } from './report.ts';
import { writeReport } from './report.ts';
import type { Consent, Delivery, ImportResult } from './send.ts';
import { importAnswers, send } from './send.ts';
import type { OpenedView } from './view.ts';
import { openView, resolveRef } from './view.ts';

/**
 * Each thing that a user can ask for, once. A front end parses its input, calls this, and presents the result.
 * Paths are absolute. A `file` is a review, or feedback that stands for its review.
 * What cannot be done throws a `Failure`, and has then written nothing.
 */
export class Service extends Checker {
  /** As `check`, with an error for each chain that is not settled, and each change whose code has moved. */
  checkSettled(request: GateRequest): CheckResult {
    return checkSettled(this.workspace, request);
  }

  /** Says what a chain has settled, left open or dropped. `counts` leaves out the warnings that are turned off. */
  checkRounds(file: string, counts: (problem: Problem) => boolean = () => true): RoundsResult {
    return checkRounds(this.workspace, file, counts);
  }

  /** Sorts reviews into families, without reading them. */
  families(reviews: readonly Listing[]): Family[] {
    return familiesAmong(this.workspace, reviews);
  }

  /** The chains of a family, with whose turn it is in each. */
  inbox(family: Family): Standing {
    return standingOf(this.workspace, family);
  }

  /** Writes a first round. It never replaces a file. */
  createReview(file: string, review: object): void {
    requireReviewName(file);
    this.workspace.host.create(file, `${asJson(review)}\n`);
  }

  /** Writes a Markdown plan as the next round of its chain, or in place of an unanswered one. */
  plan(request: PlanRequest): PlanResult {
    return reviewPlan(this.workspace, request);
  }

  /** As `plan`, for an edit to a plan whose review is open. Gives the chain's last round, which may be an earlier one. */
  followPlanEdit(edit: PlanEdit): string | undefined {
    return followEdit(this.workspace, edit);
  }

  /** What a round of a plan neither changed nor replied to. Undefined if it took up everything. */
  passedOver(file: string): PassedOver | undefined {
    return passedOverIn(this.workspace, file);
  }

  /** Writes a change as the next round of its chain, or in place of an unanswered one. */
  change(request: ChangeRequest): PlanResult {
    return reviewChange(this.workspace, request);
  }

  /** The plan and the last round that a change would continue. */
  changeSoFar(named: ChangeName): ChangeSoFar {
    return changeSoFar(this.workspace, named);
  }

  /** The files that are no longer as this round accepted them. None for any other round. */
  movedSince(file: string, recompare: Recompare): MovedFile[] {
    return movedSince(this.workspace, openReview(this.workspace, file), recompare);
  }

  /** Both sides of some files of a change, as its round keeps them, with the comments on their lines. */
  diff(file: string, paths: readonly string[]): DiffView {
    return diffView(this.workspace, file, paths);
  }

  /** Adds, rewrites or settles a comment on lines, in the draft. */
  editThread(file: string, edit: ThreadEdit): void {
    editThread(this.workspace, file, edit);
  }

  /** The last round of a plan's chain, if it has any. */
  lastPlanRound(folder: string, stem: string): string | undefined {
    return lastRoundOf(this.workspace, folder, stem);
  }

  /** What the review of a plan was made from. Undefined for any other review. */
  planOrigin(file: string): PlanOrigin | undefined {
    return originOf(this.workspace, file);
  }

  /** All that the page needs to show a review. */
  view(file: string): OpenedView {
    return openView(this.workspace, file);
  }

  /** Finds the code that a `ref` in `file` names. */
  resolveRef(file: string, ref: string): { file: string; line?: number } {
    return resolveRef(this.workspace, file, ref);
  }

  /** The lines that one of the review's own refs names, as they are on disk now. It reads nothing outside the project. */
  readCode(file: string, ref: string): CodeExcerpt {
    return readCode(this.workspace, file, ref);
  }

  /** The answers that were last typed for a review, and any that were typed for one of its id that is gone. */
  loadDraft(file: string): StoredAnswers {
    return loadDraft(this.workspace, file);
  }

  /** Stores edits, on top of whatever another window has stored. The review need not be readable, or even there. */
  keepDraft(file: string, changes: readonly DraftChange[]): void {
    keepDraft(this.workspace, file, changes);
  }

  /** Lets drafts follow a file or folder that the user has moved. */
  followMove(from: string, to: string): void {
    moveDrafts(this.workspace.host, from, to);
    carryWordingRecord(this.workspace, from, to);
  }

  hasUnsentAnswers(review: Listing): boolean {
    const { workspace } = this;
    const documents = mayHaveUnsentAnswers(workspace, review) ? workspace.readReviews([review]) : [];
    return documents.some((document) => hasUnsentAnswers(workspace, document));
  }

  /** Writes a draft's answers as feedback, once they pass the check. Other answers are replaced only with consent. */
  send(file: string, draft: Draft, consent?: Consent): Delivery {
    return send(this.workspace, file, draft, consent);
  }

  /** As `send`, for the answers in an answered page, an answers file or downloaded feedback. */
  importAnswers(file: string, from: string, consent?: Consent): ImportResult {
    return importAnswers(this.workspace, file, from, consent);
  }

  /** Makes one HTML page with the review, its earlier rounds and the form. It writes nothing. */
  exportPage(file: string, assets: Assets, options: ExportOptions = {}): ExportedPage {
    return exportPage(this.workspace, file, assets, options);
  }

  /** Writes an exported page. It replaces no file but an unanswered page. */
  writePage(page: ExportedPage): void {
    writePage(this.workspace.host, page);
  }

  /** The checked answers to a review, or that there are none yet. */
  feedback(file: string): FeedbackState {
    // A caller that waits asks again on the same workspace, which would not list the folder a second time.
    this.workspace.listAgain(this.workspace.host.path.dirname(file));
    return readFeedback(this.workspace, file);
  }

  /** Whether the wait for a review is over, with the exit code and the answers as an agent should read them. */
  outcome(file: string): Outcome {
    return outcomeOf(this.workspace, file);
  }

  /** Writes the round after an answered one, beside it unless `out` is given. It never replaces a file. */
  nextRound(file: string, out?: string): NextRoundResult {
    return writeNextRound(this.workspace, file, out);
  }

  /** Writes or updates the one report of a chain. */
  report(file: string, request: ReportRequest = {}): ReportResult {
    return writeReport(this.workspace, file, request);
  }
}
