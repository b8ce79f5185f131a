const assert = require('node:assert/strict');
const { renameSync } = require('node:fs');
const vscode = require('vscode');
const { closeAll, eventually, example, open, pathOf, problemsIn, read, replace, write } = require('./support.cjs');

const FLOW = 'flow/returns.review.json';

describe('problems in a review', () => {
  afterEach(closeAll);

  it('come and go as it is typed', async () => {
    const document = await open(FLOW);
    await replace(document, '"from": "orders"', '"from": "ordrs"');
    await eventually(() => problemsIn(document), [['flow-resolves', '"ordrs"']]);
    await replace(document, '"ordrs"', '"orders"');
    await eventually(() => problemsIn(document), []);
  });

  it('include a syntax error once, not again from the JSON language', async () => {
    write('syntax/review.json', example('decision/order-emails.review.json').replace('"schemaVersion": 1,', '$&,'));
    const document = await open('syntax/review.json');
    await eventually(() => vscode.languages.getDiagnostics(document.uri).map(({ source }) => source), ['Verdict']);
  });

  it('include refs, which are proven against the workspace folder and follow the code', async () => {
    const document = await open(FLOW);
    const unproven = [['references-resolve', '"src/orders.js:3"']];
    // This path is right from the review's own folder, which is not where refs start.
    await replace(document, '"flow/src/orders.js:3"', '"src/orders.js:3"');
    await eventually(() => problemsIn(document), unproven);
    write('src/orders.js', 'one\ntwo\nthree\n');
    await eventually(() => problemsIn(document), []);
    write('src/orders.js', 'one\n');
    await eventually(() => problemsIn(document), unproven);
  });
});

describe('a later round', () => {
  afterEach(closeAll);

  const FEEDBACK = example('rounds/delete-account-2.feedback.json');
  /** The same answers, with a new item that the third round knows nothing of. */
  const WITH_NEW_ITEM = JSON.stringify(withNewItem(JSON.parse(FEEDBACK)), null, 2);

  function withNewItem(feedback) {
    const item = { id: 'added-2', title: 'What about gift cards?', verdict: 'unset', note: null };
    const summary = { ...feedback.summary, added: 1 };
    return { ...feedback, addedItems: [item], summary, gaps: [...feedback.gaps, item.id] };
  }

  /** A copy of the chain in a folder of its own. Resolves to its last round and the name of the feedback before it. */
  async function chainIn(folder, feedback) {
    for (const name of ['.review', '.feedback', '-2.review', '-3.review']) {
      write(`${folder}/delete-account${name}.json`, example(`rounds/delete-account${name}.json`));
    }
    const feedbackName = `${folder}/delete-account-2.feedback.json`;
    write(feedbackName, feedback);
    return { round: await open(`${folder}/delete-account-3.review.json`), feedbackName };
  }

  const droppedIn = (round) =>
    vscode.languages.getDiagnostics(round.uri).map(({ message }) => message.includes('What about gift cards?'));

  it('shows what it dropped, with a link to the earlier answer', async () => {
    const { round, feedbackName } = await chainIn('linked', WITH_NEW_ITEM);
    await eventually(() => droppedIn(round), [true]);
    const [{ location }] = vscode.languages.getDiagnostics(round.uri)[0].relatedInformation;
    assert.equal(location.uri.fsPath, vscode.Uri.file(pathOf(feedbackName)).fsPath);
    assert.match(WITH_NEW_ITEM.split('\n')[location.range.start.line], /added-2|gift cards/);
  });

  it('follows unsaved edits to the feedback, and their being discarded', async () => {
    const { round, feedbackName } = await chainIn('unsaved', WITH_NEW_ITEM);
    await eventually(() => droppedIn(round), [true]);
    await replace(await open(feedbackName), WITH_NEW_ITEM, FEEDBACK);
    await eventually(() => droppedIn(round), []);
    assert.equal(read(feedbackName), WITH_NEW_ITEM);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await eventually(() => droppedIn(round), [true]);
  });

  it('follows feedback that is replaced on disk by a rename', async () => {
    const { round, feedbackName } = await chainIn('renamed', WITH_NEW_ITEM);
    await eventually(() => droppedIn(round), [true]);
    for (const [text, dropped] of [
      [FEEDBACK, []],
      [WITH_NEW_ITEM, [true]],
    ]) {
      write(`${feedbackName}.tmp`, text);
      renameSync(pathOf(`${feedbackName}.tmp`), pathOf(feedbackName));
      await eventually(() => droppedIn(round), dropped);
    }
  });
});
