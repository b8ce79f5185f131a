import type { Code } from '../base/problem-codes.ts';
import { didYouMean, nearest } from '../base/text/nearest.ts';
import { quote, quoteAll } from '../base/text/words.ts';
import { refusalOf } from '../document/refusals.ts';
import type { FeedbackContext, ReviewContext } from '../meaning/symbols/context.ts';
import { FEEDBACK_USES } from '../meaning/symbols/feedback-uses.ts';
import { REVIEW_USES } from '../meaning/symbols/review-uses.ts';
import {
  type Declarations,
  type Reference,
  referencesIn,
  type UnknownNameProblem,
  type Use,
} from '../meaning/symbols/scope.ts';
import { error, type Finding, related } from './findings.ts';
import { bare, type Mismatch, MOST_COMPARISONS, mismatchesAmong, misspeltSinceAnswered } from './misspelt-ids.ts';
import type { RuleFix } from './rule-fix.ts';

const MOST_RELATED = 10;
const MOST_LOOKS_AT_THE_RECORD = 20;

export function* checkRepeatedIds(lists: Iterable<Declarations>): Iterable<Finding> {
  for (const scope of lists) {
    const { definitions, names, repeated: code } = scope;
    if (!code || definitions.length === names.size) continue;
    for (const definition of definitions) {
      const { kind, id, definedAt } = definition;
      const first = names.get(id)?.definedAt;
      if (!definedAt || !first || first === definedAt) continue;
      const severity = code === 'declared-once' ? 'warning' : 'error';
      const message = `Another ${kind} is already called ${quote(id)}, so the two cannot be told apart. Rename or remove one.`;
      yield {
        severity,
        code,
        place: definedAt.place,
        message,
        related: [related(first.document, first.place, `The first ${kind}.`)],
        fix: { kind: 'repeated-id', definition, scope },
      };
    }
  }
}

interface Unknown extends UnknownNameProblem {
  reference: Reference;
  noun: string;
}

function* unknownNames<Context>(uses: Record<string, Use<Context>>, context: Context): Iterable<Unknown> {
  const checked = Object.fromEntries(Object.entries(uses).filter(([, use]) => use.unknown));
  for (const reference of referencesIn(checked, context, 'unknown')) {
    const { scope, place } = reference;
    if (!scope.whole || refusalOf(place.owner, place.key)) continue;
    const { noun, unknown } = uses[reference.use] as Use<Context>;
    const problem =
      typeof unknown === 'string' ? ({ severity: 'error', code: unknown } as UnknownNameProblem) : unknown?.(context);
    if (problem) yield { ...problem, reference, noun };
  }
}

/** Each answer without a target is an error in the feedback, even if the slip is in its review: nobody may act on it. */
export function* checkFeedbackReferences(context: FeedbackContext): Iterable<Finding> {
  const others: Unknown[] = [];
  let looked = 0;
  for (const unknown of unknownNames(FEEDBACK_USES, context)) {
    const { reference, noun, code } = unknown;
    looked += 1;
    const definition = looked > MOST_LOOKS_AT_THE_RECORD ? undefined : misspeltSinceAnswered(context, reference);
    if (!definition?.definedAt) {
      others.push(unknown);
      continue;
    }
    const { document, place } = definition.definedAt;
    const message = `${whatIsWrong(reference, noun)} It seems to have become ${quote(definition.id)} after this was answered: restore it there.`;
    yield error(code, reference.place, message, {
      related: [related(document, place, 'The id as it is now.')],
      fix: { kind: 'restore-id', document, place, name: bare(reference.name) },
    });
  }
  yield* atEachUse(others);
}

/** A slip in a definition is one fault, however many uses it leaves without a target. */
export function* checkReviewReferences(context: ReviewContext): Iterable<Finding> {
  const unknown = [...unknownNames(REVIEW_USES, context)];
  const errors = new Map(unknown.filter(({ severity }) => severity === 'error').map((one) => [one.reference, one]));
  const mismatches = mismatchesAmong(context, [...errors.keys()]);
  for (const mismatch of mismatches.filter(({ blame }) => blame === 'definition')) {
    const codes = mismatch.uses.flatMap((use) => errors.get(use)?.code ?? []);
    yield* atDefinition(mismatch, codes);
  }
  const mismatchOf = new Map(mismatches.flatMap((mismatch) => mismatch.uses.map((use) => [use, mismatch])));
  const others = unknown.filter(({ reference }) => mismatchOf.get(reference)?.blame !== 'definition');
  yield* atEachUse(others, mismatchOf);
}

function* atDefinition(mismatch: Mismatch, codes: readonly Code[]): Iterable<Finding> {
  const { definition, used, uses } = mismatch;
  // A highlight's code would not say what kind of thing is misspelt.
  const code = codes.find((one) => one !== 'brief-highlights-resolve') ?? codes[0];
  if (!definition.definedAt || !code) return;
  const { document, place } = definition.definedAt;
  const others = uses.length === 1 ? 'one reference names' : `${uses.length} references name`;
  const message = `Nothing refers to the ${definition.kind} ${quote(definition.id)}, and ${others} ${quote(used)}, which does not exist. ${didYouMean(used)}`;
  yield error(code, place, message, {
    related: uses.slice(0, MOST_RELATED).map((use) => related(document, use.place, `A reference to ${quote(used)}.`)),
    fix: { kind: 'misspelt-id', mismatch },
  });
}

function* atEachUse(unknown: Iterable<Unknown>, mismatchOf?: Map<Reference, Mismatch>): Iterable<Finding> {
  let compared = 0;
  for (const { reference, noun, severity, code, advice: given } of unknown) {
    compared += reference.scope.names.size;
    const advice = given ?? (compared > MOST_COMPARISONS ? 'Add it, or correct this.' : whatToDo(reference));
    const message = `${whatIsWrong(reference, noun)} ${advice}`;
    const fix: RuleFix = { kind: 'unknown-name', reference, mismatch: mismatchOf?.get(reference) };
    yield { severity, code, place: reference.place, message, fix };
  }
}

function whatIsWrong({ name, scope, where }: Reference, noun: string): string {
  if (scope.excluded?.names.has(name)) return `${quote(name)} ${scope.excluded.why}.`;
  return `There is no ${noun} ${quote(name)}${where ? ` ${where}` : ''}.`;
}

function whatToDo({ use, name, scope }: Reference): string {
  // Listing the other items would invite moving an answer to a question that it was not given to.
  if (use === 'response.itemId') {
    return (
      didYouMean(nearest(name, scope.names.keys())) ?? 'If it was removed or renamed after this answer, restore it.'
    );
  }
  if (scope.names.size === 0) return 'None is defined: add it, or remove this.';
  return didYouMean(nearest(name, scope.names.keys())) ?? `Use ${quoteAll(scope.names.keys(), 'or')}.`;
}
