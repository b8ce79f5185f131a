import { createConnection, ProposedFeatures, TextDocumentSyncKind, TextDocuments } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Requests } from '../../core/messages.ts';
import { Diagnostics } from './features/diagnostics.ts';
import { FEATURES, serveFeatures } from './features/index.ts';
import { hintRefresher } from './features/inlay-hints.ts';
import type { Handler } from './requests/handler.ts';
import { inbox } from './requests/inbox.ts';
import { exportRequest, importRequest } from './requests/page.ts';
import { pointerAt, rangeOf, resolveRef, view } from './requests/preview.ts';
import { checkRounds, reviews } from './requests/rounds.ts';
import { send } from './requests/send.ts';
import { nextRound, report } from './requests/writing.ts';
import { Settings } from './settings.ts';
import { Watching } from './watching.ts';
import { Workspace } from './workspace.ts';

const connection = createConnection(ProposedFeatures.all);
const editors = new TextDocuments(TextDocument);
const workspace = new Workspace();
const settings = new Settings(connection, workspace);
const diagnostics = new Diagnostics(connection, workspace, settings);
let watching: Watching;

connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
  let roots = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
  workspace.setRoots(roots);
  watching = new Watching(connection, workspace, capabilities);
  serveFeatures(connection, workspace, settings, capabilities);
  if (capabilities.workspace?.inlayHint?.refreshSupport) diagnostics.afterEach = hintRefresher(connection, workspace);
  connection.onInitialized(() => {
    settings.start(capabilities);
    watching.watchRoots();
    if (!capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      roots = [...roots.filter((root) => !removed.some(({ uri }) => uri === root)), ...added.map(({ uri }) => uri)];
      workspace.setRoots(roots);
      settings.reload();
      diagnostics.schedule();
    });
  });
  return {
    serverInfo: { name: 'Verdict' },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      ...FEATURES,
    },
  };
});

editors.onDidOpen(({ document }) => {
  workspace.opened(document);
  watching.watchBeside(document.uri);
});
editors.onDidChangeContent(() => diagnostics.schedule());
editors.onDidSave(() => diagnostics.schedule());
editors.onDidClose(({ document }) => {
  workspace.closed(document.uri);
  diagnostics.schedule();
});
connection.onDidChangeWatchedFiles(({ changes }) => {
  for (const { uri } of changes) workspace.changedOnDisk(uri);
  diagnostics.schedule();
});
connection.onDidChangeConfiguration((change) => {
  settings.reload(change.settings);
  diagnostics.schedule();
});

const HANDLERS: { [Name in keyof Requests]: Handler<Name> } = {
  'verdict/view': view,
  'verdict/send': send,
  'verdict/import': importRequest,
  'verdict/export': exportRequest,
  'verdict/checkRounds': checkRounds,
  'verdict/nextRound': nextRound,
  'verdict/report': report,
  'verdict/reviews': reviews,
  'verdict/inbox': inbox,
  'verdict/pointerAt': pointerAt,
  'verdict/rangeOf': rangeOf,
  'verdict/resolveRef': resolveRef,
};
for (const [name, handle] of Object.entries(HANDLERS)) {
  connection.onRequest(name, (params) => handle({ workspace, diagnostics, settings }, params) as unknown);
}

editors.listen(connection);
connection.listen();
