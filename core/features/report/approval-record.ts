// The dotfile beside a report: whose report it is, and the fingerprints of what was approved.

import { isRecord } from '../../base/collections.ts';
import { Failure, quietly } from '../../base/failure.ts';
import { nameOf } from '../../base/file-names.ts';
import type { Host } from '../../base/host.ts';
import { readText } from '../../base/host.ts';
import { isSkippedFolder } from '../../document/document-index.ts';
import { parseStrictly } from '../../document/syntax.ts';

export interface Fingerprints {
  /** Of each round's review and feedback, by the review's id. */
  rounds: { id: string; review: string; feedback: string }[];
  /** Of the files that the rounds refer to, by their path from the report's folder. */
  files: { path: string; fingerprint: string }[];
}

export interface ApprovedState extends Fingerprints {
  date: string;
}

export interface ApprovalRecord {
  /** The id of the first round. */
  chain: string;
  task?: string;
  /** Cycles that the files no longer show, since a round was answered again after its approval. */
  replacedCycles: number;
  /** The last approval. It outlives a pause, so that pausing cannot make a stale approval good. */
  approval?: ApprovedState;
  /** The dates of the approvals before the last. */
  superseded: string[];
}

export function recordFileFor({ path }: Host, report: string): string {
  return path.join(path.dirname(report), `.${nameOf(report)}.fingerprints`);
}

/** The reports in a folder that have a record. */
export function reportsIn(host: Host, folder: string): string[] {
  const entries = quietly(() => host.list(folder)) ?? [];
  const names = entries.flatMap(({ name }) => /^\.(.+)\.fingerprints$/.exec(name)?.[1] ?? []);
  return names.map((name) => host.path.join(folder, name)).filter((report) => quietly(() => host.stat(report)));
}

/** Where a project's reports can be: `root`, and each folder below it that is searched for reviews. */
export function foldersBelow(host: Host, root: string): string[] {
  const folders = [root];
  for (const folder of folders) {
    for (const { name, isFolder } of quietly(() => host.list(folder)) ?? []) {
      if (isFolder && !isSkippedFolder(name)) folders.push(host.path.join(folder, name));
    }
  }
  return folders;
}

export function readRecord(host: Host, report: string): ApprovalRecord | undefined {
  const file = recordFileFor(host, report);
  if (!host.stat(file)) return undefined;
  const record = parseStrictly(readText(host, file));
  if (isApprovalRecord(record)) return record;
  const advice = 'Restore it, or remove it to take new fingerprints.';
  throw new Failure('file', `Cannot read ${host.shown(file)}: it is damaged. ${advice}`);
}

function isApprovalRecord(value: unknown): value is ApprovalRecord {
  const hasTexts = (entry: unknown, ...keys: string[]) =>
    isRecord(entry) && keys.every((key) => typeof entry[key] === 'string');
  const allHave = (list: unknown, ...keys: string[]) =>
    Array.isArray(list) && list.every((entry) => hasTexts(entry, ...keys));
  if (!hasTexts(value, 'chain')) return false;
  const { approval, replacedCycles, superseded } = value as ApprovalRecord;
  const isApproval = () =>
    hasTexts(approval, 'date') &&
    allHave(approval?.rounds, 'id', 'review', 'feedback') &&
    allHave(approval?.files, 'path', 'fingerprint');
  return Number.isInteger(replacedCycles) && Array.isArray(superseded) && (approval === undefined || isApproval());
}
