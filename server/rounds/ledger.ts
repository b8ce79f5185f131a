// The dotfile beside a report: whose report it is, and the fingerprints of what was approved.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isRecord } from '../../core/base/collections.ts';
import { listQuietly } from '../files/disk.ts';
import { FileError, readText } from '../files/read.ts';
import { writeAtomically } from '../files/write.ts';

export interface Approval {
  date: string;
  /** A fingerprint of each round's review and feedback, by the review's id. */
  rounds: { id: string; review: string; feedback: string }[];
  /** The files that the rounds refer to, by their path from the report's folder. */
  files: { path: string; fingerprint: string }[];
}

export interface Ledger {
  /** The id of the first round. */
  chain: string;
  task?: string;
  /** Cycles that the files no longer show, since a round was answered again after its approval. */
  replacedCycles: number;
  /** The last approval. It outlives a pause, so that pausing cannot make a stale approval good. */
  approval?: Approval;
  /** The dates of the approvals before that. */
  superseded: string[];
}

export function ledgerFileFor(report: string): string {
  return join(dirname(report), `.${basename(report)}.fingerprints`);
}

/** The reports in a folder that have a ledger. */
export function reportsIn(folder: string): string[] {
  const names = listQuietly(folder).flatMap(({ name }) => /^\.(.+)\.fingerprints$/.exec(name)?.[1] ?? []);
  return names.map((name) => join(folder, name)).filter(existsSync);
}

export function readLedger(report: string): Ledger | undefined {
  const file = ledgerFileFor(report);
  if (!existsSync(file)) return undefined;
  const text = readText(file);
  try {
    const ledger: unknown = JSON.parse(text);
    if (isLedger(ledger)) return ledger;
  } catch {
    // Told below, like any other damage.
  }
  throw new FileError(`Cannot read ${file}: it is damaged. Restore it, or remove it to take new fingerprints.`);
}

export function writeLedger(report: string, ledger: Ledger): void {
  writeAtomically(ledgerFileFor(report), `${JSON.stringify(ledger, null, 2)}\n`);
}

function isLedger(value: unknown): value is Ledger {
  const hasTexts = (entry: unknown, ...keys: string[]) =>
    isRecord(entry) && keys.every((key) => typeof entry[key] === 'string');
  const allHave = (list: unknown, ...keys: string[]) =>
    Array.isArray(list) && list.every((entry) => hasTexts(entry, ...keys));
  if (!hasTexts(value, 'chain')) return false;
  const { approval, replacedCycles, superseded } = value as Ledger;
  const isApproval = () =>
    hasTexts(approval, 'date') &&
    allHave(approval?.rounds, 'id', 'review', 'feedback') &&
    allHave(approval?.files, 'path', 'fingerprint');
  return Number.isInteger(replacedCycles) && Array.isArray(superseded) && (approval === undefined || isApproval());
}
