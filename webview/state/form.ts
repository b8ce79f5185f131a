import { type AnswerKey, withoutAnswer } from '../../core/meaning/answers/answer-keys.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { asAddedItem, confirmedAnswers } from '../../core/meaning/answers/confirm.ts';
import {
  answered,
  confirmed,
  currentDraft,
  type Draft,
  type OnDisk,
  type StaleAnswer,
  staleAnswers,
} from '../../core/meaning/answers/draft.ts';
import type { SendOutcome } from '../../core/messages.ts';
import type { Review } from '../../core/schema/types.ts';
import type { PageHost } from '../host.ts';
import { Store } from './store.ts';

export interface FormState {
  draft: Draft;
  stale: ReadonlyMap<AnswerKey, StaleAnswer>;
  /** The answers that count: all but the stale ones. */
  valid: Answers;
  /** The draft before the last removal or import. The next change clears it. */
  undo?: { notice: string; draft: Draft };
  /** Why the draft could not be stored. */
  keepFailure?: string;
  /** The draft as it stood when "Send" was pressed, until the outcome is known. */
  sending?: Draft;
  outcome?: SendOutcome;
}

/** What every card watches. Notes are left out, so that typing one does not re-render every card. */
export type CardState = Omit<Answers, 'notes'> & Pick<FormState, 'stale'>;

const NONE_STALE: FormState['stale'] = new Map();

/** Requests and pictures come from the draft, so that stale ones stay visible. */
function cardStateOf({ valid: { notes: _, ...valid }, draft: { answers }, stale }: FormState): CardState {
  return { ...valid, requests: answers.requests, pictures: answers.pictures, stale };
}

function stateOf(draft: Draft, review: Review) {
  const stale = staleAnswers(draft, review);
  return {
    draft,
    stale: stale.length > 0 ? new Map(stale.map((answer) => [answer.answerKey, answer])) : NONE_STALE,
    valid: stale.length > 0 ? confirmed(draft, review).answers : draft.answers,
  };
}

/** The answers to one review. Every change goes to the host at once. */
export class Form extends Store<FormState> {
  readonly cardState = new Store(cardStateOf(this.state));
  private keptPictures?: Answers['pictures'];

  constructor(
    private readonly host: PageHost,
    private readonly uri: string,
    private review: Review,
    draft: Draft,
  ) {
    super(stateOf(draft, review));
    this.subscribe(() => this.cardState.set(cardStateOf(this.state)));
  }

  /** The review or its feedback has changed. */
  follow(review: Review, onDisk: OnDisk | undefined, stored = this.state.draft): void {
    this.review = review;
    const draft = this.state.sending ? this.state.draft : currentDraft(review.id, stored, onDisk);
    this.set({ ...stateOf(draft, review), undo: draft === this.state.draft ? this.state.undo : undefined });
  }

  /** Typing keeps a stale answer stale. Only a change that `confirms` its key ties it to the present wording. */
  edit(change: (answers: Answers) => Answers, confirms?: AnswerKey): void {
    const { draft } = this.state;
    this.keep(answered(draft, this.review, change(draft.answers), confirms ? [confirms] : []));
  }

  remove(notice: string, change: (answers: Answers) => Answers): void {
    const { draft } = this.state;
    this.edit(change);
    this.set({ undo: { notice, draft } });
  }

  discard(notice: string, answerKey: AnswerKey): void {
    this.remove(notice, (answers) => withoutAnswer(this.review, answers, answerKey));
  }

  undo(): void {
    if (this.state.undo) this.keep({ ...this.state.undo.draft, unsent: true });
  }

  confirm(stale: StaleAnswer): void {
    this.edit((answers) => confirmedAnswers(this.review, answers, stale), stale.answerKey);
  }

  keepAsOwnItem(stale: StaleAnswer): void {
    this.edit((answers) => withoutAnswer(this.review, asAddedItem(this.review, answers, stale), stale.answerKey));
  }

  /** Takes in the answers of an imported page. */
  adopt(draft: Draft): void {
    const before = this.state.draft;
    this.keep({ ...draft, basedOn: before.basedOn, unsent: true });
    this.set({ undo: { notice: 'The form now shows the imported answers.', draft: before } });
  }

  send(asPage?: boolean): void {
    const { draft } = this.state;
    this.set({ sending: draft, outcome: undefined });
    this.host.post({ type: 'send', uri: this.uri, draft: confirmed(draft, this.review), asPage });
  }

  received(outcome: SendOutcome): void {
    const { draft, sending, stale } = this.state;
    if (typeof outcome === 'object' && 'sent' in outcome) {
      this.keep({ ...draft, basedOn: outcome.sent.hash, unsent: draft !== sending || stale.size > 0 });
    }
    this.set({ sending: undefined, outcome });
  }

  private keep(draft: Draft): void {
    const { pictures } = draft.answers;
    const samePictures = pictures.length > 0 && pictures === this.keptPictures;
    this.keptPictures = pictures;
    const posted = samePictures ? { ...draft, answers: { ...draft.answers, pictures: [] } } : draft;
    this.host.post({ type: 'draft', uri: this.uri, draft: posted, samePictures });
    this.set({ ...stateOf(draft, this.review), undo: undefined, outcome: undefined });
  }
}
