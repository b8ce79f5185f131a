import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { CLI, startServer } from '../../support/lsp.js';

const TEXT = '# Garden\n\n## Beds\n\nDig four beds.\n\n## Pond\n\nLine the pond.\n';

async function start(files, folders) {
  const server = await startServer({ files, folders });
  onTestFinished(() => server.stop());
  const run = (folder, ...args) =>
    execFileSync(process.execPath, [CLI, 'plan', '--no-open', ...args], { cwd: server.path(folder), encoding: 'utf8' });
  return {
    server,
    byCommand: (folder, ...args) => server.uri(`${folder}/${run(folder, ...args).trim()}`),
    review: (name) => server.request('verdict/plan', { uri: server.uri(name), text: TEXT }),
    planOf: async (uri) => (await server.request('verdict/view', { uri, known: [] })).plan,
    edit: (name, chain, text) =>
      server.request('verdict/editPlan', { uri: server.uri(name), chain, text, isTyped: true, isAwaited: false }),
  };
}

it.each([
  ['outside a repository', 'docs/plan.md', {}, ['.'], '.'],
  ['in a repository below the folder', 'a/docs/plan.md', { 'a/.git/HEAD': '' }, ['.'], 'a'],
  ['in a repository above the folder', 'app/plan.md', { '.git/HEAD': '' }, ['app'], '.'],
  ['in the second of two folders', 'b/docs/plan.md', { 'a/x.txt': '' }, ['a', 'b'], 'b'],
  ['outside the folder', 'elsewhere/plan.md', { 'app/x.txt': '' }, ['app'], 'app'],
])('finds the chain of verdict plan for a plan %s', async (_, name, more, folders, cwd) => {
  const { server, review, byCommand, edit } = await start({ [name]: TEXT, ...more }, folders);
  const { uri, chain } = await review(name);
  const written = server.text(server.nameOf(uri));
  expect(await edit(name, chain, TEXT)).toBe(uri);
  expect(byCommand(cwd, server.path(name))).toBe(uri);
  expect(server.text(server.nameOf(uri))).toBe(written);
});

it('continues a chain that has a name and a folder of its own, while its round is open in a tab', async () => {
  const { server, byCommand, planOf, edit } = await start({ 'plan.md': TEXT, '.git/HEAD': '' });
  const uri = byCommand('.', 'plan.md', '--name', 'The Garden', '--dir', 'reviews');
  const { chain, markdown } = await planOf(uri);
  expect(markdown).toBe(server.uri('plan.md'));

  await server.open(server.nameOf(uri));
  for (const heading of ['Water', 'Lake'])
    expect(await edit('plan.md', chain, TEXT.replace('Pond', heading))).toBe(uri);
  expect(await edit('plan.md', chain, TEXT)).toBe(uri);
  await server.close(server.nameOf(uri));
  expect(await planOf(uri)).toEqual({ chain, markdown, text: TEXT });
});

it('shows its round for the text that is kept beside one', async () => {
  const { review, server } = await start({ 'plan.md': TEXT });
  await review('plan.md');
  expect((await review('.verdict/plan-1.plan.md')).uri).toBe(server.uri('.verdict/plan-1.review.json'));
});

it.each(['../private.md', 'link.md', '.env', 'gone.md'])('does not take %s for the plan of a review', async (path) => {
  const files = { 'app/plan.md': TEXT, 'app/.env': 'KEY=1', 'private.md': '# Mine' };
  const { server, review, planOf } = await start(files, ['app']);
  symlinkSync(server.path('private.md'), server.path('app/link.md'));
  const { uri, chain } = await review('app/plan.md');
  const name = server.nameOf(uri);
  server.writeQuietly(name, { ...JSON.parse(server.text(name)), subtitle: path });
  expect(await planOf(uri)).toEqual({ chain, text: TEXT });
});
