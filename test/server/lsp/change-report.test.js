import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { feedback } from '../../support/fixtures.js';
import { CLI, startServer } from '../../support/lsp.js';

it('runs git for the report on a change only in a trusted workspace', async () => {
  const server = await startServer({ files: { 'a.js': 'a\n' } });
  onTestFinished(() => server.stop());
  const run = (...call) => execFileSync(call[0], call.slice(1), { cwd: server.path('.'), encoding: 'utf8' }).trim();
  run('git', 'init', '--quiet');
  const file = run(process.execPath, CLI, 'diff', '--no-open');
  const answers = feedback(JSON.parse(server.text(file)), { verdicts: { 'a-js': 'agree', 'go-ahead': 'agree' } });
  writeFileSync(server.path(file.replace('.review.', '.feedback.')), JSON.stringify(answers));

  const report = (isTrusted) => server.request('verdict/report', { uri: server.uri(file), isTrusted });
  expect(JSON.stringify(await report(false))).toContain('Git is not run in a workspace that is not trusted.');
  expect((await report(true)).text).toContain('APPROVED');
});
