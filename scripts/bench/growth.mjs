// Ten times the work, in projects that have grown: does it take at most twelve times as long, and fit in memory?
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createMessageConnection } from 'vscode-languageserver/node';
import { CommandWorkspace, Service } from '../../core/index.ts';
import { runDesk } from '../../desk/index.ts';
import { disk } from '../../server/files/disk.ts';
import { EditorFiles } from '../../server/lsp/editor-files.ts';
import { inbox } from '../../server/lsp/requests/inbox.ts';
import { MemoryHost } from '../../test/support/memory-host.js';
import {
  answeredReview,
  answeredReviews,
  chainedBill,
  feedbackCopies,
  finishedPlans,
  largeReview,
} from './folders.mjs';
import { ms, race, row, times } from './measure.mjs';
import { planOf } from './plans.mjs';

const CLI = resolve('dist/cli.js');
const SMALL_HEAP = '--max-old-space-size=512';

let scratch;

function folderWith(files) {
  const root = mkdtempSync(join(scratch, 'project-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const uriOf = (path) => pathToFileURL(path).href;
const environment = () => ({ HOME: scratch, USERPROFILE: scratch });
const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, env: environment(), encoding: 'utf8' });

/** `taskFor` prepares the work of a size. It is timed in this process, since starting one would flatter the ratio. */
async function growth(name, size, taskFor, runs = 3) {
  const [small, large] = [taskFor(size / 10), taskFor(size)];
  // Ten small ones make as much garbage as one large one, so both pay for collecting it.
  async function tenSmall() {
    for (let count = 0; count < 10; count++) await small();
  }
  const time = await race({ tenSmall, large }, runs, 1);
  const slower = (10 * time.large) / time.tenSmall;
  const sizes = [size, size / 10].map((number) => number.toLocaleString('en-US')).join(' against ');
  row(`${name}, ${sizes}`, `${times(slower)} the time (${ms(time.large)})`, '12×', slower <= 12);
}

function checkOf(files, expected) {
  const root = folderWith(files);
  return () => assert.equal(new Service(new CommandWorkspace(disk, root)).check([root]).files, expected);
}

function nextOf(items) {
  const files = answeredReview(items, 'disagree');
  return () => assert.equal(new MemoryHost(files).service.nextRound('bench.review.json').kind, 'written');
}

function billOf(lines) {
  const input = { file: 'bill.json', text: chainedBill(lines) };
  return () => assert.equal(runDesk('bill', [input], 0).response.data.rows[0].adjusted_by_lines.length, lines - 1);
}

function editorOn(root) {
  const files = new EditorFiles();
  files.setRoots([uriOf(root)]);
  files.reindex();
  return files;
}

async function inboxes(projects) {
  const settledIn = async (files) => (await inbox(files)).filter(({ state }) => state === 'settled').length;
  const first = (plans) => async () => assert.equal(await settledIn(editorOn(projects[plans])), plans);
  await growth('The first inbox, by finished plans', 1000, first);

  const again = (plans) => {
    const files = editorOn(projects[plans]);
    return async () => {
      files.changedOnDisk(uriOf(join(projects[plans], 'saved.ts')));
      assert.equal(await settledIn(files), plans);
    };
  };
  await growth('The inbox after a file is saved', 1000, again, 5);
}

/** Each run hands in a new plan, for which every chain must be ruled out. */
async function plansAmong(projects) {
  let number = 0;
  const planIn = (root) => () => {
    const file = `new-${++number}.md`;
    writeFileSync(join(root, file), planOf(6, undefined, 10_000 + number * 6));
    node(root, CLI, 'plan', file, '--no-open');
  };
  const time = await race({ alone: planIn(folderWith(finishedPlans(0))), among: planIn(projects[1000]) }, 7, 1);
  const result = `${ms(time.among)}; as the first plan ${ms(time.alone)}: ${times(time.among / time.alone)}`;
  row('`verdict plan` beside 1,000 finished plans, whole process', result);
}

async function inLanguageServer(root, file, text) {
  const server = spawn(process.execPath, [SMALL_HEAP, CLI, 'lsp'], { env: environment(), stdio: 'pipe' });
  const connection = createMessageConnection(server.stdout, server.stdin);
  server.on('exit', () => connection.dispose());
  connection.listen();
  try {
    const workspaceFolders = [{ name: 'project', uri: uriOf(root) }];
    await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {}, workspaceFolders });
    await connection.sendNotification('initialized', {});
    const textDocument = { uri: uriOf(join(root, file)), languageId: 'review-json', version: 1, text };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    return (await connection.sendRequest('verdict/inbox', {})).length === 10;
  } finally {
    server.kill();
  }
}

async function inMcpServer(root, file) {
  const client = new Client({ name: 'benchmark', version: '1' });
  const args = [SMALL_HEAP, CLI, 'mcp', '--root', root];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: environment() }));
  try {
    const { content } = await client.callTool({ name: 'check', arguments: { paths: [file] } });
    return content[0].text.endsWith('Checked 2 files: no problems.');
  } finally {
    await client.close();
  }
}

async function memory() {
  const files = answeredReview(5, 'agree');
  const root = folderWith(files);
  for (let index = 0; index < 9; index++)
    writeFileSync(join(root, `${index}.review.json`), largeReview(`large-${index}`));
  const file = 'bench.review.json';
  const programs = {
    '`verdict check`': async () => node(root, SMALL_HEAP, CLI, 'check', file).includes('no problems'),
    'the tool `check`': () => inMcpServer(root, file),
    'the language server, and its inbox': () => inLanguageServer(root, file, files[file]),
  };
  for (const [name, program] of Object.entries(programs)) {
    const start = performance.now();
    const fits = await program().catch(() => false);
    const result = fits ? `done in ${ms(performance.now() - start)}` : 'failed';
    row(`A small review beside nine of 30 MB: ${name}`, result, 'a heap of 512 MB', fits);
  }
}

export async function run() {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'verdict-')));
  try {
    const projects = { 100: folderWith(finishedPlans(100)), 1000: folderWith(finishedPlans(1000)) };
    // Only the listings of files that are older than this are stored.
    const aged = sleep(2000);
    await growth('`check .`, by answered reviews in one folder', 500, (n) => checkOf(answeredReviews(n), 2 * n));
    await growth('`check .`, by copies of one feedback file', 500, (n) => checkOf(feedbackCopies(n), n + 1));
    await growth('`next`, by open items', 6000, nextOf);
    await growth('`desk bill`, by chained adjustments', 500, billOf, 21);
    await inboxes(projects);
    await aged;
    await plansAmong(projects);
    await memory();
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
