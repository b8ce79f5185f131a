// What runs in one process: checking, completion and layout, beside the peer.
import assert from 'node:assert/strict';
import { getLanguageService, TextDocument } from 'vscode-json-languageservice';
import { CommandWorkspace } from '../../core/document/command-workspace.ts';
import { readDocument } from '../../core/document/read.ts';
import { checkFile } from '../../core/features/check/workspace-check.ts';
import { noAnswers } from '../../core/meaning/answers/answers.ts';
import { toFeedback } from '../../core/meaning/answers/to-feedback.ts';
import { layoutDiagram } from '../../core/meaning/layout/layout.ts';
import { schemaOf } from '../../core/schema/schemas.ts';
import { EditorFiles } from '../../server/lsp/editor-files.ts';
import { EditorText } from '../../server/lsp/editor-text.ts';
import { complete } from '../../server/lsp/features/completion/index.ts';
import { MemoryHost } from '../../test/support/memory-host.js';
import { heldBy, ms, race, row, times } from './measure.mjs';
import { chain, review, reviewWithScreenshots, tangle, textOf } from './reviews.mjs';

const FILE = 'bench.review.json';
const peer = getLanguageService({});
const schema = JSON.parse(JSON.stringify(schemaOf('review')));
peer.configure({ validate: true, schemas: [{ uri: 'bench://review', fileMatch: [FILE], schema }] });

class UnsavedFiles extends CommandWorkspace {
  constructor(documents) {
    super(new MemoryHost(), '.');
    this.documents = documents;
  }

  opened() {
    return this.documents;
  }
}

/** From text, as in an editor, and as the peer does. */
function check(files) {
  const documents = new Map(Object.entries(files).map(([file, text]) => [file, readDocument(file, text)]));
  const workspace = new UnsavedFiles(documents);
  const problems = [...documents.values()].flatMap((document) => checkFile(workspace, document));
  return { workspace, errors: problems.filter(({ severity }) => severity === 'error') };
}

function peerParses(text) {
  const document = TextDocument.create(`file:///${FILE}`, 'json', 1, text);
  return [document, peer.parseJSONDocument(document)];
}

async function checkBesidePeer(name, text, faults, target) {
  const tasks = { ours: () => check({ [FILE]: text }), theirs: () => peer.doValidation(...peerParses(text)) };
  // The peer may report one fault several times.
  assert.deepEqual([tasks.ours().errors.length, Math.min(1, (await tasks.theirs()).length)], [faults, faults]);
  const { ours, theirs } = await race(tasks, text.length > 2e6 ? 7 : 21);
  const measure = `Text to problems, ${name} (${Math.round(text.length / 1000)} KB)`;
  const result = `${ms(ours)}; the peer ${ms(theirs)}: ${times(theirs / ours)} as fast`;
  row(measure, result, target && `${target}×`, theirs / ours >= target);
}

async function completeBesidePeer(name, written, typed, wanted) {
  const whole = textOf(review(1000));
  const at = whole.indexOf(written, whole.indexOf('"id": "item-500"'));
  const text = whole.slice(0, at) + typed.replace('|', '') + whole.slice(at + written.length);
  const position = peerParses(text)[0].positionAt(at + typed.indexOf('|'));
  // As in an editor: the file is open and has been checked, and then changes.
  const files = new EditorFiles();
  const editor = EditorText.sync.create(`untitled:${FILE}`, 'review-json', 1, whole);
  files.opened(editor);
  files.get(editor.uri);
  const tasks = {
    ours() {
      EditorText.sync.update(editor, [{ text }], editor.version + 1);
      const document = files.textOf(editor.uri, position.line);
      return complete({ document, workspace: files.workspace(), files, editor: {} }, { position });
    },
    theirs() {
      const [document, tree] = peerParses(text);
      return peer.doComplete(document, position, tree);
    },
  };
  assert.ok(tasks.ours().items.some(({ label }) => label === wanted));
  const { ours, theirs } = await race(tasks);
  const result = `${ms(ours)}; the peer ${ms(theirs)}: ${times(theirs / ours)} as fast`;
  row(`Completion of ${name} after an edit, 1,000 items`, result, '1×', ours <= theirs);
}

async function growth(name, filesOf) {
  const [small, large] = [filesOf(1000), filesOf(10_000)];
  assert.deepEqual(check(small).errors, []);
  // Ten small ones make as much garbage as one large one, so both pay for collecting it.
  const tenSmall = () => Array.from({ length: 10 }, () => check(small));
  const time = await race({ tenSmall, large: () => check(large) }, 7);
  const slower = (10 * time.large) / time.tenSmall;
  const larger = (10 * heldBy(() => check(large))) / heldBy(tenSmall);
  const result = `${times(slower)} the time (${ms(time.large)}), ${times(larger)} the memory`;
  row(`10,000 items against 1,000, ${name}`, result, '12×', slower <= 12 && larger <= 12);
}

async function layout() {
  const tangles = Array.from({ length: 100 }, (_, seed) => tangle(80, 160, seed));
  let next = 0;
  const { time } = await race({ time: () => layoutDiagram(tangles[next++ % tangles.length]) }, tangles.length);
  row('Layout of 80 boxes and 160 arrows', ms(time), '16 ms', time < 16);
}

export async function run() {
  await layout();
  const thousand = textOf(review(1000));
  await checkBesidePeer('60 items', textOf(review(60)), 0);
  await checkBesidePeer('1,000 items', thousand, 0, 6);
  await checkBesidePeer('1,000 items, one wrong value', thousand.replace('"Step 500"', '500'), 1, 2);
  await checkBesidePeer('1,000 items, one missing comma', thousand.replace('"Step 500",', '"Step 500"'), 1, 3);
  await checkBesidePeer('1,000 items, one open text', thousand.replace('"Step 500",', '"Step 500,'), 1, 3);
  await checkBesidePeer('1,000 items, a key with no value', thousand.replace('"Step 500",', '$& "body"'), 1, 3);
  await checkBesidePeer('10,000 items', textOf(review(10_000)), 0);
  await checkBesidePeer('60 items with screenshots', textOf(reviewWithScreenshots()), 0);
  await completeBesidePeer('a key', '"summary"', '"bo|"\n"summary"', 'body');
  await completeBesidePeer('an id', '"go-0"', '"g|"', 'go-1');

  const answer = (round, answers) => toFeedback(round, { ...noAnswers(), ...answers }, { at: 0, via: 'page' });
  await growth('one review', (items) => ({ [FILE]: textOf(review(items)) }));
  await growth('a chain of three rounds', (items) => chain(items, answer));
}
