import * as vscode from 'vscode';
import type { Draft, Position } from '../../core/index.ts';
import { Failure } from '../../core/index.ts';
import type { FromPage, Requests, SendOutcome, ToPanel, ViewResult } from '../../core/messages.ts';
import type { Diffs } from '../changes/diffs.ts';
import { announceFailure, telling } from '../failure.ts';
import { isReviewJson } from '../language.ts';
import { log } from '../log.ts';
import { pathOf } from '../notify.ts';
import { lineIn, PlanLink, type PlanServices } from '../plans/plan-link.ts';
import { onCursorMoved } from './cursor.ts';
import { pageHtml } from './html.ts';
import { isFromPage } from './message.ts';
import { openRef } from './open-ref.ts';
import { sendFeedback } from './send.ts';
import { awayFrom, showAt, showSource } from './source.ts';

export interface Services extends PlanServices {
  /** The folder with the page's script and styles. */
  assets: vscode.Uri;
  diffs: Diffs;
}

const reasonOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));

/** One open preview. It follows the active review, and relays between the page, the server and the drafts. */
export class Panel {
  readonly plan: PlanLink;
  /** The reviews that this page has been shown. Its messages may name no other file. */
  private readonly shown = new Map<string, { latest: string }>();
  private readonly subscriptions: vscode.Disposable[];
  /** The review on the page, once its stored draft has gone there too. */
  private current?: string;
  /** By review, how many changes this page has made to its draft. */
  private changes = new Map<string, number>();
  private isDraftOld = false;
  private lastSent = '';
  private longTextsOnPage = new Set<string>();
  private isReady = false;
  /** Imported answers that wait for their review to be on the page. */
  private imported?: { uri: string; draft: Draft };
  private updates: Promise<void> = Promise.resolve();
  private isUpdateWaiting = false;
  private isDisposed = false;
  /** True while the page itself is moving the editor's cursor, which must not come back to it. */
  private isShowingSource = false;
  /** Where the page put the cursor last. That move is reported only after it is over. */
  private placedCursor: Position | undefined;

  constructor(
    readonly panel: vscode.WebviewPanel,
    /** The review or feedback file that the panel was last pointed at. */
    public followed: string,
    private readonly services: Services,
  ) {
    panel.webview.options = { enableScripts: true, localResourceRoots: [services.assets] };
    panel.webview.html = pageHtml((name) =>
      String(panel.webview.asWebviewUri(vscode.Uri.joinPath(services.assets, name))),
    );
    this.plan = new PlanLink(services, (uri) => this.follow(uri));
    this.subscriptions = [
      this.plan,
      panel.webview.onDidReceiveMessage((message) => {
        if (isFromPage(message)) this.receive(message).catch((failure) => log.error(failure));
        else log.warn('The preview sent a message that is not valid. It is ignored.');
      }),
      services.server.onChange(() => this.update()),
      services.drafts.onStored((uri) => this.postKept(uri)),
      services.waiting.onChange((change) => this.post({ type: 'abandoned', ...change })),
      services.server.onDraftChange(() => this.updateDraft()),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.updateDraft()),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.followEditor(editor?.document)),
      // A plain review.json becomes a review, and opens anew, only after its editor has become the active one.
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document === vscode.window.activeTextEditor?.document) this.followEditor(document);
      }),
      onCursorMoved((uri, position) => this.cursorMoved(uri, position)),
    ];
    panel.onDidDispose(() => {
      this.isDisposed = true;
      for (const subscription of this.subscriptions) subscription.dispose();
    });
  }

  follow(uri: string, imported?: Draft): void {
    this.followed = uri;
    if (imported) this.imported = { uri, draft: imported };
    this.update();
  }

  private followEditor(document: vscode.TextDocument | undefined): void {
    if (!document) return;
    const uri = document.uri.toString();
    if (isReviewJson(document)) this.follow(uri);
    else this.plan.followEditor(uri);
  }

  private updateDraft(): void {
    this.isDraftOld = true;
    this.update();
  }

  /** Updates run one at a time, and those that pile up meanwhile become one. */
  update(): void {
    if (this.isUpdateWaiting || !this.isReady) return;
    this.isUpdateWaiting = true;
    this.updates = this.updates.then(() => {
      this.isUpdateWaiting = false;
      // A server that died answers nothing. The page keeps its view, and the restart brings another update.
      return this.postView().catch((failure) => log.warn(`The preview was not updated: ${reasonOf(failure)}`));
    });
  }

  private async postView(): Promise<void> {
    const { longTextsOnPage, followed } = this;
    const result = await this.requestView({ uri: followed, known: [...longTextsOnPage] });
    // A page that has started anew meanwhile gets an update of its own.
    if (longTextsOnPage !== this.longTextsOnPage || this.isDisposed || followed !== this.followed) return;
    if (!('missing' in result)) this.takeIn(result);
    const state = JSON.stringify(result);
    const isSame = state === this.lastSent;
    if (isSame && !this.imported && !this.isDraftOld) return;
    if ('missing' in result) {
      this.lastSent = state;
      this.current = undefined;
      this.post({ type: 'missing', message: result.missing });
      this.plan.findRound();
      return;
    }
    const { uri, isReadable, latest, packed } = result;
    const needsDraft = isReadable && (uri !== this.current || this.isDraftOld);
    if (needsDraft) this.isDraftOld = false;
    const answers = needsDraft ? await this.services.drafts.load(uri) : undefined;
    const stored = answers && { ...answers, changes: this.changes.get(uri) ?? 0 };
    if (longTextsOnPage !== this.longTextsOnPage) return;
    this.lastSent = state;
    if (isReadable || uri !== this.current) this.current = isReadable ? uri : undefined;
    this.shown.set(uri, { latest });
    for (const id of Object.keys(packed.longTexts)) longTextsOnPage.add(id);
    if (!isSame) this.post({ type: 'packed', uri, packed, stored });
    else if (stored) this.post({ type: 'stored', uri, stored });
    const pointer = !isSame && this.plan.pointerOfTyping();
    if (pointer) this.post({ type: 'reveal', uri, pointer });
    if (isReadable && this.imported?.uri === uri) {
      this.post({ type: 'imported', ...this.imported });
      this.imported = undefined;
    }
  }

  private takeIn(result: ViewResult): void {
    this.plan.update(result);
    const { markdown } = this.plan;
    const name = pathOf(markdown ?? result.uri).split('/');
    const subject = result.isChange ? 'changes' : markdown && name.at(-1);
    this.panel.title = subject ? `Review ${subject}` : `Preview ${name.slice(-2).join('/')}`;
  }

  private requestView(params: Requests['verdict/view'][0]): Promise<ViewResult | { missing: string }> {
    return this.services.server.request('verdict/view', params).catch((thrown) => {
      if (thrown instanceof Failure) return { missing: thrown.message };
      throw thrown;
    });
  }

  private async cursorMoved(uri: string, position: Position): Promise<void> {
    const { current } = this;
    if (!current || (uri !== current && uri !== this.plan.markdown) || this.isShowingSource) return;
    if (position.line === this.placedCursor?.line && position.character === this.placedCursor.character) return;
    this.placedCursor = undefined;
    const pointer =
      uri === current
        ? await this.services.server.request('verdict/pointerAt', { uri, position })
        : this.plan.pointerAt(position.line);
    if (pointer) this.post({ type: 'reveal', uri: current, pointer });
  }

  private async showSource(message: Extract<FromPage, { type: 'showSource' }>): Promise<Position | undefined> {
    const line = lineIn(message.pointer);
    if (line === undefined) return showSource(this.services.server, message, this.panel.viewColumn);
    const place = await this.plan.placeOf(line);
    if (place) await showAt(place.uri, place.range.start, this.panel.viewColumn, message.keepsFocus);
    return place?.range.start;
  }

  private async send(uri: string, draft: Draft): Promise<SendOutcome> {
    const { server, waiting, diffs } = this.services;
    const isReady = (await diffs.typing.allowsSending(uri)) && (await this.plan.saveForSending(uri));
    return isReady ? sendFeedback(server, waiting, uri, draft) : 'cancelled';
  }

  private async receive(message: FromPage): Promise<void> {
    const { server, drafts } = this.services;
    if (message.type === 'ready') {
      this.isReady = true;
      this.current = undefined;
      this.lastSent = '';
      this.changes = new Map();
      this.longTextsOnPage = new Set();
      this.update();
      return;
    }
    const { uri } = message;
    const shown = this.shown.get(uri);
    if (!shown) return;
    switch (message.type) {
      case 'draft': {
        this.changes.set(uri, (this.changes.get(uri) ?? 0) + 1);
        await drafts.save(uri, message.change).catch((failure) => this.postKept(uri, reasonOf(failure)));
        break;
      }
      case 'send': {
        const failed = (failure: unknown): SendOutcome => ({
          reasons: failure instanceof Failure ? failure.reasons : [reasonOf(failure)],
        });
        const outcome = await this.send(uri, message.draft).catch(failed);
        this.post({ type: 'outcome', uri, outcome });
        break;
      }
      case 'showSource':
        this.isShowingSource = true;
        this.placedCursor = await this.showSource(message).finally(() => {
          this.isShowingSource = false;
        });
        break;
      case 'showLatest':
        this.follow(shown.latest);
        break;
      case 'openDiff':
        await this.services.diffs
          .open(uri, message.path, awayFrom(this.panel.viewColumn))
          .catch(telling(announceFailure));
        break;
      case 'readCode': {
        const code = await server
          .request('verdict/readCode', { uri, ref: message.ref })
          .catch((failure) => ({ reason: reasonOf(failure) }));
        this.post({ type: 'code', request: message.request, code });
        break;
      }
      case 'openRef': {
        const { markdown } = this.plan;
        const isMarkdown = !!markdown && !!vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(markdown));
        await openRef(
          server,
          { uri: isMarkdown ? markdown : uri, ref: message.ref, isMarkdown },
          this.panel.viewColumn,
        );
      }
    }
  }

  private postKept(uri: string, failure?: string): void {
    this.post({ type: 'draftKept', uri, changes: this.changes.get(uri) ?? 0, failure });
  }

  private post(message: ToPanel): void {
    if (!this.isDisposed) this.panel.webview.postMessage(message);
  }
}
