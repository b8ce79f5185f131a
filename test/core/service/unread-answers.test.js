import { describe, expect, it } from 'vitest';
import { withLine } from '../../../core/features/page/lines.ts';
import { attempt, CommandWorkspace, Failure, Service } from '../../../core/index.ts';
import { feedback, nextPlan, plan } from '../../support/fixtures.js';
import { MemoryHost, textOf } from '../../support/memory-host.js';

const REVIEW = 'a.review.json';
const AGREEING = feedback(plan());
const DISAGREEING = textOf(feedback(plan(), { verdicts: { beds: 'disagree' } }));
const OTHER = plan({ id: 'kitchen' });
const DENIED = Symbol('a file that may not be read');

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const cutBefore = (words, text) => text.slice(0, text.indexOf(words));
const verdictTwice = (text) => text.replace('"verdict": "disagree"', '"verdict": "disagree", "verdict": "agree"');

function hostWith(files) {
  const host = new MemoryHost({ [REVIEW]: plan() });
  for (const [file, content] of Object.entries(files)) {
    host.write(file, content === DENIED ? DISAGREEING : content);
    if (content === DENIED) host.denied.add(file);
  }
  return host;
}

function inboxEntry(host) {
  const workspace = new CommandWorkspace(host, '.');
  const service = new Service(workspace);
  const chains = service.families(workspace.filesInWorkspace().reviews).flatMap((one) => service.inbox(one).chains);
  return chains.find(({ earlier, last }) => [...earlier, last].some(({ file }) => file === REVIEW));
}

/** Every request names the file and the cause, and none writes anything. */
function expectStopped(host, file, cause) {
  const why = expect.stringMatching(new RegExp(`${file.replace(/[.()]/g, '\\$&')}.*${cause}`));
  const before = host.files();

  for (const path of [REVIEW, '.']) {
    const { chains, problems, unreadable } = host.service.check([path]);
    expect(chains).toHaveLength(1);
    expect(chains[0]).not.toMatch(/\d settled|waiting|say the same/);
    expect([...unreadable, ...problems.map((one) => `${one.file} ${one.severity} ${one.message}`)]).toContainEqual(why);
  }
  expect(host.service.checkRounds(REVIEW)).toMatchObject({ severity: 'error', text: why });
  expect(host.service.feedback(REVIEW)).toMatchObject({ kind: 'unreadable', failure: { message: why } });
  expect(inboxEntry(host)).toMatchObject({ state: 'errors', detail: why });
  for (const request of ['report', 'nextRound']) {
    const failure = attempt(() => host.service[request](REVIEW));
    expect(failure).toBeInstanceOf(Failure);
    expect(failure.message).toEqual(why);
  }
  expect(host.files()).toEqual(before);
}

const BROKEN = {
  'saved as UTF-16': [utf16(DISAGREEING), 'UTF-16'],
  'saved as big-endian UTF-16': [utf16(DISAGREEING).swap16(), 'UTF-16'],
  'saved as UTF-16 without a mark': [Buffer.from(DISAGREEING, 'utf16le'), 'UTF-16'],
  'saved as Latin-1': [Buffer.from(DISAGREEING.replace('On beds.', 'Déjà vu.'), 'latin1'), 'not UTF-8'],
  'cut off in its answers': [cutBefore('"note"', DISAGREEING), 'ends too early'],
  'cut off before the id of its review': [cutBefore('"review"', DISAGREEING), 'ends too early'],
  'cut off in the id of its review': [cutBefore('den"', DISAGREEING), 'ends too early'],
  'not to be read': [DENIED, 'permission denied'],
  'with a verdict twice': [verdictTwice(DISAGREEING), '"verdict" is written twice'],
};

describe.each(Object.entries(BROKEN))('feedback that is %s', (_name, [content, cause]) => {
  it.each(['a.feedback.json', 'A.FEEDBACK.JSON', 'from anna.json'])('stops everything as the only one, in %s', (file) =>
    expectStopped(hostWith({ [file]: content }), file, cause),
  );

  it.each(['copy.feedback.json', 'from anna.JSON'])('stops everything beside agreeing feedback, in %s', (file) =>
    expectStopped(hostWith({ 'a.feedback.json': AGREEING, [file]: content }), file, cause),
  );
});

describe('a broken file', () => {
  it.each(['a.feedback.json', 'a.feedback.JSON', 'a.feedback (1).json', 'feedback.json', 'in/a.feedback.json'])(
    'that is empty stops everything, in %s',
    (file) => expectStopped(hostWith({ [file]: '' }), file, 'empty'),
  );

  it('that names no review stops everything', () => {
    const nameless = feedback(plan(), {}, { review: undefined });
    expectStopped(hostWith({ 'a.feedback.json': nameless }), 'a.feedback.json', '"review"');
  });

  it('of an earlier round stops the later one', () => {
    const host = hostWith({
      'a.feedback.json': AGREEING,
      'copy.json': utf16(DISAGREEING),
      'b.review.json': nextPlan(),
      'b.feedback.json': feedback(nextPlan()),
    });
    expect(() => host.service.report('b.review.json')).toThrow(/copy\.json.*UTF-16/);
    expect(host.service.feedback('b.review.json').failure.message).toMatch(/copy\.json.*UTF-16/);
  });

  it('that is a later round stops the report', () => {
    const host = hostWith({ 'a.feedback.json': AGREEING, 'b.json': utf16(textOf(nextPlan())) });
    expect(() => host.service.report(REVIEW)).toThrow(/b\.json.*UTF-16/);
  });

  it.each([
    ['by its id', { 'copy.json': utf16(textOf(feedback(OTHER))) }],
    ['by the id of a review that is not here', { 'x.feedback.json': utf16(textOf(feedback(plan({ id: 'x' })))) }],
    ['by what is left of it', { 'copy.json': cutBefore('"note"', textOf(feedback(OTHER))) }],
    ['by its name', { 'b.feedback.json': '', 'B.Feedback (1).json': DENIED }],
    ['by the id in its name', { 'kitchen.copy.feedback.json': '' }],
    ['by its folder', { 'old/a.review.json': plan(), 'old/a.feedback.json': utf16(DISAGREEING) }],
    ['as another kind of file', { 'data.json': '', 'table.json': utf16('{}'), 'feedback-form.json': '{} // A form' }],
  ])('that belongs elsewhere %s stops nothing', (_name, files) => {
    const host = hostWith({ 'b.review.json': OTHER, ...files });
    expect(host.service.feedback(REVIEW).kind).toBe('pending');
    host.write('a.feedback.json', AGREEING);
    expect(host.service.check([REVIEW])).toMatchObject({ problems: [], unreadable: [] });
    expect(inboxEntry(host).state).toBe('settled');
    expect(host.service.report(REVIEW).text).toContain('APPROVED');
  });
});

it('finds files whatever the case of their names', () => {
  const host = new MemoryHost({ 'B.REVIEW.JSON': plan(), 'b.feedback.JSON': DISAGREEING });
  expect(host.service.check(['.'])).toMatchObject({ files: 2, chains: [expect.stringContaining('1 open')] });
});

it('does not call copies the same when an error keeps them from being compared', () => {
  const faulty = feedback(plan(), {}, { 'responses/0/verdict': 7 });
  const { text } = hostWith({ 'a.feedback.json': AGREEING, 'copy.json': faulty }).service.checkRounds(REVIEW);
  expect(text).toContain('"a.feedback.json" and "copy.json" cannot be compared');
});

describe('a folder that cannot be read', () => {
  function withLockedFolder(files) {
    const host = hostWith({ 'locked/a.feedback.json': DISAGREEING, ...files });
    host.denied.add('locked');
    return host;
  }
  const NAMED = expect.stringContaining('Cannot read locked: permission denied.');

  it('is named by a check of the folder above', () => {
    expect(withLockedFolder({ 'a.feedback.json': AGREEING }).service.check(['.']).unreadable).toEqual([NAMED]);
  });

  it('is named while a review waits', () => {
    const { service } = withLockedFolder({});
    const problems = [{ severity: 'warning', message: NAMED }];
    expect(service.check([REVIEW])).toMatchObject({ problems });
    expect(service.feedback(REVIEW)).toMatchObject({ kind: 'pending', problems });
  });

  it('stops a report on feedback from another folder, but not on feedback beside the review', () => {
    const host = withLockedFolder({ 'in/a.feedback.json': AGREEING });
    expect(attempt(() => host.service.report(REVIEW)).details.problems).toMatchObject([{ message: NAMED }]);
    host.rename('in/a.feedback.json', 'a.feedback.json');
    expect(host.service.report(REVIEW).text).toContain('APPROVED');
  });
});

describe('a key that is written twice', () => {
  const TWICE = '{ "verdicts": { "beds": "disagree" }, "verdicts": { "water": "agree" } }';
  const pageWith = (seed) => {
    const { html } = hostWith({}).service.exportPage(REVIEW, { script: '', styles: '' });
    return withLine(html, 'SEED', 'ANSWERS').replace('"ANSWERS"', seed);
  };

  it.each([
    ['an answers file', TWICE, 'verdicts'],
    ['the verdicts of an answers file', '{ "verdicts": { "beds": "disagree", "beds": "agree" } }', 'beds'],
    ['an answered page', pageWith(TWICE), 'verdicts'],
    ['downloaded feedback', verdictTwice(DISAGREEING), 'verdict'],
  ])('in %s is refused', (_name, text, key) => {
    const host = hostWith({ 'download.txt': text });
    expect(() => host.service.importAnswers(REVIEW, 'download.txt')).toThrow(`"${key}" is written twice`);
    expect(host.files()).toEqual([REVIEW, 'download.txt']);
  });

  it('with one value is only a warning', () => {
    const text = textOf(AGREEING).replace('"verdict": "agree"', '"verdict": "agree", "verdict": "agree"');
    const { service } = hostWith({ 'a.feedback.json': text });
    expect(service.check([REVIEW]).problems).toMatchObject([{ severity: 'warning', code: 'declared-once' }]);
    expect(service.report(REVIEW).text).toContain('APPROVED');
  });
});

it('a copy in another folder that disagrees with the feedback beside the review is not passed over', () => {
  const host = new MemoryHost({
    'a.review.json': plan(),
    'a.feedback.json': feedback(plan()),
    'downloads/garden.feedback.json': feedback(plan(), { verdicts: { beds: 'disagree', water: 'agree' } }),
  });
  expect(host.service.check(['a.review.json']).problems.map(({ code }) => code)).toContain('copies-agree');
  expect(() => host.service.report('a.review.json')).toThrow('to mend first');
  expect(() => host.service.feedback('a.review.json')).toThrow('none of it counts');
});
