import type { ToPage } from '../../core/messages.ts';
import type { PageHost } from '../host.ts';
import { START } from '../position.ts';
import { Form } from './form.ts';
import type { Page } from './page.ts';
import { followRenames } from './renames.ts';
import { reveal } from './reveal.ts';
import { Store } from './store.ts';

type ViewMessage = Extract<ToPage, { type: 'view' }>;

/** A review, a file that has not been readable yet, or the reason why there is nothing to show. */
interface Showing {
  page?: Page;
  broken?: ViewMessage;
  missing?: string;
}

/** Takes in the host's messages. The panel follows the editor, and each review keeps its answers and position. */
export class Pages extends Store<Showing> {
  private readonly known = new Map<string, Page>();

  constructor(private readonly host: PageHost) {
    super({});
  }

  receive(message: ToPage): void {
    if (message.type === 'missing') this.show({ missing: message.message });
    else if (message.type === 'view') this.showView(message);
    else {
      const page = this.known.get(message.uri);
      if (page && message.type === 'reveal') reveal(page, message.pointer);
      if (message.type === 'outcome') page?.form.received(message.outcome);
      if (message.type === 'command') page?.form.set({ command: message.state });
      if (message.type === 'abandoned') {
        page?.form.set({ isAbandoned: message.isAbandoned, isWithdrawn: message.isWithdrawn });
      }
      if (message.type === 'imported') page?.form.adopt(message.draft);
      if (message.type === 'draftKept') page?.form.kept(message.changes, message.failure);
      if (message.type === 'stored') page?.form.follow(page.review, page.lastGoodView, message.stored);
    }
  }

  private showView(message: ViewMessage): void {
    const { uri, view, stored } = message;
    const { review } = view;
    const before = this.known.get(uri);
    let page: Page;
    if (before) {
      page = review ? { ...before, view, review, lastGoodView: view } : { ...before, view };
      if (review) page.form.follow(review, view, stored);
      if (review) followRenames(page.position, before.review, review);
    } else if (review) {
      const form = new Form(this.host, uri, review);
      form.follow(review, view, stored);
      const position = new Store({ ...START, ...this.host.loadPosition(uri) });
      page = { host: this.host, uri, view, lastGoodView: view, review, form, position };
    } else {
      // Saving a position also saves the file's address, which a reload needs.
      this.host.savePosition(uri, { ...START, ...this.host.loadPosition(uri) });
      this.show({ broken: message });
      return;
    }
    this.known.set(uri, page);
    this.show({ page });
  }

  private show({ page, broken, missing }: Showing): void {
    this.set({ page, broken, missing });
  }
}
