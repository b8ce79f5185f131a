// The built programs, as whole processes: start-up, indexing and sizes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, startServer } from '../../test/support/lsp.js';
import { PROJECT } from '../editor/profile.mjs';
import { ms, race, row, times } from './measure.mjs';
import { review, textOf } from './reviews.mjs';

const kilobytes = (file) => Math.round(statSync(file).size / 1000);
// Without the caller's settings: extra certificates, for one, slow down every start of Node and flatter the ratio.
const node = (...args) => execFileSync(process.execPath, args, { env: {} });
const VSIX = join(
  PROJECT,
  readdirSync(PROJECT).findLast((name) => name.endsWith('.vsix')),
);

/** 200 reviews among 50,000 files, a fifth of them JSON, in 2,000 folders. */
function largeWorkspace() {
  const files = {};
  const other = textOf({ rows: Array.from({ length: 200 }, (_, id) => ({ id })) });
  for (let index = 0; index < 50_000; index++) {
    const folder = `part-${index % 40}/module-${Math.floor(index / 40) % 50}`;
    if (index % 250 === 0) files[`${folder}/${index}.review.json`] = textOf(review(35, `review-${index}`));
    else if (index % 5 === 0) files[`${folder}/${index}.json`] = other;
    else files[`${folder}/${index}.js`] = '';
  }
  return files;
}

async function indexing(server) {
  const start = performance.now();
  let chains;
  const listing = server.request('verdict/inbox', {}).then((listed) => {
    chains = listed;
  });
  const textDocument = { uri: server.uri('none.json') };
  let longestWait = 0;
  while (!chains) {
    const asked = performance.now();
    await server.request('textDocument/foldingRange', { textDocument });
    longestWait = Math.max(longestWait, performance.now() - asked);
  }
  await listing;
  assert.equal(chains.length, 200);
  const result = `${ms(performance.now() - start)}; meanwhile a request waited at most ${ms(longestWait)}`;
  row('Indexing 50,000 files, and checking their 200 reviews', result);
}

/** What Codex gives its hook after a turn that has no plan. */
function idleTurn(server) {
  const started = { type: 'task_started', turn_id: 'turn', collaboration_mode_kind: 'default' };
  server.writeQuietly(server.path('codex.jsonl'), `${JSON.stringify({ type: 'event_msg', payload: started })}\n`);
  const event = { hook_event_name: 'Stop', session_id: 'session', turn_id: 'turn' };
  return {
    input: JSON.stringify({ ...event, transcript_path: server.path('codex.jsonl') }),
    env: { HOME: server.path('') },
  };
}

async function startUp(server, file) {
  execFileSync('unzip', ['-q', VSIX, '-d', server.path('vsix')]);
  const turn = idleTurn(server);
  const { bare, printing, ...ours } = await race(
    {
      bare: () => node('-e', '0'),
      printing: () => node('-e', 'console.log("a line")'),
      [`\`verdict check\` on ${kilobytes(file)} KB`]: () => node(CLI, 'check', file),
      'The same from the `.vsix`': () => node(server.path('vsix/extension/dist/cli.js'), 'check', file),
      "Codex's hook after a turn without a plan": () => execFileSync(process.execPath, [CLI, 'hook', 'codex'], turn),
    },
    41,
  );
  const besideBare = (time) => `${ms(time)}; \`node -e 0\` ${ms(bare)}: ${times(time / bare)}`;
  row('Node printing one line, whole process', besideBare(printing));
  for (const [name, time] of Object.entries(ours)) {
    row(`${name}, whole process`, besideBare(time), '1.6×', time / bare <= 1.6);
  }
}

export async function run() {
  const server = await startServer({ files: largeWorkspace() });
  try {
    await indexing(server);
    const file = server.path('alone/bench.review.json');
    server.writeQuietly(file, review(35));
    await startUp(server, file);

    node(CLI, 'render', file, server.path('page.html'));
    const page = kilobytes(server.path('page.html')) - Math.round(JSON.stringify(review(35)).length / 1000);
    row('The exported page, without its review', `${page} KB`, '400 KB', page < 400);
  } finally {
    await server.stop();
  }
  row('The `.vsix`', `${kilobytes(VSIX)} KB`, '3,500 KB', kilobytes(VSIX) <= 3500);
}
