// Which question the reader is at, and the way to its neighbours.

import { indexBy, memoize } from '../../core/base/collections.ts';
import { isAnswered, type Question, questionsOf } from '../../core/meaning/answers/questions.ts';
import type { Review } from '../../core/schema/types.ts';
import { carriedComments } from './carried.ts';
import { afterRender, goToQuestion, navigateTo, scrollToElement } from './navigation.ts';
import type { Page } from './page.ts';
import { rememberPlace, restorePlace, selectorOf } from './place.ts';

/** Where ids repeat, moving on would otherwise lead back to the first of them for ever. */
export const distinctQuestions = memoize((review: Review) => [
  ...indexBy(questionsOf(review), ({ answerKey }) => answerKey).values(),
]);

/** A question is being read once its top has passed this share of the window's height. */
const READING_LINE = 0.25;

function elementOf(question: Question | undefined): HTMLElement | null {
  return question ? document.querySelector(selectorOf(question.answerKey)) : null;
}

/** On one page a carried comment stands at its passage, wherever the review lists it. */
function questionsAsShown(page: Page): Question[] {
  const questions = distinctQuestions(page.review);
  if (page.position.state.mode === 'steps' || carriedComments(page).hosted.size === 0) return questions;
  const cards = [...document.querySelectorAll<HTMLElement>('[data-home][data-answer]')];
  const places = new Map(cards.map(({ dataset }, index) => [dataset.answer, index]));
  const placeOf = ({ answerKey }: Question) => places.get(answerKey) ?? cards.length;
  return questions.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function isInSight(element: Element | null): boolean {
  const box = element?.getBoundingClientRect();
  const top = document.querySelector('.bar')?.getBoundingClientRect().bottom ?? 0;
  return !!box && box.bottom > top && box.top < innerHeight;
}

/** The selected question while it is in sight, and else the one that was scrolled to. Undefined above the first. */
export function currentQuestion(page: Page): Question | undefined {
  const { mode, side, question: answerKey } = page.position.state;
  const selected = distinctQuestions(page.review).find((question) => question.answerKey === answerKey);
  if (mode === 'steps' || side || isInSight(elementOf(selected))) return selected;

  const questions = questionsAsShown(page);
  // By halving, since measuring each card of a long review would lay them all out.
  let [passed, ahead] = [0, questions.length];
  while (passed < ahead) {
    const middle = (passed + ahead) >> 1;
    const top = elementOf(questions[middle])?.getBoundingClientRect().top ?? Number.POSITIVE_INFINITY;
    if (top <= innerHeight * READING_LINE) passed = middle + 1;
    else ahead = middle;
  }
  return scrollY > 0 ? questions[passed - 1] : undefined;
}

/** The focus moves at once where it can, so that the very next key answers this question and not the one before. */
export function jumpToQuestion(page: Page, question: Question): void {
  goToQuestion(page, question);
  const element = page.position.state.mode === 'page' ? elementOf(question) : null;
  element?.scrollIntoView({ block: 'start' });
  element?.focus({ preventScroll: true });
}

export function goToOverview(page: Page): void {
  navigateTo(page, { question: undefined, item: undefined });
}

/** The overview comes before the first question, and Finish after the last. */
export function goToNeighbour(page: Page, step: 1 | -1): void {
  const questions = questionsAsShown(page);
  const current = currentQuestion(page);
  const at = page.position.state.side === 'finish' ? questions.length : current ? questions.indexOf(current) : -1;
  const next = questions[at + step];
  if (next) jumpToQuestion(page, next);
  else if (step < 0) goToOverview(page);
  else if (at < questions.length) navigateTo(page, { side: 'finish' });
}

/** Goes to the next unanswered question, or to "Finish" if there is none. */
export function goToNextOpen(page: Page): void {
  const { position, form } = page;
  const questions = questionsAsShown(page);
  const start = questions.findIndex(({ answerKey }) => answerKey === position.state.question) + 1;
  const inOrder = [...questions.slice(start), ...questions.slice(0, start)];
  const next = inOrder.find((question) => !isAnswered(question, form.state.valid));
  if (next) goToQuestion(page, next);
  else navigateTo(page, { side: 'finish' });
}

/** Leaves Finish or the like, or changes the mode, and shows what was being read. */
export function resumeReading(page: Page, mode = page.position.state.mode): void {
  const { position } = page;
  rememberPlace(page);
  const question = mode === position.state.mode ? undefined : currentQuestion(page);
  if (mode !== position.state.mode) position.set({ mode, question: question?.answerKey });
  position.set({ side: undefined });

  if (question && mode === 'steps') goToQuestion(page, question);
  else if (question) scrollToElement(selectorOf(question.answerKey), 'start');
  else {
    const { scroll, place } = position.state;
    afterRender(() => {
      const landmark = restorePlace(scroll, place) ?? document.querySelector<HTMLElement>('[data-first]');
      landmark?.focus({ preventScroll: true });
    });
  }
}
