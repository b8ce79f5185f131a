import type { AnyDocument } from '../document/document.ts';
import { type Place, pointerOf, valueAt } from '../document/place.ts';
import { refusalOf } from '../document/refusals.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Problem, Related, Severity } from '../problem.ts';
import type { Code } from './codes.ts';

/** What a rule says. `toProblems` turns it into a problem with a range. */
export interface Finding {
  severity: Severity;
  code: Code;
  place: Place;
  message: string;
  related?: Related[];
  /** Without one, a key that is absent can be added. */
  fix?: Fix;
}

type Extras = Pick<Finding, 'related' | 'fix'>;

export function error(code: Code, place: Place, message: string, extras?: Extras): Finding {
  return { severity: 'error', code, place, message, ...extras };
}

export function warning(code: Code, place: Place, message: string, extras?: Extras): Finding {
  return { severity: 'warning', code, place, message, ...extras };
}

export function related(document: AnyDocument, place: Place, message: string): Related {
  return { ...document.locate(place), message };
}

export type Rule<Context> = (context: Context) => Iterable<Finding>;

/** Runs rules on a document. One that throws becomes a problem, and the others still run. */
export function runRules<Context>(document: AnyDocument, rules: readonly Rule<Context>[], context: Context): Problem[] {
  if (!document.readable) return [];
  const findings: Finding[] = [];
  for (const rule of rules) {
    try {
      for (const finding of rule(context)) findings.push(finding);
    } catch (cause) {
      const message = `Verdict failed while checking this file, so it may have faults that are not shown: ${cause}`;
      findings.push(error('checker-failed', { owner: document.value }, message));
    }
  }
  return toProblems(document, findings);
}

/** Two guards against cascades: nothing is said about a refused value, and a wrong value gets one error. */
export function toProblems(document: AnyDocument, findings: Iterable<Finding>): Problem[] {
  const faulted = new Set<string>();
  const problems: Problem[] = [];
  for (const { place, severity, code, message, related, fix: given } of findings) {
    if (refusalOf(place.owner, place.key)) continue;
    const pointer = pointerOf(document.pathOf(place));
    const isPlainValue = place.part !== 'absent' && typeof valueAt(place) !== 'object';
    if (isPlainValue && faulted.has(pointer)) continue;
    if (isPlainValue && severity === 'error') faulted.add(pointer);
    const { file, range } = document.locate(place);
    const fix: Fix | undefined = given ?? (place.part === 'absent' ? { kind: 'missing-key', place } : undefined);
    problems.push({ severity, code, message, file, pointer, range, related, fix: fix && (() => fix) });
  }
  return problems;
}
