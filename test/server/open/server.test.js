import { rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { expect, it } from 'vitest';
import { emptyDraft } from '../../../core/meaning/answers/draft.ts';
import { changeBetween } from '../../../core/meaning/answers/draft-change.ts';
import { plan } from '../../support/fixtures.js';
import { projectWith, startWaiting, TELL_PORTS } from '../../support/waiting.js';

const REVIEW = 'a.review.json';

/** Not `fetch`, which would tidy the path and keep its own Host. */
function ask(address, path, { headers, body } = {}) {
  const { hostname, port } = new URL(address);
  return new Promise((resolve, reject) => {
    request({ hostname, port, path, headers, method: body ? 'POST' : 'GET' }, async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

async function served(project) {
  const address = await project.open(REVIEW, '--browser').address();
  const { pathname } = new URL(address);
  return { address, pathname, call: (name, body, headers) => ask(address, pathname + name, { body, headers }) };
}

it('listens on the loopback address alone, and on the port that is named', async () => {
  const project = projectWith({ [REVIEW]: plan(), 'b.review.json': plan({ id: 'other' }) });
  const first = project.open('b.review.json', '--browser');
  const earlier = new URL(await first.address());
  await first.kill();

  const command = project.openWith(TELL_PORTS, REVIEW, '--browser', '--port', earlier.port);
  expect(new URL(await command.address()).port).toBe(earlier.port);
  expect(command.output.stderr.match(/Listening on .*/g)).toEqual(['Listening on 127.0.0.1']);
  // A tab that is left from the other review gets nothing of this one.
  expect((await ask(earlier.href, earlier.pathname)).status).toBe(403);
});

it('answers only at its token, its own Host and its own Origin', async () => {
  const { address, pathname, call } = await served(projectWith({ [REVIEW]: plan() }));
  const { origin, port } = new URL(address);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(await call('view', {}, { origin })).toEqual({ status: 200, text: expect.stringContaining('A garden') });

  const refused = await Promise.all([
    ...['/', '/served.js', `${pathname.slice(0, -2)}/`, `/${'a'.repeat(32)}/`].map((path) => ask(address, path)),
    ...['', 'events'].map((name) => call(name, undefined, { host: `example.com:${port}` })),
    ...['http://example.com', 'http://127.0.0.1:1', 'null'].map((other) => call('view', {}, { origin: other })),
  ]);
  expect(refused.map(({ status }) => status)).toEqual(Array(9).fill(403));
});

it('takes no path from the page, and gives it nothing but the code that the review names in the project', async () => {
  const refs = ['beds.js:1', 'link.js:1'];
  const review = plan({ 'items/0/ref': refs[0], 'items/1/ref': refs[1] });
  const project = projectWith({ [REVIEW]: review, 'beds.js': 'const beds = 3;\n', 'other.js': 'private\n' });
  project.home.write({ 'notes.js': 'private\n' });
  symlinkSync(project.home.path('notes.js'), project.path('link.js'));
  const { call } = await served(project);

  expect((await call('readCode', { ref: refs[0] })).text).toContain('const beds = 3;');
  expect((await call('readCode', { ref: refs[1] })).text).toContain('leads out of the project.');
  expect((await call('readCode', { ref: 'other.js:1' })).text).toContain('The review has no ref to code');
  for (const name of ['other.js', 'cli.js', '../package.json']) expect((await call(name)).status).toBe(404);
  const wrongCalls = [
    ['view', { uri: project.path('other.js') }],
    ['send', { draft: emptyDraft('garden'), consent: { file: project.path('new.json') } }],
    ['keepDraft', { changes: [null] }],
    ['constructor', {}],
  ];
  for (const [name, params] of wrongCalls) expect((await call(name, params)).status).toBe(400);
  expect(project.names()).toEqual([REVIEW, 'beds.js', 'link.js', 'other.js']);
});

it('serves a review in .verdict with the code of its project, and is answered there', async () => {
  const [file, ref] = ['.verdict/garden/a.review.json', 'beds.js:1'];
  const project = projectWith({ [file]: plan({ 'items/0/ref': ref }), 'beds.js': 'const beds = 3;\n' });
  const command = project.open(file, '--browser');
  const { href, pathname } = new URL(await command.address());
  expect((await ask(href, `${pathname}readCode`, { body: { ref } })).text).toContain('const beds = 3;');
  await ask(href, `${pathname}send`, { body: { draft: emptyDraft('garden') } });
  expect((await command.ended).stdout).toContain('answered: .verdict/garden/a.feedback.json');
});

it('keeps two reviews apart, when both wait at once', async () => {
  const project = projectWith({ [REVIEW]: plan(), 'b.review.json': plan({ id: 'other', title: 'An orchard' }) });
  const commands = [REVIEW, 'b.review.json'].map((review) => project.open(review, '--browser'));
  const [one, other] = await Promise.all(commands.map(async (command) => new URL(await command.address())));
  expect((await ask(other.href, `${one.pathname}view`, { body: {} })).status).toBe(403);
  await ask(one.href, `${one.pathname}send`, { body: { draft: emptyDraft('garden') } });
  expect((await commands[0].ended).status).toBe(1);
  expect((await ask(other.href, `${other.pathname}view`, { body: {} })).text).toContain('An orchard');
  expect(project.has('b.feedback.json')).toBe(false);
});

it('shows a review whatever drafts other projects have, and offers none of them', async () => {
  const [here, there] = [projectWith({ [REVIEW]: plan() }), projectWith({ [REVIEW]: plan() })];
  const empty = emptyDraft('garden');
  const typed = { ...empty, unsent: true, answers: { ...empty.answers, notes: { beds: 'Elsewhere' } } };
  const elsewhere = await served({
    open: (...args) => startWaiting({ cwd: there.root, home: here.home.root }, 'open', ...args),
  });
  await elsewhere.call('keepDraft', { changes: [changeBetween(empty, typed)] });
  expect((await elsewhere.call('loadDraft', {})).text).toContain('Elsewhere');

  const { call } = await served(here);
  expect(JSON.parse((await call('loadDraft', {})).text)).toEqual({ offers: [] });
  rmSync(there.path(REVIEW));
  expect(JSON.parse((await call('loadDraft', {})).text)).toEqual({ offers: [] });
});

it('runs twice at once, each at an address of its own, and one answer ends both', async () => {
  const project = projectWith({ [REVIEW]: plan() });
  const first = project.open(REVIEW, '--browser');
  const one = new URL(await first.address());
  const second = project.open(REVIEW, '--browser');
  const other = new URL(await second.address());
  expect([other.port === one.port, other.pathname === one.pathname]).toEqual([false, false]);
  await ask(one.href, `${one.pathname}send`, { body: { draft: emptyDraft('garden') } });
  expect([(await first.ended).status, (await second.ended).status]).toEqual([1, 1]);
});
