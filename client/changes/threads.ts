// Draws the comments on lines as the editor's comment threads.

import * as vscode from 'vscode';
import type { LineThread, OwnWords, ThreadEntry } from '../../core/index.ts';
import { sameJson } from '../../core/toolkit.ts';

export interface PlacedThread extends LineThread {
  address: string;
  isReadOnly: boolean;
}

export interface DrawnComment extends vscode.Comment {
  words?: OwnWords;
  thread: vscode.CommentThread;
}

const AUTHORS = { reviewer: { name: 'You' }, agent: { name: 'Agent' } };
const { Editing, Preview } = vscode.CommentMode;
const { Resolved, Unresolved } = vscode.CommentThreadState;

export class Threads implements vscode.Disposable {
  private readonly controller = vscode.comments.createCommentController('verdict', 'Verdict');
  private readonly drawn = new Map<string, { thread: vscode.CommentThread; shown: PlacedThread }>();
  /** By address: how many lines take a comment. */
  private openLines = new Map<string, number>();

  constructor() {
    this.controller.options = { prompt: 'Reply…', placeHolder: 'Your comment for the agent' };
  }

  /** What a thread shows. Undefined for a new one, which the editor has made. */
  shownIn(thread: vscode.CommentThread): PlacedThread | undefined {
    return [...this.drawn.values()].find((one) => one.thread === thread)?.shown;
  }

  private allow(openLines: Map<string, number>): void {
    if (sameJson([...openLines], [...this.openLines])) return;
    this.openLines = openLines;
    // Only a new provider makes the editor ask again.
    this.controller.commentingRangeProvider = {
      provideCommentingRanges: ({ uri }) => {
        const lines = openLines.get(uri.toString());
        return lines ? [new vscode.Range(0, 0, lines - 1, 0)] : [];
      },
    };
  }

  /** Nothing changes at the addresses that are `held`, nor in a thread that is being edited: it would empty a box. */
  draw(threads: readonly PlacedThread[], openLines: Map<string, number>, held: ReadonlySet<string>): void {
    this.allow(new Map([...[...this.openLines].filter(([address]) => held.has(address)), ...openLines]));
    const wanted = new Map(threads.map((shown) => [`${shown.address} ${shown.key}`, shown]));
    for (const [key, { thread }] of this.drawn) {
      if (wanted.has(key) || isEdited(thread) || held.has(thread.uri.toString())) continue;
      thread.dispose();
      this.drawn.delete(key);
    }
    for (const [key, shown] of wanted) {
      const before = this.drawn.get(key);
      if (before && (isEdited(before.thread) || sameJson(before.shown, shown))) continue;
      const thread = before?.thread ?? this.create(shown);
      fill(thread, shown, before?.shown);
      this.drawn.set(key, { thread, shown });
    }
  }

  /** With its comments at once: the editor draws a thread that has none as a new one, with an open box. */
  private create(shown: PlacedThread): vscode.CommentThread {
    const address = vscode.Uri.parse(shown.address);
    return this.controller.createCommentThread(address, rangeOf(shown) as vscode.Range, shown.entries.map(commentOf));
  }

  setEditing(comment: DrawnComment, isEditing: boolean): void {
    comment.mode = isEditing ? Editing : Preview;
    comment.thread.comments = [...comment.thread.comments];
  }

  dispose(): void {
    this.controller.dispose();
  }
}

const isEdited = ({ comments }: vscode.CommentThread) => comments.some(({ mode }) => mode === Editing);

/** Without a range, a thread stands above the file's first line. */
const rangeOf = ({ lines }: LineThread) => lines && new vscode.Range(lines.from - 1, 0, lines.to - 1, 0);

function fill(thread: vscode.CommentThread, shown: PlacedThread, before: PlacedThread | undefined): void {
  const { carried, entries, isReadOnly } = shown;
  const state = carried?.isSettled ? 'settled' : 'open';
  thread.label = shown.label;
  thread.comments = entries.map((entry) => drawnCommentOf(entry, thread, isReadOnly));
  thread.contextValue = carried && !isReadOnly ? state : 'plain';
  thread.canReply = thread.contextValue === 'open' && !entries.some(({ words }) => words);
  thread.state = carried && (carried.isSettled ? Resolved : Unresolved);
  if (before && before.carried?.isSettled === carried?.isSettled) return;
  const { Collapsed, Expanded } = vscode.CommentThreadCollapsibleState;
  thread.collapsibleState = carried?.isSettled ? Collapsed : Expanded;
}

/** The body is no Markdown, so that nobody's words can load a picture or become a link. */
function commentOf({ by, text, label }: ThreadEntry): vscode.Comment {
  return { author: AUTHORS[by], body: text, label, mode: Preview };
}

function drawnCommentOf(entry: ThreadEntry, thread: vscode.CommentThread, isReadOnly: boolean): DrawnComment {
  const { words } = entry;
  return { ...commentOf(entry), contextValue: words && !isReadOnly ? 'own' : undefined, words, thread };
}
