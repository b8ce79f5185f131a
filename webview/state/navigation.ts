// Navigation within the page. Each function sets the position, and scrolls once that has rendered.

import { byId } from '../../core/base/collections.ts';
import { type AnswerKey, splitAnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { passageCommentsIn } from '../../core/meaning/answers/passages.ts';
import { subjectIn } from '../../core/meaning/answers/places.ts';
import { type Question, questionOn } from '../../core/meaning/answers/questions.ts';
import { diagramsOf } from '../../core/meaning/diagrams/user-flow.ts';
import type { Diagram, DiagramNode, Step } from '../../core/schema/types.ts';
import type { Position, TargetRef } from '../position.ts';
import { refOfComment, refOfProposal } from './diagram-targets.ts';
import type { Page } from './page.ts';
import { rememberPlace, selectorOf } from './place.ts';
import { sceneAt } from './trail.ts';

let pendingMove = 0;

/** Scrolls or moves the focus once the page is drawn. A later move replaces one that is still waiting. */
export function afterRender(action: () => void): void {
  cancelAnimationFrame(pendingMove);
  pendingMove = requestAnimationFrame(action);
}

/** Opens the folds that an element is in. */
export function unfold(element: Element): void {
  const foldAround = (inner: Element) => inner.parentElement?.closest('details');
  for (let fold = foldAround(element); fold; fold = foldAround(fold)) fold.open = true;
}

export function scrollToElement(selector: string, block: ScrollLogicalPosition = 'nearest'): void {
  afterRender(() => {
    const element = document.querySelector<HTMLElement>(selector);
    if (!element) return;
    unfold(element);
    element.scrollIntoView({ block });
    element.focus({ preventScroll: true });
  });
}

/** Switches to another view of the review, and scrolls to its top. */
export function navigateTo(page: Page, change: Partial<Position>): void {
  rememberPlace(page);
  page.position.set({ side: undefined, ...change });
  afterRender(() => {
    scrollTo(0, 0);
    document.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
  });
}

export function goToQuestion(page: Page, question: Question): void {
  page.position.set({ leftQuestion: undefined });
  if (page.position.state.mode === 'steps')
    navigateTo(page, { question: question.answerKey, item: question.items[0]?.id });
  else goToAnswer(page, question.answerKey);
}

export function goToAnswer(page: Page, answerKey: AnswerKey): void {
  const { review, position, form } = page;
  const [kind, id] = splitAnswerKey(answerKey);
  if (kind === 'added' && goToPassage(page, id)) return;
  const { comments, proposals } = form.state.draft.answers;
  const comment = kind === 'comment' ? byId(comments).get(id) : undefined;
  const proposal = kind === 'proposal' ? byId(proposals).get(id) : undefined;
  const remark = comment ?? proposal;
  const item = kind === 'item' || kind === 'layer' ? id.split('/')[0] : undefined;
  const question = kind === 'choice' ? answerKey : questionOn(review, item ?? '')?.answerKey;
  position.set({ side: undefined, item, question, leftQuestion: undefined });
  if (remark && remark.diagram !== position.state.diagram) position.set({ diagramTrail: [] });
  if (remark)
    position.set({
      diagram: remark.diagram,
      spot: comment ? refOfComment(comment) : proposal && refOfProposal(proposal),
    });
  if (kind === 'added' && position.state.mode === 'steps') position.set({ side: 'finish' });
  scrollToElement(selectorOf(answerKey));
}

/** False if the added item is no comment, or is on something that the review no longer has. */
function goToPassage(page: Page, id: string): boolean {
  const { review, position, form } = page;
  const place = byId(passageCommentsIn(form.state.draft.answers.added)).get(id)?.place;
  const subject = place && subjectIn(review, place.subject);
  if (!subject) return false;
  if (subject.on === 'item') goToAnswer(page, `item:${subject.id}`);
  else if (subject.on === 'screen') goToScreen(page, subject.id);
  else position.set({ side: undefined, question: undefined });
  // A comment is drawn a frame after its text, where it has to find its words first.
  if (place.target) afterRender(() => scrollToElement(selectorOf(`added:${id}`)));
  return true;
}

/** With `from`, the id of an item, the page offers the way back to its question. */
export function goToDiagram({ review, position }: Page, diagram: string, spot?: TargetRef, from?: string): void {
  const leftQuestion = from === undefined ? undefined : questionOn(review, from)?.answerKey;
  position.set({ side: undefined, question: undefined, leftQuestion, diagram, spot, diagramTrail: [] });
  scrollToElement('.board', 'start');
}

export function goToScreen(page: Page, screen: string): void {
  const { position } = page;
  const { trail } = sceneAt(page, position.state.trail, screen);
  position.set({
    side: undefined,
    question: undefined,
    allScreens: false,
    trail,
    cursorScreen: undefined,
    picking: undefined,
  });
  scrollToElement('.player', 'start');
}

/** Offers a step's outcomes on its screen, and the way back to its question. */
export function playStep(page: Page, id: string, { from }: Step): void {
  goToScreen(page, from);
  page.position.set({ picking: [id], leftQuestion: questionOn(page.review, id)?.answerKey });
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
