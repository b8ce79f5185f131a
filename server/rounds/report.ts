import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { indexBy } from '../../core/base/collections.ts';
import { formatUtc } from '../../core/base/text/time.ts';
import { quote, quoteAll, series } from '../../core/base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../../core/document/document.ts';
import type { Workspace as Host } from '../../core/document/workspace.ts';
import { oneLine, plain } from '../../core/features/report/markdown.ts';
import { type NotReady, planReport, type Ready } from '../../core/features/report/plan.ts';
import {
  createdIn,
  decisionIn,
  type ReportOptions,
  reportText,
  superseded,
} from '../../core/features/report/report.ts';
import { chainOf } from '../../core/meaning/chains/chain.ts';
import { reviewOf } from '../../core/meaning/chains/find.ts';
import type { Written } from '../../core/service/written.ts';
import { FileError, readText } from '../files/read.ts';
import { writeAtomically } from '../files/write.ts';
import { changesSince, filePrints, roundPrints, type Site } from './fingerprints.ts';
import { type Approval, type Ledger, ledgerFileFor, readLedger, reportsIn, writeLedger } from './ledger.ts';
import { refused } from './refused.ts';

export interface ReportCall extends ReportOptions, Omit<Site, 'report'> {
  out?: string;
}

interface Earlier {
  text: string;
  created: string;
  ledger?: Ledger;
}

const firstRound = (host: Host, review: ReviewDocument) => chainOf(host, review)[0] ?? review;
const readReport = (file: string) => readText(file).replaceAll('\r\n', '\n');

/** Where the report on the chain of `review` is, or would be. */
export function reportFileFor(host: Host, review: ReviewDocument): string {
  const first = firstRound(host, review);
  return join(dirname(first.file), `${first.value.id}.report.md`);
}

/**
 * Whether the chain of `review` has an approved report that no longer holds, marked so yet or not.
 * It writes nothing, and never throws: a report that cannot be read is not known to be superseded.
 */
export function isReportSuperseded(host: Host, review: ReviewDocument): boolean {
  const report = reportFileFor(host, review);
  try {
    const approval = existsSync(report) && claimsApproval(readReport(report)) && readLedger(report)?.approval;
    return !!approval && changesSince(approval, host, review, { report }).length > 0;
  } catch (fault) {
    if (fault instanceof FileError) return false;
    throw fault;
  }
}

function claimsApproval(report: string): boolean {
  return ['APPROVED', 'SUPERSEDED'].includes(decisionIn(report) ?? '');
}

/** Writes or updates the one report of the chain that `document` belongs to. */
export function writeReport(host: Host, document: AnyDocument, call: ReportCall): Written {
  const plan = planReport(host, document, call);
  const review = document.kind === 'review' ? document : reviewOf(host, document);
  if (!review) return notWritten(plan as NotReady);
  const site = { ...call, report: call.out ?? reportFileFor(host, review) };
  for (const file of [site.report, ledgerFileFor(site.report)]) call.guard?.(file);
  const earlier = earlierReport(site.report, firstRound(host, review));
  const approval = earlier?.ledger?.approval;
  const changes = approval ? changesSince(approval, host, review, site) : [];

  const isStale = changes.length > 0 && !isAnsweredSince(approval, host, review);
  if (!approval && 'ending' in plan && plan.ending.decision === 'APPROVED') {
    const reason = staleElsewhere(host, review, site);
    if (reason) return refused({ reason });
  }
  if ('ending' in plan && !(isStale && plan.ending.decision === 'APPROVED')) {
    return writeAnew({ host, review, plan, site, earlier, task: call.task, isRenewal: changes.length > 0 });
  }
  if (earlier && changes.length > 0 && ('ending' in plan || claimsApproval(earlier.text))) {
    const marked = markSuperseded(site.report, earlier.text, changes);
    if (marked.kind === 'written' || 'ending' in plan) return marked;
  }
  return notWritten(plan as NotReady);
}

/** Only the reviewer renews an approval, by answering again. Writing the report again does not. */
function isAnsweredSince(approval: Approval | undefined, host: Host, review: ReviewDocument): boolean {
  const lastAnswers = roundPrints(host, review).at(-1)?.feedback;
  return !approval?.rounds.some(({ feedback }) => feedback === lastAnswers);
}

/** Nor does writing it under another name. This says why the approval in another report of the chain fails. */
function staleElsewhere(host: Host, review: ReviewDocument, site: Site): string | undefined {
  const folders = new Set([site.report, reportFileFor(host, review)].map(dirname));
  for (const report of [...folders].flatMap(reportsIn)) {
    const approval = approvalIn(report, firstRound(host, review), site);
    if (!approval || isAnsweredSince(approval, host, review)) continue;
    const changes = changesSince(approval, host, review, { ...site, report });
    if (changes.length > 0) return `The approval in ${nameOf(report)} no longer holds: ${causeOf(changes)}`;
  }
  return undefined;
}

/** A damaged ledger, which may well be another chain's, must not hold up this one. */
function approvalIn(report: string, first: ReviewDocument, { guard }: Site): Approval | undefined {
  try {
    guard?.(ledgerFileFor(report));
    const ledger = readLedger(report);
    return ledger?.chain === first.value.id ? ledger.approval : undefined;
  } catch (fault) {
    if (fault instanceof FileError) return undefined;
    throw fault;
  }
}

function notWritten(plan: NotReady): Written {
  return 'active' in plan ? { kind: 'active', text: `No report was written: ${plan.active}.` } : refused(plan);
}

/** The report that is there already. Any other file of that name is not ours to replace. */
function earlierReport(file: string, first: ReviewDocument): Earlier | undefined {
  if (!existsSync(file)) return undefined;
  const [text, ledger] = [readReport(file), readLedger(file)];
  const created = createdIn(text);
  const isOnThisChain = ledger ? ledger.chain === first.value.id : text.includes(`\n# ${plain(first.value.title)}\n`);
  if (created && isOnThisChain) return { text, created, ledger };
  throw new FileError(`Cannot write ${file}: it exists, and is no report on ${quote(first.value.title)}.`);
}

function markSuperseded(file: string, before: string, changes: string[]): Written {
  const text = superseded(before, changes);
  if (text !== before) writeAtomically(file, text);
  return {
    kind: text === before ? 'needless' : 'written',
    file,
    text: `${nameOf(file)} is SUPERSEDED: ${causeOf(changes)}`,
  };
}

function causeOf(changes: string[]): string {
  return `${series(changes, 'and', 4)} since the approval. It takes another answered round to renew it.`;
}

const nameOf = (file: string) => quote(basename(file), 300);

interface Writing {
  host: Host;
  review: ReviewDocument;
  plan: Ready;
  site: Site;
  earlier?: Earlier;
  task?: string;
  /** Whether an earlier approval no longer holds. */
  isRenewal: boolean;
}

function writeAnew({ host, review, plan: { cycles, ending }, site, earlier, task, isRenewal }: Writing): Written {
  const today = formatUtc(host.now()).slice(0, 10);
  let ledger = earlier?.ledger ?? { chain: firstRound(host, review).value.id, replacedCycles: 0, superseded: [] };
  ledger = { ...ledger, task: task ?? ledger.task };
  const { files, unfound } = filePrints(chainOf(host, review), site);
  const isApproved = ending.decision === 'APPROVED';
  const lapsed = [...ledger.superseded, ...(isRenewal && ledger.approval ? [ledger.approval.date] : [])];
  if (isApproved) {
    // An approval that stands keeps its date, and its watch on files that cannot be found from here.
    const standing = isRenewal ? undefined : ledger.approval;
    const date = standing?.date ?? today;
    const watched = [...indexBy([...files, ...(standing?.files ?? [])], ({ path }) => path).values()];
    ledger = withApproval(
      { ...ledger, superseded: lapsed },
      { date, rounds: roundPrints(host, review), files: watched },
    );
  }

  const answered = cycles.filter(({ feedback }) => feedback).length;
  const front = { created: earlier?.created ?? today, task: ledger.task, cycles: answered + ledger.replacedCycles };
  const notes = [...new Set(lapsed)].map((date) => `The earlier approval of ${date} is superseded.`);
  writeAtomically(site.report, reportText(cycles, front, ending, host.now(), notes));
  writeLedger(site.report, ledger);

  const unwatched = `Not found, so a change there will go unnoticed: ${quoteAll(unfound, 'and', 3)}.`;
  const details = isApproved ? (unfound.length > 0 ? [unwatched] : []) : ending.remaining.map(asLine);
  const text = [`Wrote ${nameOf(site.report)}: ${ending.decision}.`, ...details].join('\n');
  return { kind: 'written', file: site.report, text };
}

const asLine = (question: string) => `- ${oneLine(question)}`;

function withApproval(ledger: Ledger, approval: Approval): Ledger {
  const replaced = (ledger.approval?.rounds ?? []).filter((then) =>
    approval.rounds.some((now) => now.id === then.id && now.feedback !== then.feedback),
  );
  return { ...ledger, approval, replacedCycles: ledger.replacedCycles + replaced.length };
}
