import { Failure } from '../../core/base/failure.ts';
import type { RefCode } from '../../core/features/view/code-excerpt.ts';
import type { Draft } from '../../core/meaning/answers/draft.ts';
import { applyChange } from '../../core/meaning/answers/draft-change.ts';
import type { CommandState, FromPage, SendOutcome, ServedEvent, StoredMessage, ToPage } from '../../core/messages.ts';
import type { PageHost } from '../host.ts';
import { mermaidLoader, runLinkedScript } from '../mermaid-script.ts';
import { call, TAB, Unreachable } from './calls.ts';
import { Outbox } from './outbox.ts';

const uri = 'page';
/** Before this tab looks for the command again, in milliseconds. */
const PAUSE = 500;
const NOT_RUNNING = 'The command that showed this review is not running.';
const NEVER_SHOWN = 'The command has stopped before it could show the review.';
const AFTER_MISSED_SEND = {
  stopped: `${NOT_RUNNING} Run it again, and then send.`,
  waiting: 'The command is running again, so you can send now.',
};

/** Does for the page what the extension does for the panel, by calls to the command that serves it. */
export class ServedHost implements PageHost {
  readonly can = { showSource: false, openCode: false, openDiff: false, openLatestRound: false, writeFeedback: true };
  readonly loadMermaid = mermaidLoader(runLinkedScript);
  private readonly outbox = new Outbox();
  private receive: (message: ToPage) => void = () => {};
  private events?: EventSource;
  private state: CommandState = 'waiting';
  /** Whether the form is showing that its Send found no command. */
  private hasMissedSend = false;
  private hasShown = false;
  /** Calls go one at a time, so a draft that is loaded has exactly the changes that were stored before it. */
  private queue = this.outbox.adoptLeftovers();
  private readonly queued = new Set<() => Promise<void>>();

  constructor() {
    addEventListener('focus', () => this.state === 'waiting' && this.events && this.inTurn(this.showDraft));
    addEventListener('beforeunload', (event) => this.outbox.isAtRisk && event.preventDefault());
  }

  listen(receive: (message: ToPage) => void): void {
    this.receive = receive;
  }

  post(message: FromPage): void {
    if (message.type === 'ready') this.connect();
    else if (message.type === 'send') this.inTurn(() => this.send(message.draft));
    else if (message.type === 'draft') {
      this.hasMissedSend = false;
      this.outbox.add(message.change);
      if (this.state === 'waiting') this.inTurn(this.store);
    }
  }

  readCode(_uri: string, ref: string): Promise<RefCode> {
    return call('readCode', { ref }).catch((thrown) => ({
      reason: thrown instanceof Failure ? thrown.message : `${NOT_RUNNING} Code can be read only while it does.`,
    }));
  }

  loadPosition() {
    return history.state ?? undefined;
  }

  savePosition(_uri: string, position: object): void {
    history.replaceState(position, '');
  }

  private connect(): void {
    const events = new EventSource(`events?tab=${TAB}`);
    this.events = events;
    events.onopen = () => {
      this.setState('waiting');
      this.inTurn(this.showView);
    };
    events.onerror = () => {
      this.setState('stopped');
      // The browser tries again by itself, unless it was refused.
      if (events.readyState === EventSource.CLOSED) setTimeout(() => this.connect(), PAUSE);
    };
    events.onmessage = ({ data }: MessageEvent<ServedEvent>) => {
      if (data === 'view' || data === 'draft') this.inTurn(data === 'view' ? this.showView : this.showDraft);
      else this.inTurn(() => this.leave(data));
    };
  }

  /** The command stays until this tab has stored its last change and hung up. */
  private async leave(state: Exclude<CommandState, 'waiting'>): Promise<void> {
    try {
      await this.store();
    } finally {
      this.events?.close();
      this.setState(state);
      if (state === 'stopped') setTimeout(() => this.connect(), PAUSE);
    }
  }

  private setState(state: CommandState): void {
    if (this.hasMissedSend && state !== this.state && (state === 'waiting' || state === 'stopped')) {
      this.receive({ type: 'outcome', uri, outcome: { reasons: [AFTER_MISSED_SEND[state]] } });
    }
    this.state = state;
    this.receive({ type: 'command', uri, state });
    if (state !== 'waiting' && !this.hasShown) this.receive({ type: 'missing', message: NEVER_SHOWN });
  }

  /** The same work waits only once. What finds the command gone is made up for when it is back. */
  private inTurn(work: () => Promise<void>): void {
    if (this.queued.has(work)) return;
    this.queued.add(work);
    this.queue = this.queue
      .then(() => {
        this.queued.delete(work);
        return work();
      })
      .catch((thrown) => {
        if (thrown instanceof Failure) this.receive({ type: 'missing', message: thrown.message });
        else if (!(thrown instanceof Unreachable)) reportError(thrown);
      });
  }

  private readonly store = async (): Promise<void> => {
    const changes = [...this.outbox.changes];
    if (changes.length === 0) return;
    let failure: string | undefined;
    try {
      await call('keepDraft', { changes });
      this.outbox.acknowledge(changes.length);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      failure = thrown.message;
    }
    this.receive({ type: 'draftKept', uri, changes: Math.max(0, this.outbox.stored), failure });
  };

  private async loadDraft(): Promise<StoredMessage> {
    await this.store();
    const { draft, offers } = await call('loadDraft', {});
    const { changes, stored } = this.outbox;
    // The form lays its own unstored changes over the draft, but knows nothing of a closed tab's.
    const leftovers = changes.slice(0, Math.max(0, -stored));
    return { draft: leftovers.reduce(applyChange, draft), offers, changes: Math.max(0, stored) };
  }

  private readonly showView = async (): Promise<void> => {
    const view = await call('view', {});
    document.title = view.review?.title || document.title;
    this.receive({ type: 'view', uri, view, stored: view.review && (await this.loadDraft()) });
    this.hasShown = true;
    // A form that is new has not heard of the command.
    this.setState(this.state);
  };

  private readonly showDraft = async (): Promise<void> => {
    this.receive({ type: 'stored', uri, stored: await this.loadDraft() });
  };

  private async send(draft: Draft): Promise<void> {
    this.hasMissedSend = false;
    const outcome = await this.deliver(draft).catch((thrown) => {
      if (thrown instanceof Failure) return { reasons: thrown.reasons };
      this.hasMissedSend = true;
      return { reasons: [AFTER_MISSED_SEND.stopped] };
    });
    this.receive({ type: 'outcome', uri, outcome });
  }

  private async deliver(draft: Draft): Promise<SendOutcome> {
    let reply = await call('send', { draft });
    while ('question' in reply) {
      if (!confirm(reply.question)) return 'cancelled';
      reply = await call('send', { draft, consent: reply.consent });
    }
    return reply;
  }
}
