import { describe, expect, it } from 'vitest';
import { filled } from '../../core/rounds/filled.js';
import { feedback, plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { textOf } from '../../support/memory-host.js';

const OPEN = { 'a.review.json': plan(), 'a.feedback.json': feedback(plan(), { verdicts: { beds: 'partly' } }) };
const SETTLED = { ...OPEN, 'a.feedback.json': feedback(plan()) };

/** Asserts how a call ends, and that it leaves the folder as it was. */
function writesNothing(files, args, status, words) {
  const folder = folderWith(files);
  const contents = () => folder.names().map((name) => [name, folder.read(name)]);
  const before = contents();
  const result = folder.verdict(...args);
  expect(result).toMatchObject({ status, [status ? 'stderr' : 'stdout']: expect.stringContaining(words) });
  expect(contents()).toEqual(before);
}

describe('verdict next', () => {
  it.each(['a.review.json', 'a.feedback.json'])('writes a round from %s that passes once filled in', (name) => {
    const folder = folderWith(OPEN);
    const stdout = expect.stringContaining('Wrote "garden-r2.review.json", with 1 open point and 2 places to fill in.');
    expect(folder.verdict('next', name)).toMatchObject({ status: 0, stdout });
    const check = () => folder.verdict('check', 'rounds', 'garden-r2.review.json', ...Object.keys(OPEN));
    expect(check().stdout.match(/nothing-left-to-fill-in/g)).toHaveLength(2);
    folder.write({ 'garden-r2.review.json': filled(JSON.parse(folder.read('garden-r2.review.json'))) });
    expect(check().status).toBe(0);
  });

  it('reads files as Windows saves them, and writes to OUT', () => {
    const saved = Object.entries(OPEN).map(([name, value]) => [
      name,
      `\uFEFF${textOf(value).replaceAll('\n', '\r\n')}`,
    ]);
    const folder = folderWith(Object.fromEntries(saved));
    expect(folder.verdict('next', 'a.review.json', 'b.review.json').status).toBe(0);
    expect(JSON.parse(folder.read('b.review.json')).items).toMatchObject([{ id: 'beds' }]);
  });

  it.each([
    ['nothing is open', SETTLED, [], 0, 'Nothing is open'],
    ['there is no feedback', { 'a.review.json': plan() }, [], 1, 'waiting for the reviewer'],
    [
      'the feedback fails',
      { ...OPEN, 'a.review.json': plan({ 'items/0/title': 'X' }) },
      [],
      1,
      'error echoes-the-review',
    ],
    ['the feedback is not UTF-8', { ...OPEN, 'a.feedback.json': Buffer.from([255, 254]) }, [], 2, 'not UTF-8'],
    ['OUT exists', { ...OPEN, 'b.json': '{}' }, ['b.json'], 2, 'already exists'],
    ['OUT is named as feedback', OPEN, ['b.feedback.json'], 2, 'would not be found'],
    ['the review is missing', {}, [], 2, 'Cannot read a.review.json'],
  ])('writes nothing when %s', (_name, files, args, status, words) => {
    writesNothing(files, ['next', 'a.review.json', ...args], status, words);
  });
});

describe('verdict report', () => {
  it('watches the files that refs name from the current folder', () => {
    const review = plan({ 'items/0/ref': 'src/beds.js:1' });
    const folder = folderWith({ 'r/a.json': review, 'r/a.feedback.json': feedback(review), 'src/beds.js': 'one' });
    const report = () => folder.verdict('report', 'r/a.json', 'out.md', '--task', 'beds');
    expect(report()).toMatchObject({ status: 0, stdout: 'Wrote "out.md": APPROVED.\n' });
    folder.write({ 'src/beds.js': 'two' });
    expect(report().stdout).toContain('"out.md" is SUPERSEDED: src/beds.js has changed');
    expect(folder.read('out.md')).toMatch(/task: beds\n[\s\S]*SUPERSEDED/);
  });

  it.each([
    [['--pause'], 'NEEDS_USER'],
    [['--blocked', 'Rain'], 'BLOCKED'],
  ])('stops with %j', (args, decision) => {
    const folder = folderWith(OPEN);
    expect(folder.verdict('report', 'a.feedback.json', ...args).status).toBe(0);
    expect(folder.read('garden.report.md')).toContain(`**Final decision:** ${decision}`);
  });

  it("does not replace another chain's report", () => {
    const other = plan({ id: 'orchard' });
    const folder = folderWith({ ...SETTLED, 'b.review.json': other, 'b.feedback.json': feedback(other) });
    folder.verdict('report', 'a.review.json');
    expect(folder.verdict('report', 'b.review.json', 'garden.report.md').stderr).toContain('is no report on');
  });

  it.each([
    ['the rounds are active', OPEN, [], 1, 'leaves 1 point open for a next round. To stop here, pass --pause'],
    ['OUT is some other file', { ...SETTLED, 'README.md': '# Hello' }, ['README.md'], 2, 'is no report on "A garden"'],
    ['OUT is not Markdown', SETTLED, ['a.feedback.json'], 2, 'End the name'],
    ['it is both paused and blocked', OPEN, ['--pause', '--blocked', 'Rain'], 2, 'either paused or blocked'],
    ['the condition is blank', OPEN, ['--blocked', ' '], 2, 'The condition is empty'],
    ['the review is broken', { 'a.review.json': '{ "id": ' }, [], 1, 'json-syntax'],
    ['the review is empty', { 'a.review.json': '' }, [], 1, 'json-syntax'],
  ])('writes nothing when %s', (_name, files, args, status, words) => {
    writesNothing(files, ['report', 'a.review.json', ...args], status, words);
  });
});
