import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SKILL } from '../../../server/setup/skill-text.ts';
import { filled } from '../../core/rounds/filled.js';
import { feedback, flow, plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { textOf } from '../../support/memory-host.js';
import { connect, failed } from './client.js';

const OPEN = feedback(plan(), { verdicts: { beds: 'partly' } });
const passed = (words) => ({ isError: false, text: expect.stringContaining(words) });

it('offers nine tools, of which none answers a review', async () => {
  const { client } = await connect(folderWith().root);
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ['review_plan', false],
    ['review_changes', false],
    ['get_starter', true],
    ['reference', true],
    ['check', true],
    ['open_review', false],
    ['get_feedback', true],
    ['start_next_round', false],
    ['write_report', false],
  ]);
});

it('has every tool that the skill and its own instructions name', async () => {
  const { client } = await connect(folderWith().root);
  const { tools } = await client.listTools();
  const known = tools.flatMap(({ name, inputSchema }) => [name, ...Object.keys(inputSchema.properties)]);
  const inSkill = [...SKILL.matchAll(/`([a-z_]+)`/g)].map(([, name]) => name);
  const named = new Set([...inSkill, ...client.getInstructions().match(/\b[a-z]+(?:_[a-z]+)+/g)]);
  expect([...named].filter((name) => !known.includes(name)).sort()).toEqual(['pending', 'verdict']);
  expect(inSkill).toEqual(expect.arrayContaining(tools.map(({ name }) => name)));
});

it('says all that matters in the first line of its instructions, as far as Codex shows it', async () => {
  const { client } = await connect(folderWith().root);
  expect(client.getInstructions().split('\n')[0].slice(0, 247)).toMatch(
    /review_plan.*review_changes.*open_review.*get_feedback.*never a yes.*never write or edit a feedback file/,
  );
});

it('leads from a starter to the report', async () => {
  const folder = folderWith();
  const { call } = await connect(folder.root);
  const starter = await call('get_starter', { kind: 'explain', title: 'Compost' });
  expect(starter.text).toContain('# Writing a review');
  expect(folder.names()).toEqual([]);

  const first = filled(JSON.parse(/```json\n(.*)\n```/s.exec(starter.text)[1]));
  const answer = (review, verdict) => feedback(review, { verdicts: { 'point-1': verdict, 'point-2': 'clear' } });
  const review = 'docs/a.review.json';
  folder.write({ [review]: first });
  expect(await call('check')).toMatchObject(passed('Checked 1 file: no problems.'));
  expect(await call('start_next_round', { review })).toMatchObject(failed('waiting for the reviewer'));

  folder.write({ 'docs/a.feedback.json': answer(first, 'lost') });
  expect(await call('write_report', { review })).toMatchObject(passed('No report was written'));
  const next = `docs/${first.id}-r2.review.json`;
  const started = await call('start_next_round', { review });
  expect(started.text).toMatch(new RegExp(`^${next}:\\d+:\\d+: error nothing-left-to-fill-in: .*I am lost`, 'm'));

  const second = filled(JSON.parse(folder.read(next)));
  folder.write({ [next]: second, 'docs/b.feedback.json': answer(second, 'clear') });
  expect(await call('get_feedback', { review })).toMatchObject(passed(`The last is ${next}`));
  expect(await call('start_next_round', { review: next })).toMatchObject(passed('Nothing is open'));
  expect(await call('write_report', { review, task: 'heap' })).toMatchObject(passed('APPROVED'));
  expect(folder.read(`docs/${first.id}.report.md`)).toContain('task: heap\nreview_cycles: 2');
});

it('gives each problem its line and column, and cuts a flood', async () => {
  const slip = flow({ 'flow/start': 'shelv' });
  const flood = plan({ id: 'flood', items: Array.from({ length: 130 }, (_, n) => ({ id: `i${n}`, title: '' })) });
  const { call } = await connect(folderWith({ 'a.json': slip, 'b.json': flood }).root);
  const line = textOf(slip).split('\n').indexOf('    "start": "shelv",') + 1;
  expect(await call('check', { paths: ['a.json'] })).toMatchObject(passed(`a.json:${line}:14: error flow-resolves:`));
  const { text } = await call('check', { paths: ['b.json'] });
  expect(text).toMatch(/And 31 more problems[\s\S]*130 errors, 1 warning\.$/);
});

it('names the cause of a wrong call, and goes on serving', async () => {
  const { call } = await connect(folderWith({ 'a.json': plan() }).root);
  expect(await call('get_starter', { kind: 'constructor' })).toMatchObject(failed('decision'));
  expect(await call('get_starter', { kind: 'plan', title: ' ' })).toMatchObject(failed('The title is empty'));
  expect(await call('check', { paths: ['gone.json'] })).toMatchObject(failed('no such file'));
  expect(await call('write_report', { review: 'a.json', pause: true, blocked: 'x' })).toMatchObject(failed('either'));
  expect(await call('write_report', { review: 'a.json', pause: true })).toMatchObject(passed('- A rain barrel'));
});

describe('outside the root', () => {
  async function beside(files) {
    const outside = { 'out/a.review.json': plan(), 'out/a.feedback.json': OPEN, 'out/notes.md': 'Private.' };
    const folder = folderWith({ ...outside, 'in/empty.txt': '', ...files });
    const link = (name, target) => symlinkSync(folder.path(target), folder.path(name));
    return { ...folder, link, ...(await connect(folder.path('in'))) };
  }

  it('no tool goes, by a path or by a link', async () => {
    const { call, link, path } = await beside();
    link('in/file.review.json', 'out/a.review.json');
    link('in/folder', 'out');
    const paths = ['../out/a.review.json', path('out/a.review.json'), 'file.review.json', 'folder/a.review.json'];
    for (const review of [...paths, 'folder/absent.json', 'folder', '..']) {
      expect(await call('check', { paths: [review] })).toMatchObject(failed('leads out of'));
      for (const tool of ['get_feedback', 'start_next_round', 'write_report']) {
        expect(await call(tool, { review, pause: true })).toMatchObject(failed('leads out of'));
      }
    }
    expect(await call('check')).toMatchObject(failed('file.review.json" leads out of'));
    expect((await call('check')).text).toContain('Checked 0 files');
    expect(readdirSync(path('out'))).toHaveLength(3);
  });

  it('feedback is not found through a link', async () => {
    const { call, link } = await beside({ 'in/a.review.json': plan() });
    link('in/other.json', 'out/a.feedback.json');
    expect(await call('get_feedback', { review: 'a.review.json' })).toMatchObject(passed('pending'));
    link('in/other.feedback.json', 'out/a.feedback.json');
    expect(await call('get_feedback', { review: 'a.review.json' })).toMatchObject(failed('other.feedback.json" leads'));
    link('in/a.feedback.json', 'out/a.feedback.json');
    expect(await call('get_feedback', { review: 'a.review.json' })).toMatchObject(
      failed('a.feedback.json" leads out of'),
    );
  });

  it('nothing is written through a link', async () => {
    const { call, link, path, read } = await beside({ 'in/a.review.json': plan(), 'in/a.feedback.json': OPEN });
    link('in/garden-r2.review.json', 'out/new.json');
    expect(await call('start_next_round', { review: 'a.review.json' })).toMatchObject(failed('already exists'));
    for (const name of ['in/garden.report.md', 'in/.garden.report.md.fingerprints']) {
      link(name, 'out/notes.md');
      expect(await call('write_report', { review: 'a.review.json', pause: true })).toMatchObject(
        failed('leads out of'),
      );
      rmSync(path(name));
    }
    expect(read('out/notes.md')).toBe('Private.');
    expect(readdirSync(path('out'))).toHaveLength(3);
  });

  it('no file is fingerprinted', async () => {
    const review = plan({ 'items/0/ref': '../out/notes.md:1', 'items/1/ref': 'notes.md:1' });
    const { call, link, read } = await beside({ 'in/a.review.json': review, 'in/a.feedback.json': feedback(review) });
    link('in/notes.md', 'out/notes.md');
    expect(await call('write_report', { review: 'a.review.json' })).toMatchObject(passed('APPROVED'));
    expect(JSON.parse(read('in/.garden.report.md.fingerprints')).approval.files).toEqual([]);
  });

  it('is not where a root that is itself a link leads', async () => {
    const folder = folderWith({ 'real/a.review.json': plan() });
    symlinkSync(folder.path('real'), folder.path('alias'));
    const { call } = await connect(folder.path('alias'));
    for (const review of ['a.review.json', folder.path('alias/a.review.json'), folder.path('real/a.review.json')]) {
      expect(await call('get_feedback', { review })).toMatchObject(passed('pending: a.review.json'));
    }
  });
});
