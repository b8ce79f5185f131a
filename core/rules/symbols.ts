import { didYouMean, nearest } from '../base/text/nearest.ts';
import { quote, quoteAll } from '../base/text/words.ts';
import { type Complaint, type Declarations, type Reference, referencesIn, type Use } from '../meaning/symbols/scope.ts';
import { type Finding, related } from './findings.ts';

/** Thousands of slips among thousands of names would take seconds to match up. */
const MOST_COMPARISONS = 200_000;

export function* repeatedIds(lists: Iterable<Declarations>): Iterable<Finding> {
  for (const scope of lists) {
    const { definitions, names, repeated: code } = scope;
    if (!code || definitions.length === names.size) continue;
    for (const definition of definitions) {
      const { kind, id, site } = definition;
      const first = names.get(id)?.site;
      if (!site || !first || first === site) continue;
      const severity = code === 'declared-once' ? 'warning' : 'error';
      const message = `Another ${kind} is already called ${quote(id)}, so the two cannot be told apart. Rename or remove one.`;
      yield {
        severity,
        code,
        place: site.place,
        message,
        related: [related(first.document, first.place, `The first ${kind}.`)],
        fix: { kind: 'repeated-id', definition, scope },
      };
    }
  }
}

export function* unknownNames<Context>(uses: Record<string, Use<Context>>, context: Context): Iterable<Finding> {
  const checked = Object.fromEntries(Object.entries(uses).filter(([, use]) => use.unknown));
  let compared = 0;
  for (const reference of referencesIn(checked, context)) {
    const { scope, name, place } = reference;
    if (!scope.whole || scope.names.has(name)) continue;
    const { noun, unknown } = uses[reference.use] as Use<Context>;
    const complaint =
      typeof unknown === 'string' ? ({ severity: 'error', code: unknown } as Complaint) : unknown?.(context);
    if (!complaint) continue;
    compared += scope.names.size;
    const advice = complaint.advice ?? (compared > MOST_COMPARISONS ? 'Add it, or correct this.' : whatToDo(reference));
    const message = `${whatIsWrong(reference, noun)} ${advice}`;
    yield {
      severity: complaint.severity,
      code: complaint.code,
      place,
      message,
      fix: { kind: 'unknown-name', reference },
    };
  }
}

function whatIsWrong({ name, scope, where }: Reference, noun: string): string {
  if (scope.refused?.names.has(name)) return `${quote(name)} ${scope.refused.why}.`;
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
