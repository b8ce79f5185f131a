// Feedback repeats each question. Where the copy differs, the answer was given to another question.

import { findById, groupBy, indexBy, sameJson } from '../../base/collections.ts';
import type { Code } from '../../base/problem-codes.ts';
import { nearest } from '../../base/text/nearest.ts';
import { isBlank, quote, quoteAll } from '../../base/text/words.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { at, atOrAbsent, keyAt, type Place, valueAt } from '../../document/place.ts';
import { isIntact, isSound, isWhole, refusalOf } from '../../document/refusals.ts';
import { entryText } from '../../meaning/answers/derive.ts';
import { choiceSections, entriesOf, itemsById, sectionOf } from '../../meaning/review.ts';
import type { FeedbackContext } from '../../meaning/symbols/context.ts';
import type { Approval, Item, Response } from '../../schema/types.ts';
import { error, type Finding, related } from '../findings.ts';

const REWORDED = 'The answer was given to another question: ask again, or restore the review.';

export function* checkSameReview(feedback: FeedbackDocument, review: ReviewDocument) {
  const [answered, asked] = [feedback.value.review.id, review.value.id];
  if (!feedback.readable || !review.readable || !answered || !asked || answered === asked) return;
  const message = `This feedback answers ${quote(answered)}, but the review is ${quote(asked)}. Pair it with its own review.`;
  yield error('review-matches', at(feedback.value.review, 'id'), message, {
    related: [related(review, at(review.value, 'id'), 'The review.')],
  });
}

/** Compares a value that feedback repeats with the review's. Leaving it out is allowed. */
function* checkEcho(
  code: Code,
  copy: Place,
  asked: ReviewDocument,
  original: Place,
  truth = valueAt(original),
): Iterable<Finding> {
  const written = valueAt(copy);
  if (written === undefined || written === (truth ?? null) || refusalOf(original.owner, original.key)) return;
  const has = typeof truth === 'string' ? quote(truth, 160) : 'none';
  const message = `This "${copy.key}" differs from the review, which has ${has}. ${REWORDED}`;
  yield error(code, copy, message, { related: [related(asked, original, 'In the review.')] });
}

export function* checkResponses({ feedback, asked }: FeedbackContext) {
  if (!asked) return;
  const items = itemsById(asked.value);
  const answered = indexBy(feedback.responses, (response) => response.itemId);
  const unanswered = new Map([...items].filter(([id, item]) => !answered.has(id) && isSound(item, 'id')));

  for (const response of feedback.responses.filter((entry) => isSound(entry, 'itemId'))) {
    const item = items.get(response.itemId);
    if (item) {
      yield* checkQuestion(response, item, asked);
      yield* checkApproval(response, item, asked);
    } else {
      // A response under a wrong id is one fault, which the reference check reports.
      const renamed = [...unanswered.values()].find(({ title }) => title === response.title);
      unanswered.delete(renamed?.id ?? nearest(response.itemId, unanswered.keys()) ?? '');
    }
  }
  if (!isWhole(feedback, 'responses', 'itemId')) return;
  for (const item of unanswered.values()) {
    const message = `The item ${quote(item.id)} has no response. Every item needs one, with the verdict "unset" if it was not answered.`;
    yield error('every-item-answered', keyAt(feedback, 'responses'), message, {
      related: [related(asked, at(item, 'id'), 'The item.')],
    });
  }
}

function* checkQuestion(response: Response, item: Item, asked: ReviewDocument) {
  const code = 'echoes-the-review';
  yield* checkEcho(code, at(response, 'title'), asked, at(item, 'title'));
  const section = sectionOf(asked.value, item);
  if (!isSound(item, 'sectionId') || (item.sectionId !== undefined && !section)) return;

  const source = (key: 'label' | 'kind') =>
    section ? atOrAbsent(section, key) : { owner: item, key: 'sectionKind', part: 'absent' as const };
  const differences = [
    ...checkEcho(code, at(response, 'sectionId'), asked, atOrAbsent(item, 'sectionId')),
    ...checkEcho(code, at(response, 'sectionLabel'), asked, source('label')),
    ...checkEcho(code, at(response, 'sectionKind'), asked, source('kind')),
  ];
  // Moving an item changes all three section keys, and is one fault.
  if (differences[0]) yield differences[0];
  else if (section?.kind && !response.sectionKind) {
    const message =
      'This item is a doubt, where agreeing means that the concern is real. Add "sectionKind": "challenge", or the answer reads as its opposite.';
    yield error(code, atOrAbsent(response, 'sectionKind'), message);
  }
}

function* checkApproval(response: Response, item: Item, asked: ReviewDocument) {
  const [copy, original] = [response.approval, item.approval];
  if (sameJson(copy, original) || !isSound(item, 'approval')) return;
  const code = 'approvals-echo-the-review';
  const extras = { related: [related(asked, atOrAbsent(item, 'approval'), 'In the review.')] };
  if (!copy || !original) {
    const message = copy
      ? `The review asks for no approval here. ${REWORDED}`
      : 'Copy the item\'s "approval" here, so that it is plain what was approved or declined.';
    yield error(code, atOrAbsent(response, 'approval'), message, extras);
    return;
  }
  const keys = (Object.keys({ ...original, ...copy }) as (keyof Approval)[]).filter(
    (key) => copy[key] !== original[key] && isSound(copy, key) && isSound(original, key),
  );
  if (keys[0]) {
    const message = `This approval differs from the review's in ${quoteAll(keys, 'and')}. An answer to another action does not count: ask again.`;
    yield error(code, atOrAbsent(copy, keys[0]), message, extras);
  }
}

export function* checkVerdictSet({ feedback, asked }: FeedbackContext) {
  const [copy, original] = [feedback.verdictSet, asked?.value.verdictSet];
  if (!asked || !original || !isIntact(copy) || !isIntact(original)) return;
  const code = 'echoes-the-review';
  const options = indexBy(original.options, (option) => option.value);
  const values = (set: typeof copy) => set.options.map((option) => option.value).sort();
  if (!sameJson(values(copy), values(original))) {
    const message = `The review offers ${quoteAll(options.keys(), 'and')}, and these options differ. ${REWORDED}`;
    yield error(code, keyAt(copy, 'options'), message, {
      related: [related(asked, keyAt(original, 'options'), 'In the review.')],
    });
    return;
  }
  yield* checkEcho(code, at(copy, 'id'), asked, at(original, 'id'));
  for (const option of indexBy(copy.options, ({ value }) => value).values()) {
    const source = options.get(option.value) ?? option;
    for (const key of ['label', 'tone', 'hint'] as const)
      yield* checkEcho(code, at(option, key), asked, atOrAbsent(source, key));
  }
}

export function* checkChoices({ feedback, asked }: FeedbackContext) {
  if (!asked) return;
  const code = 'every-choice-recorded';
  const items = itemsById(asked.value);
  const sections = choiceSections(asked.value).filter((section) => isSound(section, 'id'));
  const hasStray = feedback.choices?.some((choice) => !findById(sections, choice.sectionId));
  const bySection = groupBy(feedback.choices ?? [], ({ sectionId }) => sectionId);

  for (const section of sections) {
    const [choice, again] = bySection.get(section.id) ?? [];
    if (again)
      yield error(
        code,
        at(again, 'sectionId'),
        'This section already has an entry, and takes one pick only. Remove one.',
      );
    if (!choice) {
      const message = `The choice ${quote(section.id)} has no entry in "choices". It needs one, with null if nothing was picked.`;
      if (!hasStray) yield error(code, atOrAbsent(feedback, 'choices'), message);
      continue;
    }
    yield* checkEcho('echoes-the-review', at(choice, 'sectionLabel'), asked, at(section, 'label'));
    const picked = items.get(choice.itemId ?? '');
    if (picked?.sectionId === section.id) yield* checkEcho(code, at(choice, 'title'), asked, at(picked, 'title'));
    if (choice.itemId === null && !isBlank(choice.title))
      yield error(code, at(choice, 'title'), 'Nothing was picked, so "title" must be null.');

    if (!choice.recommended || !isSound(section, 'recommended')) continue;
    const recommended = items.get(choice.recommended.itemId);
    const source = section.recommended ? at(section.recommended, 'itemId') : atOrAbsent(section, 'recommended');
    const other = [...checkEcho(code, at(choice.recommended, 'itemId'), asked, source)];
    yield* other.length || !recommended
      ? other
      : checkEcho(code, at(choice.recommended, 'title'), asked, at(recommended, 'title'));
  }
}

export function* checkLayerVerdicts({ feedback, asked }: FeedbackContext) {
  const code = 'layer-verdicts-echo-the-review';
  for (const verdict of feedback.layerVerdicts ?? []) {
    const item = asked && itemsById(asked.value).get(verdict.stepId);
    const found = item?.step && entriesOf(item.step).find(({ entry }) => entry.id === verdict.entryId);
    if (!asked || !item || !found) continue;
    const id = `${verdict.stepId}/${verdict.entryId}`;
    if (verdict.id !== id)
      yield error(code, at(verdict, 'id'), `The id must be the step and the entry: ${quote(id, 140)}.`);
    yield* checkEcho(code, at(verdict, 'stepTitle'), asked, at(item, 'title'));
    yield* checkEcho(code, at(verdict, 'outcome'), asked, atOrAbsent(found.outcome, 'label'));
    yield* checkEcho(code, at(verdict, 'layer'), asked, at(found.entry), found.layer);
    if (isIntact(found.entry)) yield* checkEcho(code, at(verdict, 'entry'), asked, at(found.entry), entryText(found));
  }
}
