import { didYouMean, nearest } from '../base/text/nearest.ts';
import { quote, quoteAll } from '../base/text/words.ts';
import {
  type Declarations,
  type Reference,
  referencesIn,
  type UnknownNameProblem,
  type Use,
} from '../meaning/symbols/scope.ts';
import { type Finding, related } from './findings.ts';

/** Finding the nearest of thousands of names for thousands of typos would take seconds. */
const MOST_COMPARISONS = 200_000;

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

export function* checkReferences<Context>(uses: Record<string, Use<Context>>, context: Context): Iterable<Finding> {
  const checked = Object.fromEntries(Object.entries(uses).filter(([, use]) => use.unknown));
  let compared = 0;
  for (const reference of referencesIn(checked, context, 'unknown')) {
    const { scope, name, place } = reference;
    if (!scope.whole || scope.names.has(name)) continue;
    const { noun, unknown } = uses[reference.use] as Use<Context>;
    const problem =
      typeof unknown === 'string' ? ({ severity: 'error', code: unknown } as UnknownNameProblem) : unknown?.(context);
    if (!problem) continue;
    compared += scope.names.size;
    const advice = problem.advice ?? (compared > MOST_COMPARISONS ? 'Add it, or correct this.' : whatToDo(reference));
    const message = `${whatIsWrong(reference, noun)} ${advice}`;
    yield {
      severity: problem.severity,
      code: problem.code,
      place,
      message,
      fix: { kind: 'unknown-name', reference },
    };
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
