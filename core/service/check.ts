import { Failure } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import type { Problem, Severity } from '../base/problem.ts';
import { isError, tallyOf } from '../base/problem.ts';
import { quote, series } from '../base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import { type Listing, listingOf } from '../document/listing.ts';
import type { Workspace } from '../document/workspace.ts';
import type { ModeName } from '../features/check/modes.ts';
import { checkInMode, MODES } from '../features/check/modes.ts';
import { checkFile } from '../features/check/workspace-check.ts';
import { describeChain, summarizeChain } from '../features/status/summary.ts';
import { filesWith } from '../meaning/chains/chain.ts';
import { unreadFailure } from '../meaning/chains/unread.ts';

export interface CheckResult {
  problems: Problem[];
  /** How many files were checked. */
  files: number;
  /** Those of them that are readable reviews. */
  reviews: Listing[];
  /** Where each chain stands, a line each. */
  chains: string[];
  /** Why files and folders that belong to the check could not be read. */
  unreadable: string[];
}

export function checkPaths(workspace: Workspace, paths: readonly string[]): CheckResult {
  const { host } = workspace;
  const folders = new Set(paths.filter((path) => host.stat(path)?.type === 'folder'));
  const named = paths.filter((path) => !folders.has(path)).map((file) => listingOf(workspace.open(file)));
  // With all folders listed first, no chain is looked for among only some of the files.
  for (const { file } of named) workspace.filesInFolder(file);
  const below = [...folders].flatMap((folder) => workspace.foldersFrom(folder));
  const asked = [...named, ...below.flatMap((folder) => workspace.filesIn(folder).all)];

  const checked = new Map<string, Problem[]>();
  const unreadable = new Set([...folders].flatMap((folder) => workspace.index.unreadFoldersIn(folder)));
  const chains: string[] = [];
  const reviews = new Map<string, Listing>();
  for (const listing of asked) {
    if (checked.has(listing.file)) continue;
    workspace.release();
    const document = workspace.read(listing);
    if (!document || unreadable.has(document.readFailure ?? '')) continue;
    const members = filesWith(workspace, document);
    for (const member of members) {
      if (member.readFailure) unreadable.add(member.readFailure);
      else if (!checked.has(member.file)) checked.set(member.file, checkFile(workspace, member).map(withoutFix));
      if (member.kind === 'review' && member.readable) reviews.set(member.file, listingOf(member));
    }
    const review = members.findLast((member) => member.kind === 'review');
    if (!review?.readable) continue;
    const problems = members.flatMap(({ file }) => checked.get(file) ?? []);
    chains.push(`${host.shown(review.file)}: ${standingOf(workspace, review, members, problems)}`);
  }

  if (asked.length === 0 && unreadable.size === 0) {
    const names = [...folders].map((folder) => (host.shown(folder) === '.' ? 'this folder' : host.shown(folder)));
    throw new Failure('request', `There is no review or feedback in ${names.join(' or ')}.`);
  }
  const problems = [...checked.values()].flat();
  return { problems, files: checked.size, reviews: [...reviews.values()], chains, unreadable: [...unreadable] };
}

/** A fix holds on to its whole document. */
const withoutFix = ({ fix: _fix, ...problem }: Problem): Problem => problem;

/** While one of the chain's `files` is unread, any count could be wrong, so none is given. */
function standingOf(workspace: Workspace, review: ReviewDocument, files: AnyDocument[], problems: Problem[]): string {
  const unread = unreadFailure(workspace.host, files);
  if (!unread) return describeChain(summarizeChain(workspace, review, problems));
  return [...unread.reasons, 'Until that is mended, nobody can say what was answered.'].join(' ');
}

export function checkExactly(workspace: Workspace, mode: ModeName, files: readonly string[]): CheckResult {
  const kinds = MODES[mode].kinds(files.length);
  if (!kinds) throw new Failure('request', `Call it like this: verdict check ${mode} ${MODES[mode].usage}`);
  const documents = files.map((file, index) => workspace.open(file, kinds[index]));
  const reviews = documents.map(listingOf).filter(({ kind, readable }) => kind === 'review' && readable);
  return {
    problems: checkInMode(workspace, mode, documents),
    files: files.length,
    reviews,
    chains: [],
    unreadable: [],
  };
}

export interface RoundsResult {
  text: string;
  severity: Severity | 'none';
  /** The files of the chain. */
  files: string[];
}

export function checkRounds(workspace: Workspace, file: string, counts: (problem: Problem) => boolean): RoundsResult {
  const document = workspace.open(file);
  const members = filesWith(workspace, document);
  const files = members.map((member) => member.file);
  const review = document.kind === 'review' ? document : members.find((member) => member.kind === 'review');
  if (!review || !document.readable) return { files, severity: 'error', text: whyNoChain(document) };

  const problems = members.flatMap((member) => checkFile(workspace, member)).filter(counts);
  const standing = standingOf(workspace, review, members, problems);
  if (problems.length === 0) return { files, severity: 'none', text: standing };
  const { errors, warnings } = tallyOf(problems);
  const severity = problems.some(isError) ? 'error' : 'warning';
  const tally = [severity === 'error' ? errors : [], problems.every(isError) ? [] : warnings].flat();
  return { files, severity, text: `${standing} The files have ${series(tally, 'and')}.` };
}

function whyNoChain(document: AnyDocument): string {
  if (document.readFailure) return document.readFailure;
  const name = quote(nameOf(document.file));
  if (document.kind === 'feedback' && document.readable) {
    const wanted = quote(document.value.review.id);
    return `${name} answers the review ${wanted}, which is missing. Put its file beside this one.`;
  }
  const cause = document.problems.at(-1);
  return `${name} cannot be read${cause ? ` at line ${cause.range.start.line + 1}. ${cause.message}` : '.'}`;
}
