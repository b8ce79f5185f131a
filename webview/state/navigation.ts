// Navigation within the page. Each function sets the position, and scrolls once that has rendered.

import { byId } from '../../core/base/collections.ts';
import { type AnswerKey, splitAnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { isAnswered, type Question, questionOn, questionsOf } from '../../core/meaning/answers/questions.ts';
import { diagramsOf } from '../../core/meaning/diagrams/user-flow.ts';
import type { Diagram, DiagramNode } from '../../core/schema/types.ts';
import type { Position, TargetRef } from '../position.ts';
import { refOfComment, refOfProposal } from './diagram-targets.ts';
import type { Page } from './page.ts';

export function afterRender(action: () => void): void {
  requestAnimationFrame(action);
}

function scrollToElement(selector: string, focus = true): void {
  afterRender(() => {
    const element = document.querySelector<HTMLElement>(selector);
    for (let fold = element?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
    element?.scrollIntoView({ block: 'nearest' });
    if (focus) element?.focus({ preventScroll: true });
  });
}

/** Switches to another view of the review, and scrolls to its top. */
export function navigateTo({ position }: Page, change: Partial<Position>): void {
  position.set({ side: undefined, ...change });
  afterRender(() => {
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
  });
}

export function goToQuestion(page: Page, question: Question): void {
  if (page.position.state.mode === 'steps')
    navigateTo(page, { question: question.answerKey, item: question.items[0]?.id });
  else goToAnswer(page, question.answerKey);
}

export function goToAnswer(page: Page, answerKey: AnswerKey): void {
  const { review, position, form } = page;
  const [kind, id] = splitAnswerKey(answerKey);
  const { comments, proposals } = form.state.draft.answers;
  const comment = kind === 'comment' ? byId(comments).get(id) : undefined;
  const proposal = kind === 'proposal' ? byId(proposals).get(id) : undefined;
  const remark = comment ?? proposal;
  const item = kind === 'item' || kind === 'layer' ? id.split('/')[0] : undefined;
  const question = kind === 'choice' ? answerKey : questionOn(review, item ?? '')?.answerKey;
  position.set({ side: undefined, item, question });
  if (remark && remark.diagram !== position.state.diagram) position.set({ diagramTrail: [] });
  if (remark)
    position.set({
      diagram: remark.diagram,
      spot: comment ? refOfComment(comment) : proposal && refOfProposal(proposal),
    });
  if (kind === 'added' && position.state.mode === 'steps') position.set({ side: 'finish' });
  scrollToElement(`[data-home][data-answer="${CSS.escape(answerKey)}"]`);
}

/** Goes to the next unanswered question, or to "Finish" if there is none. */
export function goToNextOpen(page: Page): void {
  const { review, position, form } = page;
  const questions = questionsOf(review);
  const start = questions.findIndex(({ answerKey }) => answerKey === position.state.question) + 1;
  const inOrder = [...questions.slice(start), ...questions.slice(0, start)];
  const next = inOrder.find((question) => !isAnswered(question, form.state.valid));
  if (next) goToQuestion(page, next);
  else navigateTo(page, { side: 'finish' });
}

export function goToDiagram({ position }: Page, diagram: string, spot?: TargetRef): void {
  position.set({ side: undefined, question: undefined, diagram, spot, diagramTrail: [] });
  scrollToElement('.board');
}

export function goToScreen({ position }: Page, screen: string, picking?: string[]): void {
  const trail = [...position.state.trail, { screen }];
  position.set({ side: undefined, question: undefined, allScreens: false, trail, picking });
  scrollToElement('.player');
}

/** The box that stands for an item, in the diagram that is open if that has one. */
export function boxOf({ review, position }: Page, itemId: string): { diagram: Diagram; box: DiagramNode } | undefined {
  const open = position.state.diagram ?? review.focus;
  const places = diagramsOf(review).flatMap((diagram) => {
    const box = diagram.nodes.find(({ step }) => step === itemId);
    return box ? [{ diagram, box }] : [];
  });
  return places.find(({ diagram }) => diagram.id === open) ?? places[0];
}
