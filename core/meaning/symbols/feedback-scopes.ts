import { memoize } from '../../base/collections.ts';
import type { FeedbackDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import { isWhole } from '../../document/refusals.ts';
import { declare } from './scope.ts';

/** Where feedback defines ids. */
export const feedbackScopesOf = memoize((document: FeedbackDocument) => {
  const feedback = document.value;
  const { responses, addedItems = [], layerVerdicts = [], comments = [], proposals = [], pictures = [] } = feedback;
  const places = <T extends { id: string }>(entries: T[], title: (entry: T) => string) =>
    entries.map((entry) => [{ owner: entry, key: 'id' }, title(entry)] as const);

  const answersAreWhole = isWhole(feedback, 'responses', 'itemId') && isWhole(feedback, 'addedItems', 'id');
  const addedPlaces = places(addedItems, (item) => item.title);
  const responsePlaces = responses.map((response) => [at(response, 'itemId'), response.title] as const);
  const verdictPlaces = feedback.verdictSet.options.map((option) => [at(option, 'value'), option.label] as const);
  return {
    /** Responses and added items: what a later round can quote. */
    answers: declare(document, 'answer', answersAreWhole, [...responsePlaces, ...addedPlaces]),
    added: declare(document, 'answer', isWhole(feedback, 'addedItems', 'id'), addedPlaces),
    layerVerdicts: declare(
      document,
      'answer',
      isWhole(feedback, 'layerVerdicts', 'id'),
      places(layerVerdicts, (v) => v.entry),
    ),
    comments: declare(
      document,
      'comment',
      isWhole(feedback, 'comments', 'id'),
      places(comments, (c) => c.note),
    ),
    proposals: declare(
      document,
      'proposal',
      isWhole(feedback, 'proposals', 'id'),
      places(proposals, (p) => `${p.op}: ${p.label}`),
    ),
    pictures: declare(
      document,
      'picture',
      isWhole(feedback, 'pictures', 'id'),
      places(pictures, (p) => p.onTitle),
    ),
    verdicts: declare(document, 'verdict', isWhole(feedback.verdictSet, 'options', 'value'), verdictPlaces),
  };
});
