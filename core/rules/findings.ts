import { pointerOf } from '../base/json-path.ts';
import { LIMITS } from '../base/limits.ts';
import { type Problem, type Related, type Severity, TOO_MANY_PROBLEMS } from '../base/problem.ts';
import type { Code } from '../base/problem-codes.ts';
import type { AnyDocument } from '../document/document.ts';
import { type Place, valueAt } from '../document/place.ts';
import { refusalOf } from '../document/refusals.ts';
import type { RuleFix } from './rule-fix.ts';

/** What a rule reports. `toProblems` turns it into a problem with a range. */
export interface Finding {
  severity: Severity;
  code: Code;
  place: Place;
  message: string;
  related?: Related[];
  /** Without one, a key that is absent can be added. */
  fix?: RuleFix;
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
  function* findings(): Iterable<Finding> {
    for (const rule of rules) {
      try {
        yield* rule(context);
      } catch (cause) {
        const message = `Verdict failed while checking this file, so it may have faults that are not shown: ${cause}`;
        yield error('checker-failed', { owner: document.value }, message);
      }
    }
  }
  return document.readable ? toProblems(document, findings()) : [];
}

/** Two guards against cascades: nothing is said about a refused value, and a wrong value gets one error. */
export function toProblems(document: AnyDocument, findings: Iterable<Finding>): Problem[] {
  const faulted = new Set<string>();
  const problems: Problem[] = [];
  const listed = { error: 0, warning: 0 };
  for (const finding of findings) {
    // However many warnings there are, the rules go on, so that no error is missed.
    if (listed.error > LIMITS.problems) break;
    if (listed[finding.severity] > LIMITS.problems || refusalOf(finding.place.owner, finding.place.key)) continue;
    const isOneTooMany = listed[finding.severity] === LIMITS.problems;
    const { place, severity, code, message, related, fix: given } = isOneTooMany ? tooMany(document, finding) : finding;
    const pointer = pointerOf(document.pathOf(place));
    // A list or object may get several errors: each dropped point is reported on "items".
    const isPlainValue = place.part !== 'absent' && typeof valueAt({ ...place, part: undefined }) !== 'object';
    if (isPlainValue && faulted.has(pointer)) continue;
    if (isPlainValue && severity === 'error') faulted.add(pointer);
    listed[severity] += 1;
    const { file, range } = document.locate(place);
    const fix: RuleFix | undefined = given ?? (place.part === 'absent' ? { kind: 'missing-key', place } : undefined);
    problems.push({ severity, code, message, file, pointer, range, related, fix: fix && (() => fix) });
  }
  return problems;
}

function tooMany(document: AnyDocument, { severity }: Finding): Finding {
  return { severity, code: 'within-the-limits', place: { owner: document.value }, message: TOO_MANY_PROBLEMS };
}
