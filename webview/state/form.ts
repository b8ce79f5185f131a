import { sameJson } from '../../core/base/collections.ts';
import { withLinesFollowed } from '../../core/features/form/line-comments.ts';
import { withDecisionRenewed, withFollowingMarks } from '../../core/features/form/plan-answers.ts';
import { sendable } from '../../core/features/form/sendable.ts';
import { StoredDraftMirror } from '../../core/features/form/stored-draft-mirror.ts';
import type { ReviewView } from '../../core/features/view/view.ts';
import { type AnswerKey, withoutAnswer } from '../../core/meaning/answers/answer-keys.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { asAddedItem, confirmedAnswers } from '../../core/meaning/answers/confirm.ts';
import {
  answered,
  confirmed,
  currentDraft,
  type Draft,
  emptyDraft,
  type StaleAnswer,
  staleAnswers,
} from '../../core/meaning/answers/draft.ts';
import { applyChange, changeBetween } from '../../core/meaning/answers/draft-change.ts';
import type { DraftOffer } from '../../core/meaning/answers/draft-offer.ts';
import { followQuestions } from '../../core/meaning/answers/follow.ts';
import { withFollowedNote } from '../../core/meaning/answers/passages.ts';
import type { KeptChange } from '../../core/meaning/change.ts';
import type { CommandState, SendOutcome, StoredMessage } from '../../core/messages.ts';
import type { Review } from '../../core/schema/types.ts';
import type { PageHost } from '../host.ts';
import { KeyedStore, Store } from './store.ts';

export interface FormState {
  draft: Draft;
  stale: ReadonlyMap<AnswerKey, StaleAnswer>;
  /** The answers that count: all but the stale ones. */
  valid: Answers;
  /** The draft before the last removal or import. The next change clears it. */
  undo?: { notice: string; draft: Draft };
  /** Answers from elsewhere that the reviewer has neither taken nor turned down. */
  offers: readonly DraftOffer[];
  /** Why the draft could not be stored. */
  keepFailure?: string;
  /** Until the outcome is known: the draft as it stood when the button was pressed, and what that made of it. */
  sending?: { pressed: Draft; sent: Draft };
  outcome?: SendOutcome;
  /** Only a served page has a command behind it. */
  command?: CommandState;
  /** In the editor: whether the command that waited for the answers has stopped without them. */
  isAbandoned?: boolean;
  /** Whether that was because its question was answered in the agent's terminal. */
  isWithdrawn?: boolean;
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
  /** The draft's answers by their kind, and its notes by their item. A key in a note reaches only its own card. */
  readonly drafted = new KeyedStore(this.state.draft.answers);
  readonly notes = new KeyedStore<Partial<Answers['notes']>>(this.state.draft.answers.notes);
  private readonly stored: StoredDraftMirror;
  private change?: KeptChange;

  constructor(
    private readonly host: PageHost,
    private readonly uri: string,
    private review: Review,
  ) {
    super({ ...stateOf(emptyDraft(review.id), review), offers: [] });
    this.stored = new StoredDraftMirror((change) => host.post({ type: 'draft', uri, change }));
    this.subscribe(() => {
      const { answers } = this.state.draft;
      this.cardState.set(cardStateOf(this.state));
      this.drafted.set(answers);
      this.notes.set(answers.notes);
    });
  }

  /** The review, its feedback or the stored draft has changed. */
  follow(review: Review, { feedback: onDisk, change }: ReviewView, stored?: StoredMessage): void {
    this.review = review;
    this.change = change && 'fault' in change ? undefined : change;
    if (stored) this.stored.receive(stored);
    // While sending, the feedback that arrives is the form's own, and must not replace it.
    const current = this.state.sending ? this.stored.draft : currentDraft(review.id, this.stored.draft, onDisk);
    // One that is not stored is made anew for each view, and would redraw every control at each key in the editor.
    const isMadeAgain = current !== this.stored.draft && sameJson(current, this.state.draft);
    const draft = current && !isMadeAgain ? current : this.state.draft;
    const undo = draft === this.state.draft ? this.state.undo : undefined;
    this.set({ ...stateOf(draft, review), undo, offers: stored?.offers ?? this.state.offers });
    const followed = withDecisionRenewed(this.followed(draft), review);
    if (followed !== draft) this.keep(followed);
  }

  /** The host has dealt with this many changes. */
  kept(changes: number, failure: string | undefined): void {
    this.stored.acknowledge(changes);
    this.set({ keepFailure: failure });
  }

  /** Typing keeps a stale answer stale. Only a change that `confirms` its key ties it to the present wording. */
  edit(change: (answers: Answers) => Answers, ...confirms: AnswerKey[]): void {
    const { draft } = this.state;
    const { answers, given } = withFollowingMarks(this.review, draft.answers, change(draft.answers));
    this.keep(answered(draft, this.review, answers, [...confirms, ...given]));
  }

  remove(notice: string, change: (answers: Answers) => Answers): void {
    const { draft } = this.state;
    this.edit(change);
    this.set({ undo: { notice, draft } });
  }

  discard(notice: string, answerKey: AnswerKey): void {
    this.remove(notice, (answers) =>
      withFollowedNote(this.review, withoutAnswer(this.review, answers, answerKey), answerKey),
    );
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
    this.replace('The form now shows the imported answers.', {
      ...draft,
      basedOn: this.state.draft.basedOn,
      unsent: true,
    });
  }

  /** Shows the answers of a feedback file in place of the form's own. */
  showSent(name: string, draft: Draft): void {
    this.replace(`The form now shows the answers in ${name}.`, draft);
  }

  answerOffer({ id, from, draft: offered }: DraftOffer, isTaken: boolean): void {
    const { draft, offers } = this.state;
    const offersSeen = { ...draft.offersSeen, [id]: isTaken };
    const taken = { ...offered, basedOn: draft.basedOn, offersSeen, unsent: true };
    if (isTaken) this.replace(`The form now shows the answers from ${from}.`, taken);
    else this.keep({ ...draft, offersSeen });
    this.set({ offers: offers.filter((offer) => offer.id !== id) });
  }

  /** What `sent` has beyond the draft, such as a decision, enters the form only once it is written. */
  send(asPage?: boolean, sent = this.state.draft): void {
    this.set({ sending: { pressed: this.state.draft, sent }, outcome: undefined });
    this.host.post({ type: 'send', uri: this.uri, draft: sendable(sent, this.review), asPage });
  }

  received(outcome: SendOutcome): void {
    const { draft, sending, stale } = this.state;
    if (typeof outcome === 'object' && 'sent' in outcome) {
      const hasAdded = sending && sending.sent !== sending.pressed;
      const now = hasAdded ? applyChange(sending.sent, changeBetween(sending.pressed, draft)) : draft;
      const unsent = !sameJson(now.answers, sending?.sent.answers) || stale.size > 0;
      this.keep({ ...now, basedOn: outcome.sent.hash, unsent });
    }
    this.set({ sending: undefined, outcome });
  }

  private followed(draft: Draft): Draft {
    const { review, change } = this;
    return followQuestions(change ? withLinesFollowed(draft, review, change) : draft, review);
  }

  private replace(notice: string, draft: Draft): void {
    const before = this.state.draft;
    const offersSeen = { ...before.offersSeen, ...draft.offersSeen };
    this.keep({ ...this.followed(draft), offersSeen });
    this.set({ undo: { notice, draft: before } });
  }

  private keep(draft: Draft): void {
    const before = this.state.draft;
    this.set({ ...stateOf(draft, this.review), undo: undefined, outcome: undefined });
    this.stored.edit(before, draft);
  }
}
