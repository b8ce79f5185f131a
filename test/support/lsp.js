// A small editor for tests. It talks to the built `verdict lsp` over stdio, about files in a temporary folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
/** Marks the cursor in a test's text. */
export const CURSOR = '‸';

const FILE_EVENT = { created: 1, changed: 2, deleted: 3 };
const SNIPPET_FORMAT = 2;
const REQUEST_FAILED = -32803;
const PATIENCE = 20_000;

const CAPABILITIES = {
  workspace: {
    workspaceFolders: true,
    configuration: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
    inlayHint: { refreshSupport: true },
    codeLens: { refreshSupport: true },
  },
  textDocument: { completion: { completionItem: { snippetSupport: true, labelDetailsSupport: true } } },
  experimental: { commands: ['verdict.showPreview', 'verdict.checkRounds', 'editor.action.triggerSuggest'] },
};

/** Text stays as it is; any other value becomes indented JSON. */
export function asText(content) {
  return typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;
}

const documentOf = (text) => TextDocument.create('', '', 0, text);

/** Takes the cursor mark out of a text, and says where it was. */
function unmark(content) {
  const marked = asText(content);
  const offset = marked.indexOf(CURSOR);
  const text = marked.replace(CURSOR, '');
  return { text, position: offset < 0 ? undefined : documentOf(text).positionAt(offset) };
}

export function textIn(text, range) {
  return documentOf(text).getText(range);
}

export function applyEdits(text, edits) {
  return TextDocument.applyEdits(documentOf(text), edits);
}

/** What an editor inserts for a snippet before anything is typed: the defaults and first choices. */
function expandSnippet(snippet) {
  const syntax = /\\([\\$}])|\$\d+|\$\{\d+:((?:\\.|[^\\}])*)\}|\$\{\d+\|([^,|]*)[^|]*\|\}/g;
  return snippet.replace(syntax, (_, escaped, preset, choice) => escaped ?? choice ?? expandSnippet(preset ?? ''));
}

export function applyCompletion(text, { textEdit, additionalTextEdits = [], insertTextFormat }) {
  const newText = insertTextFormat === SNIPPET_FORMAT ? expandSnippet(textEdit.newText) : textEdit.newText;
  return applyEdits(text, [...additionalTextEdits, { range: textEdit.range, newText }]);
}

/**
 * Starts a server. `files` maps relative paths to text or JSON values. `folders` are the workspace folders,
 * relative too; `[]` is an editor with no folder open. `settings` are those under `verdict.`,
 * or a function that gives them for a folder's URI.
 */
export async function startServer({ files = {}, folders = ['.'], settings = {}, ...initialize } = {}) {
  const server = new TestServer(settings);
  for (const [name, content] of Object.entries(files)) server.writeQuietly(name, content);
  const { capabilities } = await server.request('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: folders.map((name) => ({ name, uri: server.uri(name) })),
    capabilities: CAPABILITIES,
    ...initialize,
  });
  server.capabilities = capabilities;
  await server.notify('initialized', {});
  return server;
}

/** The answer of every language feature at a file's cursor. A refusal to rename counts as `null`. */
export async function askEverything(server, name) {
  const range = { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } };
  const features = {
    completion: {},
    hover: {},
    definition: {},
    references: { context: { includeDeclaration: true } },
    documentHighlight: {},
    documentLink: {},
    documentSymbol: {},
    foldingRange: {},
    formatting: { options: { tabSize: 2, insertSpaces: true } },
    prepareRename: {},
    rename: { newName: 'fresh' },
    codeLens: {},
    inlayHint: { range },
    codeAction: { range, context: { diagnostics: [] } },
  };
  const unlessRefused = (cause) => (cause.code === REQUEST_FAILED ? null : Promise.reject(cause));
  const answers = Object.entries(features).map(async ([feature, params]) => [
    feature,
    await server.ask(feature, name, params).catch(unlessRefused),
  ]);
  return Object.fromEntries(await Promise.all(answers));
}

class TestServer {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'verdict-lsp-')));
  /** Every request and notification from the server, as `{ method, params }`. */
  received = [];
  #open = new Map();
  #published = new Map();
  #listeners = new Set();
  // Versions never repeat, so that problems from before a file was closed are not taken for new ones.
  #lastVersion = 0;
  #process = spawn(process.execPath, [CLI, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  #connection = createMessageConnection(this.#process.stdout, this.#process.stdin);

  constructor(settings) {
    this.settings = settings;
    this.#connection.onNotification((method, params) => this.#receive(method, params));
    this.#connection.onRequest((method, params) => this.#receive(method, params));
    this.#connection.listen();
  }

  path(name) {
    return resolve(this.root, name);
  }

  /** A name that is a URI already stays as it is spelled. */
  uri(name) {
    return /^[a-z]{2,}:/.test(name) ? name : URI.file(this.path(name)).toString();
  }

  nameOf(uri) {
    return relative(this.root, URI.parse(uri).fsPath).replaceAll('\\', '/');
  }

  /** The text in the editor, or else on disk. */
  text(name) {
    return this.#open.get(name)?.text ?? readFileSync(this.path(name), 'utf8');
  }

  request(method, params) {
    return this.#connection.sendRequest(method, params);
  }

  notify(method, params) {
    return this.#connection.sendNotification(method, params);
  }

  /** A `textDocument/…` request about a file, at the cursor if its text had one. */
  ask(feature, name, params) {
    const target = { textDocument: { uri: this.uri(name) }, position: this.cursorIn(name) };
    return this.request(`textDocument/${feature}`, { ...target, ...params });
  }

  /** Opens a file, or changes it if it is open. Without content, it has the text on disk. */
  open(name, content = this.text(name), languageId = 'review-json') {
    const wasOpen = this.#open.has(name);
    const { text, position } = unmark(content);
    this.#lastVersion += 1;
    const textDocument = { uri: this.uri(name), version: this.#lastVersion };
    this.#open.set(name, { text, position, version: textDocument.version });
    if (wasOpen) return this.notify('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
    return this.notify('textDocument/didOpen', { textDocument: { ...textDocument, languageId, text } });
  }

  change(name, content) {
    return this.open(name, content);
  }

  /** Inserts text as a keystroke does: only the change is sent. */
  type(name, position, typed) {
    const range = { start: position, end: position };
    const text = applyEdits(this.text(name), [{ range, newText: typed }]);
    this.#lastVersion += 1;
    const textDocument = { uri: this.uri(name), version: this.#lastVersion };
    this.#open.set(name, { text, version: textDocument.version });
    return this.notify('textDocument/didChange', { textDocument, contentChanges: [{ range, text: typed }] });
  }

  cursorIn(name) {
    return this.#open.get(name)?.position;
  }

  close(name) {
    this.#open.delete(name);
    return this.notify('textDocument/didClose', { textDocument: { uri: this.uri(name) } });
  }

  /** Writes to disk without a file event. */
  writeQuietly(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), asText(content));
  }

  /** Replaces a file by a rename, as careful programs do, and sends the file event. */
  write(name, content) {
    this.writeQuietly(`${name}.tmp`, content);
    renameSync(this.path(`${name}.tmp`), this.path(name));
    return this.fileEvent(name, 'changed');
  }

  remove(name) {
    rmSync(this.path(name), { recursive: true });
    return this.fileEvent(name, 'deleted');
  }

  fileEvent(name, type) {
    const changes = [{ uri: this.uri(name), type: FILE_EVENT[type] }];
    return this.notify('workspace/didChangeWatchedFiles', { changes });
  }

  configure(settings) {
    this.settings = settings;
    return this.notify('workspace/didChangeConfiguration', { settings: { verdict: settings } });
  }

  /** The diagnostics for a file's present text. After a change to another file, say what to wait for. */
  async diagnostics(name, isExpected = () => true) {
    const latest = () => this.#published.get(this.uri(name));
    const isCurrent = () => latest() && latest().version === this.#open.get(name)?.version;
    const describe = () => `diagnostics of ${name}; the last were ${JSON.stringify(latest())}`;
    await this.until(() => isCurrent() && isExpected(latest().diagnostics), describe);
    return latest().diagnostics;
  }

  /** Waits until `holds`, which is tried again after each message from the server. */
  until(holds, describe = () => String(holds)) {
    return new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`Gave up waiting for ${describe()}`)), PATIENCE);
      const listener = () => {
        if (!holds()) return;
        clearTimeout(timer);
        this.#listeners.delete(listener);
        done();
      };
      this.#listeners.add(listener);
      listener();
    });
  }

  /** The text of each file after a workspace edit, by name. Nothing is written or sent. */
  edited({ changes = {}, documentChanges = [] }) {
    const versioned = documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits]);
    const named = [...Object.entries(changes), ...versioned].map(([uri, edits]) => [this.nameOf(uri), edits]);
    return Object.fromEntries(named.map(([name, edits]) => [name, applyEdits(this.text(name), edits)]));
  }

  async stop() {
    this.#connection.dispose();
    if (this.#process.kill()) await once(this.#process, 'exit');
    rmSync(this.root, { recursive: true, force: true });
  }

  #receive(method, params) {
    this.received.push({ method, params });
    if (method === 'textDocument/publishDiagnostics') this.#published.set(params.uri, params);
    for (const listener of this.#listeners) listener();
    const settingsFor = ({ scopeUri }) =>
      typeof this.settings === 'function' ? this.settings(scopeUri) : this.settings;
    return method === 'workspace/configuration' ? params.items.map(settingsFor) : null;
  }
}
