import { memoize } from '../../base/collections.ts';
import type { FeedbackDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import { isWhole } from '../../document/refusals.ts';
import { declare, listsIn } from './scope.ts';

/** Where feedback defines ids. */
export const feedbackScopesOf = memoize((document: FeedbackDocument) => {
  const feedback = document.value;
  const { responses, addedItems = [], proposals = [] } = feedback;
  const list = listsIn(document);
  const answersAreWhole = isWhole(feedback, 'responses', 'itemId') && isWhole(feedback, 'addedItems', 'id');
  const responsePlaces = responses.map((response) => [at(response, 'itemId'), response.title] as const);
  const addedPlaces = addedItems.map((item) => [at(item, 'id'), item.title] as const);
  const proposalPlaces = proposals.map((one) => [at(one, 'id'), `${one.op}: ${one.label}`] as const);
  return {
    /** Responses and added items: what a later round can quote. */
    answers: declare(document, 'answer', answersAreWhole, [...responsePlaces, ...addedPlaces]),
    added: list('answer', feedback, 'addedItems', 'id', 'title'),
    layerVerdicts: list('answer', feedback, 'layerVerdicts', 'id', 'entry'),
    comments: list('comment', feedback, 'comments', 'id', 'note'),
    proposals: declare(document, 'proposal', isWhole(feedback, 'proposals', 'id'), proposalPlaces),
    pictures: list('picture', feedback, 'pictures', 'id', 'onTitle'),
    verdicts: list('verdict', feedback.verdictSet, 'options', 'value', 'label'),
  };
});
