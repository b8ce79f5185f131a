import { createConnection, ProposedFeatures, TextDocumentSyncKind, TextDocuments } from 'vscode-languageserver/node';
import { attempt, Failure, quietly } from '../../core/index.ts';
import { DRAFTS_CHANGED } from '../../core/messages.ts';
import { disk } from '../files/disk.ts';
import { DraftFolder } from '../files/draft-folder.ts';
import { userFolder } from '../files/own-folders.ts';
import { EditorFiles } from './editor-files.ts';
import { EditorText } from './editor-text.ts';
import { Diagnostics } from './features/diagnostics.ts';
import { featuresFor, serveFeatures } from './features/index.ts';
import { hintRefresher } from './features/inlay-hints.ts';
import { serveRequests } from './requests/index.ts';
import { Settings } from './settings.ts';
import { Watching } from './watching.ts';

const connection = createConnection(ProposedFeatures.all);
const editors = new TextDocuments(EditorText.sync);
const files = new EditorFiles();
const settings = new Settings(connection, files);
const diagnostics = new Diagnostics(connection, files, settings);
let watching: Watching;

connection.onInitialize(({ workspaceFolders, rootUri, capabilities, initializationOptions }) => {
  const draftsFolder: unknown = initializationOptions?.draftsFolder;
  if (typeof draftsFolder === 'string') keepDrafts(draftsFolder);
  let roots = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
  files.setRoots(roots);
  watching = new Watching(connection, files, capabilities);
  serveFeatures(connection, files, settings, capabilities);
  if (capabilities.workspace?.inlayHint?.refreshSupport) diagnostics.afterEach = hintRefresher(connection, files);
  connection.onInitialized(() => {
    settings.start(capabilities);
    watching.watchRoots();
    if (!capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      roots = [...roots.filter((root) => !removed.some(({ uri }) => uri === root)), ...added.map(({ uri }) => uri)];
      files.setRoots(roots);
      settings.reload();
      diagnostics.schedule();
    });
  });
  return {
    serverInfo: { name: 'Verdict' },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      ...featuresFor(capabilities),
    },
  };
});

/** In the user's folder, where `verdict open` finds them too. The editor's own serves where that cannot be written. */
function keepDrafts(editorsFolder: string): void {
  const draftsIn = (folder: string) => new DraftFolder(folder, () => connection.sendNotification(DRAFTS_CHANGED));
  const isShared = !(attempt(() => new DraftFolder(userFolder('drafts')).takeOver(editorsFolder)) instanceof Failure);
  const drafts = draftsIn(isShared ? userFolder('drafts') : editorsFolder);
  files.host = { ...disk, drafts };
  // Without a watch, a window still takes in another's answers when it gets the focus, and never writes over them.
  quietly(() => drafts.watch());
}

editors.onDidOpen(({ document }) => {
  files.opened(document);
  watching.watchBeside(document.uri);
  diagnostics.schedule();
});
editors.onDidChangeContent(() => diagnostics.edited());
editors.onDidSave(() => diagnostics.schedule());
editors.onDidClose(({ document }) => {
  files.closed(document.uri);
  diagnostics.schedule();
});
connection.onDidChangeWatchedFiles(({ changes }) => {
  for (const { uri } of changes) files.changedOnDisk(uri);
  diagnostics.schedule();
});
connection.onDidChangeConfiguration((change) => {
  settings.reload(change.settings);
  diagnostics.schedule();
});

serveRequests(connection, { files, diagnostics, settings });
editors.listen(connection);
connection.listen();
