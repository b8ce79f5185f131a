// When uses and a definition disagree by a slip, either side may have it. This weighs the evidence.

import { groupBy } from '../base/collections.ts';
import { quietly } from '../base/failure.ts';
import { USER_FLOW } from '../base/protocol.ts';
import { nearest } from '../base/text/nearest.ts';
import type { ReviewDocument } from '../document/document.ts';
import { answerId } from '../meaning/answers/derive.ts';
import { chainOf } from '../meaning/chains/chain.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { recordedWordingOf } from '../meaning/chains/wording-record.ts';
import { itemsById } from '../meaning/review.ts';
import type { FeedbackContext, ReviewContext } from '../meaning/symbols/context.ts';
import { REVIEW_USES } from '../meaning/symbols/review-uses.ts';
import { type Definition, type Reference, referencesIn } from '../meaning/symbols/scope.ts';
import { schemaAt } from '../schema/navigate.ts';
import type { Feedback, Item, Review } from '../schema/types.ts';

/** Finding the nearest of thousands of names for thousands of typos would take seconds. */
export const MOST_COMPARISONS = 200_000;

/** A definition that nothing uses, beside uses of a near id that nothing defines. */
export interface Mismatch {
  definition: Definition;
  /** The id in the uses, without any prefix. */
  used: string;
  uses: Reference[];
  blame: 'definition' | 'uses';
}

export function mismatchesAmong(context: ReviewContext, unknown: readonly Reference[]): Mismatch[] {
  if (unknown.length === 0) return [];
  const inUse = new Set(Array.from(referencesIn(REVIEW_USES, context), ({ scope, name }) => scope.names.get(name)));
  let compared = 0;
  const pairs = unknown.flatMap((reference) => {
    compared += reference.scope.names.size;
    const definition = compared > MOST_COMPARISONS ? undefined : unusedNear(reference, inUse);
    const used = bare(reference.name);
    return definition && couldBeCalled(context.document, definition, used) ? [{ definition, used, reference }] : [];
  });
  return [...groupBy(pairs, ({ definition }) => definition)].flatMap(([definition, near]) => {
    const spellings = [...groupBy(near, ({ used }) => used)].sort(([, a], [, b]) => b.length - a.length);
    return spellings.slice(0, 1).map(([used, same]) => {
      const blame = isDefinitionToBlame(context, definition, used, same.length) ? 'definition' : 'uses';
      return { definition, used, uses: same.map(({ reference }) => reference), blame };
    });
  });
}

export const bare = (name: string) => name.replace(/^\w+:/, '');
const prefixOf = (name: string) => name.slice(0, name.length - bare(name).length);

/** The nearest definition, if nothing uses it. Of two that are equally near, that one is taken. */
function unusedNear({ name, scope }: Reference, inUse: ReadonlySet<Definition | undefined>): Definition | undefined {
  if (scope.excluded?.names.has(name)) return undefined;
  const prefix = prefixOf(name);
  const candidates = [...scope.names].filter(([other]) => prefixOf(other) === prefix).map(([, one]) => one);
  const ids = candidates.sort((a, b) => Number(inUse.has(a)) - Number(inUse.has(b))).map(({ id }) => id);
  const id = nearest(bare(name), ids);
  const definition = id === undefined ? undefined : scope.names.get(prefix + id);
  return inUse.has(definition) ? undefined : definition;
}

function couldBeCalled(document: ReviewDocument, { definedAt }: Definition, id: string): boolean {
  if (definedAt?.document !== document || id === USER_FLOW) return false;
  const { pattern = '' } = schemaAt('review', document.value, document.pathOf(definedAt.place)) ?? {};
  return new RegExp(pattern).test(id);
}

/** A spelling that was answered or is in an earlier round wins. Otherwise each place votes, and so does the title. */
function isDefinitionToBlame(context: ReviewContext, definition: Definition, used: string, uses: number) {
  const { id } = definition;
  const { workspace, document, past } = context;
  const records = [...past.rounds.map(({ review }) => review), ...feedbackOn(workspace, document)];
  const isOnRecord = (spelling: string) => records.some(({ source }) => source.text.includes(`"${spelling}"`));
  if (isOnRecord(id) || areInOneSeries(id, used)) return false;
  return isOnRecord(used) || isOutvoted(definition, used, uses);
}

function isOutvoted({ id, title = '' }: Definition, used: string, uses: number): boolean {
  const inTitle = (spelling: string) => Number(words(title).includes(words(spelling)));
  return uses + inTitle(used) > 1 + inTitle(id);
}

/** "step-3" is no slip for "step-2", but another step. */
export const areInOneSeries = (a: string, b: string) => a.replace(/\d+/g, '0') === b.replace(/\d+/g, '0');

const words = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

/**
 * The id that was changed by a slip after it was answered: a near one, which only its definition has.
 * The feedback's spelling is trusted if Verdict wrote it, or if the title or a round has it too.
 */
export function misspeltSinceAnswered({ workspace, document, asked }: FeedbackContext, { name, scope }: Reference) {
  const near = scope.excluded?.names.has(name) ? undefined : nearest(name, scope.names.keys());
  const definition = near === undefined ? undefined : scope.names.get(near);
  if (!asked || !definition || !couldBeCalled(asked, definition, bare(name))) return undefined;
  const recorded = quietly(() => recordedWordingOf(workspace.host, document, asked));
  const elsewhere = JSON.stringify([document.value, Object.keys(recorded ?? {})]);
  const mentionsIn = (text: string) => text.match(new RegExp(`[":]${definition.id}["/]`, 'g'))?.length ?? 0;
  const isAlone = mentionsIn(asked.source.text) === 1 && mentionsIn(elsewhere) === 0;
  if (!isAlone || areInOneSeries(definition.id, bare(name))) return undefined;
  const isInRound = () => chainOf(workspace, asked).some(({ source }) => source.text.includes(`"${bare(name)}"`));
  return recorded || isOutvoted(definition, bare(name), 1) || isInRound() ? definition : undefined;
}

/** By the id of an answer that no item has: the new item with its title, whose id is one slip away. */
export function misspeltCarriers(review: Review, before: Feedback): Map<string, Item> {
  const answers = [...before.responses, ...(before.addedItems ?? [])];
  const answered = new Set(answers.map(answerId));
  const fresh = groupBy(
    review.items.filter(({ id }) => !answered.has(id)),
    ({ title }) => title,
  );
  const carriers = new Map<string, Item>();
  for (const answer of answers) {
    const id = answerId(answer);
    const [item, twin] = fresh.get(answer.title) ?? [];
    if (!item || twin || itemsById(review).has(id)) continue;
    if (nearest(id, [item.id]) && !areInOneSeries(id, item.id)) carriers.set(id, item);
  }
  return carriers;
}
