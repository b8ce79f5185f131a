import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { draftOn } from '../../core/service/support.js';
import { CLI, startServer } from '../../support/lsp.js';

it.each([true, false])('records the code at a go-ahead only in a trusted workspace: %s', async (isTrusted) => {
  const server = await startServer({ files: { 'plan.md': '# Work\n\n## First\n\nEdit `a.txt`.\n' } });
  onTestFinished(() => server.stop());
  const run = (program, ...args) => execFileSync(program, args, { cwd: server.root, encoding: 'utf8' }).trim();
  run('git', 'init', '--quiet');
  const file = run(process.execPath, CLI, 'plan', 'plan.md', '--no-open');
  const review = JSON.parse(readFileSync(join(server.root, file), 'utf8'));
  const draft = draftOn(review, { verdicts: Object.fromEntries(review.items.map(({ id }) => [id, 'agree'])) });
  expect(await server.request('verdict/send', { uri: server.uri(file), draft, isTrusted })).toMatchObject({
    kind: 'sent',
  });
  expect(existsSync(join(server.root, '.verdict/plan-1.start'))).toBe(isTrusted);
});

it.each(['.', 'app'])('offers the agreed plan once, with %j as the workspace', async (folder) => {
  const files = { 'plan.md': '# Work\n\n## First\n\nEdit `app/a.txt`.\n', 'app/a.txt': 'a\n' };
  const server = await startServer({ files, folders: [folder] });
  onTestFinished(() => server.stop());
  const run = (program, ...args) => execFileSync(program, args, { cwd: server.root, encoding: 'utf8' }).trim();
  run('git', 'init', '--quiet');
  const file = run(process.execPath, CLI, 'plan', 'plan.md', '--no-open');
  const review = JSON.parse(server.text(file));
  const draft = draftOn(review, { verdicts: Object.fromEntries(review.items.map(({ id }) => [id, 'agree'])) });
  await server.request('verdict/send', { uri: server.uri(file), draft, isTrusted: true });

  const offers = await server.request('verdict/comparisons', { repository: server.uri('.') });
  expect(offers.filter(({ comparison }) => comparison.plan)).toMatchObject([
    { label: 'Against the plan “Work”', comparison: { plan: server.uri(file) } },
  ]);
});
