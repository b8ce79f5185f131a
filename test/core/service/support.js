import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { answered, emptyDraft } from '../../../core/meaning/answers/draft.ts';

export const REVIEW = 'a.review.json';
export const FEEDBACK = 'a.feedback.json';
export const ASSETS = { script: '', styles: '' };

/** A draft with these answers, given to the review as it is. */
export function draftOn(review, said) {
  return answered(emptyDraft(review.id), review, { ...noAnswers(), ...said }, []);
}

export function inboxOf(host, ...files) {
  const { workspace } = host.service;
  const reviews = files.map((file) => workspace.open(file));
  return host.service.inbox(reviews).map((chain) => chain.entry());
}
