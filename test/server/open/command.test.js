import { chmodSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ENTRY, feedback, flow, plan } from '../../support/fixtures.js';
import { projectWith } from '../../support/waiting.js';

const REVIEW = 'a.review.json';
const FEEDBACK = 'a.feedback.json';
const AGREED = feedback(plan());
const OBJECTED = feedback(plan(), { verdicts: { beds: 'disagree' } }, { 'responses/0/note': 'Make it two.' });

describe('a review that is answered', () => {
  it.each([
    [0, AGREED, /^Nothing is open\.\n.*verdict report a\.review\.json\n$/s],
    [1, OBJECTED, /^Some points are open\.\n.*\n {2}> Make it two\.\n.*verdict next a\.review\.json\n/s],
  ])('has its answers printed with how to reply, exits with %i, and opens nothing', async (status, answers, text) => {
    const project = projectWith({ [REVIEW]: plan(), [FEEDBACK]: answers });
    expect(await project.open(REVIEW).ended).toEqual({ status, stdout: expect.stringMatching(text), stderr: '' });
    expect(project.names()).toEqual([FEEDBACK, REVIEW]);
  });
});

describe('the wait', () => {
  it('ends with 3 when the time is up, and says that this is no yes', async () => {
    const { status, stdout } = await projectWith({ [REVIEW]: plan() }).open(REVIEW, '--timeout', '0.5').ended;
    expect([status, stdout]).toEqual([3, expect.stringContaining('This is not agreement.')]);
  });

  it.each([FEEDBACK, 'downloads/answers.json'])('ends when feedback is put in %s', async (name) => {
    const project = projectWith({ [REVIEW]: plan() });
    const command = project.open(REVIEW);
    await command.address();
    project.write({ [name]: OBJECTED });
    expect(await command.ended).toMatchObject({ status: 1, stdout: expect.stringContaining(`answered: ${name}`) });
    expect(project.read('.verdict/.gitignore')).toBe('*\n');
    expect(readdirSync(project.path('.verdict/waiting'))).toEqual([]);
  });

  it('goes on past feedback that is cut off or fails its check, and past a review that is gone', async () => {
    const project = projectWith({ [REVIEW]: plan(), [FEEDBACK]: JSON.stringify(AGREED).slice(0, 200) });
    const command = project.open(REVIEW, '--browser');
    await command.said('No answer counts until all can be read.');
    project.write({ [FEEDBACK]: { ...AGREED, responses: AGREED.responses.slice(1) } });
    await command.said('The feedback fails its check');
    rmSync(project.path(REVIEW));
    await command.said(`Cannot read ${REVIEW}`);
    expect(command.isRunning()).toBe(true);
    project.write({ [REVIEW]: plan(), [FEEDBACK]: AGREED });
    expect((await command.ended).status).toBe(0);
  });

  it('is not ended by a yes to other words', async () => {
    const project = projectWith({ [REVIEW]: plan(), 'yes.json': { verdicts: { beds: 'agree', water: 'agree' } } });
    expect(project.verdict('answer', REVIEW, 'yes.json').status).toBe(0);
    project.write({ [REVIEW]: plan({ 'items/0/summary': 'Along the north wall.' }) });
    const { status, stderr } = await project.open(REVIEW, '--timeout', '0').ended;
    expect([status, stderr]).toEqual([3, `${REVIEW} was answered, but has changed since under 1 answer.\n`]);
  });
});

describe('a wrong call exits with 2, never with the 1 of "changes asked"', () => {
  it.each([
    [[], 'Call it like this'],
    [['gone.review.json'], 'Cannot read gone.review.json'],
    [['My plan.md'], "run: verdict plan 'My plan.md'"],
    [['broken.review.json'], 'broken.review.json cannot be read.'],
    [['slip.review.json'], 'Did you mean "shelf"?'],
    [[REVIEW, '--timeout', 'soon'], '--timeout must be a number of seconds, and "soon" is none.'],
    [[REVIEW, '--port', '65536'], '--port must be a number up to 65535'],
    [[REVIEW, '--root', 'docs'], 'leads out of'],
  ])('%j', async (args, reason) => {
    const slip = flow({ id: 'slip', 'flow/start': 'shelv' });
    const project = projectWith({
      [REVIEW]: plan(),
      'broken.review.json': '{',
      'slip.review.json': slip,
      'docs/a': '',
    });
    expect(await project.open(...args).ended).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
  });

  it('a port that is taken', async () => {
    const project = projectWith({ [REVIEW]: plan() });
    const { port } = new URL(await project.open(REVIEW, '--browser').address());
    const second = await project.open(REVIEW, '--browser', '--port', port).ended;
    expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining(`port ${port}: it is in use.`) });
  });
});

it('shows a review whose only fault is a ref to code that has moved, and names the fault', async () => {
  const review = flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, status: 'exists', ref: 'stock.js:3' }] });
  const command = projectWith({ [REVIEW]: review }).open(REVIEW, '--browser');
  await command.address();
  expect(command.output.stderr).toContain('The project has no file "stock.js".');
});

describe('the browser', () => {
  it.skipIf(process.platform === 'win32')('is the program in BROWSER, which gets the address', async () => {
    const project = projectWith({ [REVIEW]: plan(), browser: '#!/bin/sh\nprintf %s "$1" > opened\n' });
    chmodSync(project.path('browser'), 0o755);
    const address = await project.openWith({ BROWSER: project.path('browser') }, REVIEW, '--browser').address();
    await expect.poll(() => project.has('opened') && project.read('opened')).toBe(address);
  });

  // With no program on PATH, every attempt to start one is reported.
  it.each([
    ["is the system's by default", { BROWSER: '' }, true],
    ['is not started with BROWSER=none', { BROWSER: 'none' }, false],
    ['is not started over SSH', { BROWSER: '', SSH_TTY: '/dev/pts/0' }, false],
    ['is started over SSH if BROWSER names one', { BROWSER: 'browser', SSH_TTY: '/dev/pts/0' }, true],
  ])('%s', async (_, env, isTried) => {
    const project = projectWith({ [REVIEW]: plan() });
    const command = project.openWith({ ...env, PATH: project.root }, REVIEW, '--browser');
    await command.address();
    project.write({ [FEEDBACK]: AGREED });
    expect((await command.ended).stderr.includes('No browser was started')).toBe(isTried);
  });

  it('may fail to start, and the wait goes on', async () => {
    const project = projectWith({ [REVIEW]: plan() });
    const command = project.openWith({ BROWSER: project.path('none') }, REVIEW, '--browser');
    await command.said('Open the address yourself.');
    expect((await fetch(await command.address())).status).toBe(200);
  });

  it('needs no forwarding on this machine', async () => {
    const project = projectWith({ [REVIEW]: plan() });
    const command = project.open(REVIEW, '--browser');
    const address = await command.address();
    project.write({ [FEEDBACK]: AGREED });
    expect((await command.ended).stderr).toBe(`Waiting for the answers to ${REVIEW} at ${address}\n`);
  });

  it('is reached over SSH by the command that is printed', async () => {
    const env = { SSH_CONNECTION: '192.0.2.1 50000 192.0.2.7 2222', USER: 'dev' };
    const command = projectWith({ [REVIEW]: plan() }).openWith(env, REVIEW, '--browser');
    const { port } = new URL(await command.address());
    await command.said(`ssh -N -L ${port}:127.0.0.1:${port} -p 2222 dev@192.0.2.7\n`);
  });
});

it('asks for an editor at the top of the repository, serves nothing once one has it, and tidies up', async () => {
  const project = projectWith({ '.git/HEAD': '', 'docs/a.review.json': plan() });
  const command = project.open('docs/a.review.json');
  const waiting = () => (project.has('.verdict/waiting') ? readdirSync(project.path('.verdict/waiting')) : []);
  await expect.poll(waiting, { interval: 10 }).toEqual([expect.stringMatching(/\.ask$/)]);
  const ask = `.verdict/waiting/${waiting()[0]}`;
  expect(project.read(ask)).toBe('docs/a.review.json');
  renameSync(project.path(ask), project.path(ask.replace(/ask$/, 'shown')));
  await command.said('is open in the editor');
  expect((await command.kill('SIGTERM')).stderr).not.toContain('http');
  if (process.platform !== 'win32') expect(waiting()).toEqual([]);
});
