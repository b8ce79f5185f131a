import { hashOf } from '../../core/base/text/hash.ts';
import { answersInFile, toAnswersFile } from '../../core/features/page/answers-file.ts';
import type { AnswersFile } from '../../core/features/page/answers-file-schema.ts';
import type { Origin } from '../../core/features/page/export.ts';
import { withLine } from '../../core/features/page/lines.ts';
import type { RefCode } from '../../core/features/view/code-excerpt.ts';
import type { ReviewView } from '../../core/features/view/view.ts';
import { answered, type Draft, emptyDraft } from '../../core/meaning/answers/draft.ts';
import { recordOf } from '../../core/meaning/answers/recorded-wording.ts';
import { feedbackText, toFeedback } from '../../core/meaning/answers/to-feedback.ts';
import { withWordingLine } from '../../core/meaning/answers/wording-line.ts';
import type { RoundView } from '../../core/meaning/chains/round.ts';
import type { FromPage, StoredMessage, ToPage } from '../../core/messages.ts';
import type { Review } from '../../core/schema/types.ts';
import type { PageHost } from '../host.ts';
import { mermaidLoader, runPackedScript } from '../mermaid-script.ts';
import { DraftStorage } from './storage.ts';

interface Contents {
  review: Review;
  origin: Origin;
  answersFile: AnswersFile | null;
  earlier: RoundView[];
  plan?: ReviewView['plan'];
  change?: ReviewView['change'];
  /** By ref. Only a page that was exported with its code has any. */
  code?: ReadonlyMap<string, RefCode>;
  /** The page's own text, from which the answered page is made. */
  html: string;
}

const uri = 'page';

/** Does in the browser what the extension does for the panel: keeps the draft, and hands over the feedback. */
export class OfflineHost implements PageHost {
  readonly can = { showSource: false, openCode: false, openDiff: false, openLatestRound: false, writeFeedback: false };
  readonly loadMermaid = mermaidLoader(runPackedScript);
  readonly readCode: PageHost['readCode'];
  private readonly storage: DraftStorage;
  private receive: (message: ToPage) => void = () => {};
  private isAtRisk = false;
  private changes = 0;

  constructor(private readonly contents: Contents) {
    this.storage = new DraftStorage(contents.review, contents.origin);
    const { code } = contents;
    this.readCode = code && (async (_uri, ref) => code.get(ref) ?? { reason: 'This page does not hold that code.' });
    // The same page in another tab: both show the latest answers, so neither writes over the other's.
    addEventListener(
      'storage',
      ({ key }) => this.storage.isOwn(key) && this.receive({ type: 'stored', uri, stored: this.stored() }),
    );
    addEventListener('beforeunload', (event) => this.isAtRisk && event.preventDefault());
  }

  listen(receive: (message: ToPage) => void): void {
    this.receive = receive;
  }

  post(message: FromPage): void {
    if (message.type === 'ready') {
      this.showView();
      this.receive({ type: 'draftKept', uri, changes: this.changes, failure: this.storage.probe() });
    } else if (message.type === 'draft') {
      const failure = this.storage.save(message.change);
      this.changes += 1;
      this.isAtRisk = failure !== undefined && message.change.sentHash === undefined;
      this.receive({ type: 'draftKept', uri, changes: this.changes, failure });
    } else if (message.type === 'send') {
      this.download(message.draft, !!message.asPage);
    }
  }

  loadPosition() {
    return history.state ?? undefined;
  }

  savePosition(_uri: string, position: object): void {
    history.replaceState(position, '');
  }

  private showView(): void {
    const { review, earlier, plan, change } = this.contents;
    const view = {
      name: review.id,
      review,
      earlier,
      plan,
      change,
      later: [],
      faults: [],
      blockers: [],
      unreadable: [],
      feedback: this.embeddedFeedback(),
    };
    this.receive({ type: 'view', uri, view, stored: this.stored() });
  }

  private stored(): StoredMessage {
    return { ...this.storage.load(), changes: this.changes };
  }

  private embeddedFeedback(): ReviewView['feedback'] {
    const { review, answersFile } = this.contents;
    if (!answersFile) return undefined;
    const basedOn = hashOf(JSON.stringify(answersFile));
    const answers = answersInFile(review, answersFile);
    const draft = {
      ...answered(emptyDraft(review.id), review, answers, []),
      basedOn,
      unsent: false,
    };
    return {
      name: 'this page',
      value: { ...toFeedback(review, answers, { at: Date.now(), via: 'page' }), respondedAt: answersFile.exportedAt },
      draft,
      hashes: [basedOn],
      hasErrors: false,
      competing: [],
    };
  }

  private download(draft: Draft, asPage: boolean): void {
    const { answers } = draft;
    const { review, html } = this.contents;
    const at = Date.now();
    const answersFile = toAnswersFile(answers, at);
    const [name, text] = asPage
      ? [`${review.id}.answered.html`, withLine(html, 'SEED', answersFile)]
      : [
          `${review.id}.feedback.json`,
          withWordingLine(feedbackText(toFeedback(review, answers, { at, via: 'page' })), recordOf(draft)),
        ];
    const href = URL.createObjectURL(new Blob([text], { type: asPage ? 'text/html' : 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    this.receive({
      type: 'outcome',
      uri,
      outcome: { sent: { name, path: name, hash: hashOf(JSON.stringify(answersFile)) } },
    });
  }
}
