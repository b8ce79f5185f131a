import { attempt, listingOf, Service } from '../../../core/index.ts';
import { noAnswers } from '../../../core/meaning/answers/answers.ts';
import { answered, emptyDraft } from '../../../core/meaning/answers/draft.ts';
import { freeId, withJudgement } from '../../../core/meaning/answers/edits.ts';
import { Form } from '../../../webview/state/form.ts';

export const REVIEW = 'a.review.json';
export const FEEDBACK = 'a.feedback.json';
export const ASSETS = { script: '', styles: '' };

/** A draft with these answers, given to the review as it is. */
export function draftOn(review, said) {
  return answered(emptyDraft(review.id), review, { ...noAnswers(), ...said }, []);
}

export function inboxOf(host, ...files) {
  const { workspace } = host.service;
  const reviews = files.map((file) => listingOf(workspace.open(file)));
  const service = new Service(workspace);
  return service.families(reviews).flatMap((family) => service.inbox(family).chains);
}

/** The page's own form, on the service, as the panel joins them. It hears of others' changes only at `refresh`. */
export class Window {
  #changes = 0;

  constructor(host, file = REVIEW) {
    this.host = host;
    this.open(file);
  }

  open(file) {
    this.file = file;
    this.#changes = 0;
    const { review } = this.host.service.view(file).view;
    this.form = new Form({ post: (message) => this.#receive(message) }, file, review);
    this.refresh();
  }

  refresh({ draft = true } = {}) {
    const { view } = this.host.service.view(this.file);
    const stored = draft ? { ...this.host.service.loadDraft(this.file), changes: this.#changes } : undefined;
    this.view = view;
    this.form.follow(view.review, view, stored);
  }

  get answers() {
    return this.form.state.draft.answers;
  }

  get stale() {
    return [...this.form.state.stale.keys()];
  }

  give(id, verdict) {
    this.form.edit((answers) => withJudgement(answers, `item:${id}`, { verdict }), `item:${id}`);
  }

  note(id, note) {
    this.form.edit((answers) => withJudgement(answers, `item:${id}`, { note }));
  }

  add(title) {
    const id = freeId(this.view.review, this.answers, 'added');
    this.form.edit((answers) => ({ ...answers, added: [...answers.added, { id, title }] }));
  }

  /** `consent` answers the question about feedback that is in the way. By default it is replaced. */
  send(consent = ({ hash }) => ({ replace: hash })) {
    this.consent = consent;
    this.form.send();
    this.refresh();
    return this.result;
  }

  #receive({ type, change, draft }) {
    if (type === 'draft') {
      this.#changes += 1;
      this.host.service.keepDraft(this.file, [JSON.parse(JSON.stringify(change))]);
      return;
    }
    this.host.time += 1000;
    this.result = attempt(() => {
      const first = this.host.service.send(this.file, draft);
      const consent = first.kind === 'exists' && this.consent(first);
      return consent ? this.host.service.send(this.file, draft, consent) : first;
    });
    this.form.received(this.result.kind === 'sent' ? { sent: { hash: this.result.basedOn } } : 'cancelled');
  }
}
