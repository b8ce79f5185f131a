const assert = require('node:assert/strict');
const { mkdirSync, readFileSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { setTimeout: pause } = require('node:timers/promises');
const vscode = require('vscode');

const PATIENCE = 45_000;
const EXAMPLES = join(__dirname, '../../../examples');

const pathOf = (name) => join(vscode.workspace.workspaceFolders[0].uri.fsPath, name);
const read = (name) => readFileSync(pathOf(name), 'utf8');
const example = (name) => readFileSync(join(EXAMPLES, name), 'utf8');

function write(name, text) {
  mkdirSync(dirname(pathOf(name)), { recursive: true });
  writeFileSync(pathOf(name), text);
}

async function open(name) {
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(pathOf(name)), { preview: false });
  return editor.document;
}

/** Replaces the first occurrence of a text, without saving. */
async function replace(document, before, after) {
  const start = document.getText().indexOf(before);
  assert.notEqual(start, -1, `${document.fileName} has no ${before}`);
  const edit = new vscode.WorkspaceEdit();
  const range = new vscode.Range(document.positionAt(start), document.positionAt(start + before.length));
  edit.replace(document.uri, range, after);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

/** Waits until `look` gives the expected value. */
async function eventually(look, expected) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return assert.deepEqual(await look(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}

/** Every source's problems in a document, as the code and the text that is underlined. */
function problemsIn(document) {
  const problems = vscode.languages.getDiagnostics(document.uri);
  // A code that links to its rule is an object.
  return problems.map(({ code, range }) => [code?.value ?? code, document.getText(range)]);
}

async function closeAll() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

module.exports = { closeAll, eventually, example, EXAMPLES, open, pathOf, problemsIn, read, replace, write };
