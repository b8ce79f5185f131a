import { gather } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import { ID_PATTERN, UNSET } from '../../base/protocol.ts';
import { count, isBlank, quote } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import { madeFrom } from '../../meaning/plan.ts';
import { itemsIn } from '../../meaning/review.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import { error, warning } from '../findings.ts';

export function* checkVerdictOptions({ review }: ReviewContext) {
  for (const option of review.verdictSet.options) {
    if (option.value !== UNSET) continue;
    const message =
      '"unset" is what feedback writes for "not answered", so no option may use it. Choose another value.';
    yield error('no-reserved-verdict', at(option, 'value'), message);
  }
}

export function* checkSections({ review, scopes }: ReviewContext) {
  const membershipIsKnown =
    isWhole(review, 'items', 'sectionId') &&
    review.items.every(({ sectionId }) => sectionId === undefined || scopes.sections.names.has(sectionId));

  for (const section of review.sections ?? []) {
    if (section.diagram) {
      const message =
        'Mermaid would reach the reviewer as source text. Draw this under the review\'s "diagrams" instead.';
      yield error('pictures-are-drawn', keyAt(section, 'diagram'), message);
    }
    if (!isSound(section, 'id', 'mode')) continue;
    if (section.mode !== 'choose-one' && section.recommended) {
      const message =
        'Only a choice has a recommendation. Add "mode": "choose-one" to this section, or remove "recommended".';
      const place = keyAt(section, 'recommended');
      yield error('choices-well-formed', place, message, { fix: { kind: 'needless-key', place } });
    }
    const options = section.mode === 'choose-one' && membershipIsKnown ? itemsIn(review, section).length : 2;
    if (options < 2) {
      const message = `A choice needs two or more options, and this has ${options || 'none'}. Give more items "sectionId": ${quote(section.id)}.`;
      yield error('choices-well-formed', at(section, 'mode'), message);
    }
  }
}

export function* checkProposalAnswers({ review }: ReviewContext) {
  for (const answer of gather(review.items, (item) => item.answers)) {
    if (typeof answer === 'string') continue;
    if (!ID_PATTERN.test(answer.review)) {
      const message = `${quote(answer.review)} is not a review id. Give the id of the round that the proposal was made in.`;
      yield error('answers-well-formed', at(answer, 'review'), message);
    }
    if (answer.outcome !== 'drawn' && isSound(answer, 'outcome') && isBlank(answer.why)) {
      const message = `The outcome "${answer.outcome}" needs a "why", so that the reviewer learns what became of their proposal.`;
      yield error('answers-well-formed', atOrAbsent(answer, 'why'), message);
    }
  }
}

export function* checkEaseOfAnswering({ review }: ReviewContext) {
  if (review.allowAddedItems === false) {
    const message = 'The reviewer cannot add what you did not think to ask. Remove this unless you have a reason.';
    const place = at(review, 'allowAddedItems');
    yield warning('add-your-own-disabled', place, message, { fix: { kind: 'needless-key', place } });
  }
  // A plan is read as one text, and has as many items as it has parts.
  if (review.items.length > LIMITS.comfortableItems && !madeFrom(review)) {
    const message = `${count(review.items.length, 'item')} is a lot to judge with care. Split the review into parts of ${LIMITS.comfortableItems} or fewer.`;
    yield warning('very-long-review', keyAt(review, 'items'), message);
  }
  if (!review.sections?.length) return;
  for (const item of review.items) {
    if (item.sectionId !== undefined) continue;
    const message = 'This item is in no section, so it is shown after all of them. Give it a "sectionId".';
    yield warning('unsectioned-items', atOrAbsent(item, 'sectionId'), message);
  }
}
