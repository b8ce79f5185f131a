// Finds, writes and updates the one report of a chain. features/report/lapse.ts says when its approval lapses.

import { attempt, Failure, quietly } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import type { Host } from '../base/host.ts';
import { readText } from '../base/host.ts';
import { formatUtc } from '../base/text/time.ts';
import { printable, quote, quoteAll } from '../base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { nothingWritten } from '../features/check/checked-chain.ts';
import type { Change } from '../features/next-round/again.ts';
import type { ApprovalRecord } from '../features/report/approval-record.ts';
import { foldersBelow, readRecord, recordFileFor, reportsIn } from '../features/report/approval-record.ts';
import { findLapse, fingerprintsOf } from '../features/report/fingerprints.ts';
import type { Lapse } from '../features/report/lapse.ts';
import { describeLapse, lapsedDates, withApproval } from '../features/report/lapse.ts';
import { oneLine, plain } from '../features/report/markdown.ts';
import type { ReadyPlan } from '../features/report/plan.ts';
import { planReport, requireValidOptions } from '../features/report/plan.ts';
import type { ReportOptions } from '../features/report/report.ts';
import { claimsApproval, createdIn, reportText, reviewAgain, superseded } from '../features/report/report.ts';
import { filesToWatch } from '../features/report/watched-files.ts';
import { chainOf } from '../meaning/chains/chain.ts';
import { reviewOf } from '../meaning/chains/find.ts';
import { changeOf } from '../meaning/change.ts';
import { madeFrom } from '../meaning/plan.ts';
import { movedSince, type Recompare } from './accepted.ts';
import { requireSent } from './drafts.ts';
import { openRound, requireSaved } from './open.ts';

export interface ReportRequest extends ReportOptions {
  out?: string;
  /** The folder that refs start from, where the workspace has no root. */
  root?: string;
  /** Without it, the code of a change cannot be seen, and no report on one is approved. */
  recompare?: Recompare;
}

export type ReportResult =
  /** `unchanged` is a report that was marked as superseded before. With `needsRound`, a next round can renew it. */
  | { kind: 'written' | 'unchanged'; text: string; file: string; needsRound?: boolean }
  /** The rounds are not over, so a report takes `pause` or `blocked`. */
  | { kind: 'active'; text: string };

const HOW_TO_RENEW = {
  review: 'Start the next round, which asks about what changed.',
  plan: 'Have the plan reviewed again.',
  change: 'Have the change reviewed again.',
};

const shownName = (file: string) => quote(nameOf(file), 300);

export function writeReport(workspace: Workspace, file: string, request: ReportRequest): ReportResult {
  requireValidOptions(request);
  if (request.out !== undefined && !request.out.endsWith('.md')) {
    throw new Failure('request', `A report is Markdown. End the name ${quote(nameOf(request.out))} in ".md".`);
  }
  const document = openRound(workspace, file);
  requireSaved(workspace, document);
  // A chain that cannot be reported on may still have an approved report, which must then be superseded.
  const plan = attempt(() => planReport(workspace, document, request));
  const review = document.kind === 'review' ? document : reviewOf(workspace, document);
  if (!review) throw plan;

  const report = new ChainReport(workspace, review, request.out, workspace.rootOf(file) ?? request.root);
  const { earlier, lapse } = report.read();
  const isReady = 'ending' in plan;
  const approves = isReady && plan.ending.decision === 'APPROVED';
  if (approves) requireSent(workspace, chainOf(workspace, review));
  if (approves && !earlier?.record?.approval) report.requireNoLapseElsewhere();
  if (isReady && !(approves && lapse && !lapse.isRenewed)) {
    const moved = approves ? movedCode(workspace, report.last, request.recompare) : [];
    return report.write(moved.length > 0 ? supersededBy(moved, plan) : plan, request.task, earlier, lapse);
  }
  if (earlier && lapse && (isReady || claimsApproval(earlier.text))) {
    const marked = report.supersede(earlier, lapse, isReady);
    if (marked.kind === 'written' || isReady) return marked;
  }
  if (!('active' in plan)) throw plan;
  const holds = earlier?.record?.approval && !lapse ? ' The earlier approval of the plan still holds.' : '';
  return { kind: 'active', text: `No report was written: ${plan.active}.${changeOf(report.last.value) ? holds : ''}` };
}

/** Fingerprints know neither what happened before they were taken, nor of a file that is new. */
function movedCode(workspace: Workspace, last: ReviewDocument, recompare: Recompare | undefined): Change[] {
  if (!changeOf(last.value)) return [];
  const moved = attempt(() => {
    if (recompare) return movedSince(workspace, last, recompare);
    throw new Failure('request', 'Git is not run in a workspace that is not trusted.');
  });
  if (!(moved instanceof Failure)) return moved.map(({ path, how }) => ({ text: `${printable(path)} ${how}` }));
  throw nothingWritten(`The code cannot be compared with what was accepted. ${moved.message}`);
}

function supersededBy(changes: readonly Change[], { cycles, ending }: ReadyPlan): ReadyPlan {
  return { cycles, ending: { ...ending, decision: 'SUPERSEDED', remaining: changes.map(reviewAgain) } };
}

/** Whether the chain has an approved report that no longer holds, marked so yet or not. It writes nothing. */
export function isReportSuperseded(workspace: Workspace, review: ReviewDocument): boolean {
  const { earlier, lapse } = quietly(() => new ChainReport(workspace, review).read()) ?? {};
  return !!earlier && !!lapse && claimsApproval(earlier.text);
}

/** What a next round must ask about to renew an approval. Empty unless a report on the chain is superseded. */
export function changesSinceApproval(workspace: Workspace, document: AnyDocument): Change[] {
  const review = document.kind === 'review' ? document : reviewOf(workspace, document);
  if (!review) return [];
  const root = workspace.rootOf(review.file);
  const report = new ChainReport(workspace, review, undefined, root);
  const anywhere = foldersBelow(workspace.host, root ?? workspace.host.path.dirname(review.file));
  return report.findLapsedApproval(anywhere)?.lapse.changes ?? [];
}

interface EarlierReport {
  text: string;
  created: string;
  record?: ApprovalRecord;
}

class ChainReport {
  private readonly host: Host;
  private readonly first: ReviewDocument;
  readonly last: ReviewDocument;
  private readonly file: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly review: ReviewDocument,
    out?: string,
    private readonly root?: string,
  ) {
    this.host = workspace.host;
    const chain = chainOf(workspace, review);
    this.first = chain[0] ?? review;
    this.last = chain.at(-1) ?? review;
    this.file = out ?? this.host.path.join(this.host.path.dirname(this.first.file), `${this.first.value.id}.report.md`);
  }

  /** The report that is there already. Any other file of that name is not ours to replace. */
  read(): { earlier?: EarlierReport; lapse?: Lapse } {
    const { host, file } = this;
    // Both files are looked at first, so that one is not written when the host would refuse the other.
    const [exists] = [host.stat(file), host.stat(recordFileFor(host, file))];
    if (!exists) return {};
    const text = readText(host, file).replaceAll('\r\n', '\n');
    const [record, created] = [readRecord(host, file), createdIn(text)];
    const { id, title } = this.first.value;
    const isOnThisChain = record ? record.chain === id : text.includes(`\n# ${plain(title)}\n`);
    if (created && isOnThisChain) return { earlier: { text, created, record }, lapse: this.lapseIn(file, record) };
    throw new Failure('file', `Cannot write ${host.shown(file)}: it exists, and is no report on ${quote(title)}.`);
  }

  /** A superseded approval cannot be renewed by writing the report to another file. */
  requireNoLapseElsewhere(): void {
    const { report, lapse } = this.findLapsedApproval() ?? {};
    if (!report || !lapse) return;
    throw nothingWritten(`The approval in ${shownName(report)} no longer holds: ${describeLapse(lapse)}`);
  }

  /** One that no answer has renewed, in any report beside this one, beside the first round, or in `elsewhere`. */
  findLapsedApproval(elsewhere: readonly string[] = []): { report: string; lapse: Lapse } | undefined {
    const beside = [this.file, this.first.file].map((file) => this.host.path.dirname(file));
    const folders = new Set([...beside, ...elsewhere]);
    for (const report of [...folders].flatMap((folder) => reportsIn(this.host, folder))) {
      // A damaged record may well be another chain's, and must not hold up this one.
      const record = quietly(() => readRecord(this.host, report));
      const lapse = record?.chain === this.first.value.id ? this.lapseIn(report, record) : undefined;
      if (lapse && !lapse.isRenewed) return { report, lapse };
    }
    return undefined;
  }

  /** `isIdle` says that no round is under way. */
  supersede(earlier: EarlierReport, lapse: Lapse, isIdle: boolean): ReportResult {
    const { file } = this;
    const text = superseded(earlier.text, lapse.changes);
    if (text !== earlier.text) this.host.write(file, text);
    const kind = text === earlier.text ? 'unchanged' : 'written';
    const made = madeFrom(this.last.value);
    const advice = isIdle ? ` ${HOW_TO_RENEW[made?.kind ?? 'review']}` : '';
    const needsRound = isIdle && !made;
    return { kind, file, needsRound, text: `${shownName(file)} is SUPERSEDED: ${describeLapse(lapse)}${advice}` };
  }

  write({ cycles, ending }: ReadyPlan, task?: string, earlier?: EarlierReport, lapse?: Lapse): ReportResult {
    const { workspace, host, review, file } = this;
    const date = formatUtc(host.now()).slice(0, 10);
    const before = earlier?.record ?? { chain: this.first.value.id, replacedCycles: 0, superseded: [] };
    let record: ApprovalRecord = { ...before, task: task ?? before.task };
    let details = ending.remaining.map((question) => `- ${oneLine(question)}`);
    if (ending.decision === 'APPROVED') {
      const { files, unfound } = filesToWatch(host, chainOf(workspace, review), this.root);
      // A review may refer to its own report, which changes by being written.
      const watched = files.filter((other) => other !== file);
      record = withApproval(record, { date, ...fingerprintsOf(workspace, review, file, watched) }, lapse);
      const unwatched = `Not found, so a change there will go unnoticed: ${quoteAll(unfound, 'and', 3)}.`;
      details = unfound.length > 0 ? [unwatched] : [];
    }

    const answered = cycles.filter(({ feedback }) => feedback).length;
    const front = { created: earlier?.created ?? date, task: record.task, cycles: answered + record.replacedCycles };
    const notes = [...new Set(lapsedDates(before, lapse))].map(
      (day) => `The earlier approval of ${day} is superseded.`,
    );
    // The record goes first: an approved report without one could never lapse.
    host.write(recordFileFor(host, file), `${JSON.stringify(record, null, 2)}\n`);
    host.write(file, reportText(cycles, front, ending, host.now(), notes));
    return { kind: 'written', file, text: [`Wrote ${shownName(file)}: ${ending.decision}.`, ...details].join('\n') };
  }

  private lapseIn(report: string, record: ApprovalRecord | undefined): Lapse | undefined {
    return record?.approval && findLapse(this.workspace, this.review, record.approval, { report, root: this.root });
  }
}
