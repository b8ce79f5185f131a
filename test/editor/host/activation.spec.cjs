const assert = require('node:assert/strict');
const { subscribe } = require('node:diagnostics_channel');
const { cpSync } = require('node:fs');
const vscode = require('vscode');
const { closeAll, eventually, example, EXAMPLES, open, pathOf, problemsIn, replace, write } = require('./support.cjs');

const extension = vscode.extensions.getExtension('verdict.verdict');
const REVIEW = example('decision/order-emails.review.json');
const FEEDBACK = example('rounds/delete-account.feedback.json');

const children = [];
subscribe('child_process', ({ process }) => children.push(process));
const serverModule = vscode.Uri.joinPath(extension.extensionUri, 'dist', 'server.js').fsPath;
const serversStarted = () => children.filter(({ spawnargs }) => spawnargs?.includes(serverModule)).length;

describe('the extension', () => {
  // The workspace is empty until now, since a review in it starts the server for the inbox.
  after(() => cpSync(EXAMPLES, pathOf('.'), { recursive: true }));
  afterEach(closeAll);

  it('leaves a foreign review.json alone, and starts no server for it', async () => {
    write('locales/review.json', '{ "title": "Bewertung", "about": { "protocol": "letmeshowyousomething/review" } }');
    const document = await open('locales/review.json');
    await eventually(() => extension.isActive, true);
    // By the time that the built-in JSON server has started and answers, ours would have been started too.
    const symbols = () => vscode.commands.executeCommand('vscode.executeDocumentSymbolProvider', document.uri);
    await eventually(async () => (await symbols())?.length, 2);

    assert.equal(document.languageId, 'json');
    assert.deepEqual(problemsIn(document), []);
    assert.equal(serversStarted(), 0);
  });

  it('starts one server for all reviews', async () => {
    for (const name of ['a.review.json', 'b.review.json']) {
      write(`broken/${name}`, '[]');
      const document = await open(`broken/${name}`);
      await eventually(() => problemsIn(document).length, 1);
    }
    assert.equal(serversStarted(), 1);
  });

  it('registers every command that it lists', async () => {
    const listed = extension.packageJSON.contributes.commands.map(({ command }) => command);
    const registered = await vscode.commands.getCommands();
    assert.ok(listed.includes('verdict.showPreview') && listed.includes('verdict.checkRounds'));
    assert.deepEqual(
      listed.filter((command) => !registered.includes(command)),
      [],
    );
  });
});

describe('the language', () => {
  afterEach(closeAll);

  for (const [why, name, text] of [
    ['a review by its name', 'named/x.review.json', '{}'],
    ['feedback by its name', 'named/x.feedback.json', '{}'],
    ['review.json by its content', 'content/review.json', REVIEW],
    ['feedback of any name by its content', 'content/answers.json', FEEDBACK],
    ['a review with a byte order mark and CRLF', 'windows/plan.json', `\uFEFF${REVIEW.replaceAll('\n', '\r\n')}`],
    ['an empty review.json', 'empty/review.json', ''],
  ]) {
    it(`claims ${why}`, async () => {
      write(name, text);
      const document = await open(name);
      await eventually(() => document.languageId, 'review-json');
    });
  }

  it('claims files that become reviews while open, although they change at once', async () => {
    const documents = [];
    for (const name of ['typed/one.json', 'typed/two.json']) {
      write(name, '{ "protocol": "undecided" }');
      documents.push(await open(name));
    }
    await Promise.all(documents.map((document) => replace(document, 'undecided', 'letmeshowyousomething/review')));
    await eventually(() => documents.map(({ languageId }) => languageId), ['review-json', 'review-json']);
  });

  it('lets the user switch a review back to JSON', async () => {
    write('switched/mine.json', '{ "protocol": "letmeshowyousomething/review" }');
    write('switched/next.json', '{ "protocol": "letmeshowyousomething/review" }');
    const document = await open('switched/mine.json');
    await eventually(() => problemsIn(document).length > 0, true);
    await vscode.languages.setTextDocumentLanguage(document, 'json');
    await eventually(() => problemsIn(document), []);

    // Once a later file has been claimed, this one would have been too.
    const next = await open('switched/next.json');
    await eventually(() => next.languageId, 'review-json');
    assert.equal(document.languageId, 'json');
  });
});
