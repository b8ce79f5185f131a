// The buttons of a comment thread. Each hands the server one edit, of which that makes a change to the draft.

import * as vscode from 'vscode';
import type { OwnWords, ThreadEdit } from '../../core/index.ts';
import type { Drafts } from '../drafts.ts';
import { announceFailure, telling } from '../failure.ts';
import type { Server } from '../server.ts';
import { type Sides, sideAt } from './sides.ts';
import type { DrawnComment, Threads } from './threads.ts';
import { plain, type Typing } from './typing.ts';

interface Services {
  server: Server;
  drafts: Drafts;
  sides: Sides;
  threads: Threads;
  typing: Typing;
  update(): Promise<unknown>;
}

export function threadCommands({ server, drafts, sides, threads, typing, update }: Services): vscode.Disposable {
  async function store({ uri: address }: vscode.CommentThread, edit: ThreadEdit): Promise<void> {
    await drafts.flush();
    await server.request('verdict/editThread', { uri: sideAt(address)?.review ?? '', edit });
  }

  async function editFor(thread: vscode.CommentThread, note: string): Promise<ThreadEdit> {
    const id = threads.shownIn(thread)?.carried?.id;
    if (id) return { kind: 'write', words: { id, note: '' }, note };
    const { path = '', side = 'new' } = sideAt(thread.uri) ?? {};
    const { start, end } = thread.range ?? new vscode.Range(0, 0, 0, 0);
    const lines = { path, side, from: start.line + 1, to: end.line + 1 };
    return { kind: 'add', lines, text: await sides.textAt(thread.uri), note };
  }

  async function storeWords(thread: vscode.CommentThread, typed: string, words?: OwnWords): Promise<void> {
    const note = plain(typed);
    typing.forget(note);
    try {
      if (note) await store(thread, words ? { kind: 'write', words, note } : await editFor(thread, note));
    } catch (thrown) {
      typing.rescue(thread.uri, note, (thrown as Error).message);
    }
  }

  async function submit({ thread, text }: vscode.CommentReply): Promise<void> {
    await storeWords(thread, text);
    await closeBox(thread);
  }

  async function cancel({ thread, text }: vscode.CommentReply): Promise<void> {
    typing.forget(text);
    await closeBox(thread);
  }

  async function closeBox(thread: vscode.CommentThread): Promise<void> {
    if (!threads.shownIn(thread)) thread.dispose();
    await update();
  }

  async function save(comment: DrawnComment): Promise<void> {
    await storeWords(comment.thread, String(comment.body), comment.words);
    await stopEditing(comment);
  }

  async function cancelEdit(comment: DrawnComment): Promise<void> {
    typing.forget(String(comment.body));
    await stopEditing(comment);
  }

  async function stopEditing(comment: DrawnComment): Promise<void> {
    // The editor has put the words of the box there.
    comment.body = comment.words?.note ?? '';
    threads.setEditing(comment, false);
    await update();
  }

  async function remove({ thread, words }: DrawnComment): Promise<void> {
    const options = { modal: true, detail: words?.note };
    if (!words || !(await vscode.window.showWarningMessage('Delete this comment?', options, 'Delete'))) return;
    await store(thread, { kind: 'write', words, note: '' });
  }

  const settle = (isSettled: boolean) => async (thread: vscode.CommentThread) => {
    const id = threads.shownIn(thread)?.carried?.id;
    if (id) await store(thread, { kind: 'settle', id, isSettled });
  };

  const commands: Record<string, (clicked: never) => Promise<unknown>> = {
    add: submit,
    reply: submit,
    cancel,
    edit: async (comment: DrawnComment) => threads.setEditing(comment, true),
    save,
    cancelEdit,
    delete: remove,
    settle: settle(true),
    reopen: settle(false),
  };
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`verdict.diff.${name}`, (clicked) =>
        run(clicked as never).catch(telling(announceFailure)),
      ),
    ),
  );
}
