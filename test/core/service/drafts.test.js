import { describe, expect, it } from 'vitest';
import { patched } from '../../../core/meaning/answers/edits.ts';
import { decision, feedback, plan } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';
import { FEEDBACK, REVIEW, Window } from './support.js';

const responsesIn = (host, file = FEEDBACK) =>
  Object.fromEntries(host.json(file).responses.map(({ itemId, verdict, note }) => [itemId, [verdict, note]]));

describe('two windows on one review', () => {
  function windows(files) {
    const host = new MemoryHost({ [REVIEW]: plan(), ...files });
    return [host, new Window(host), new Window(host)];
  }

  it("keep each other's answers, even before they have heard of them", () => {
    const [, a, b] = windows();
    a.give('beds', 'disagree');
    a.note('beds', 'Two.');
    b.give('water', 'agree');
    for (const window of [a, b]) {
      window.refresh();
      expect(window.answers).toMatchObject({ verdicts: { beds: 'disagree', water: 'agree' }, notes: { beds: 'Two.' } });
      expect(window.stale).toEqual([]);
    }
  });

  it('do so too when both began from the same feedback', () => {
    const [, a, b] = windows({ [FEEDBACK]: feedback(plan()) });
    a.give('beds', 'disagree');
    b.give('water', 'partly');
    a.refresh();
    expect(a.answers.verdicts).toEqual({ beds: 'disagree', water: 'partly' });
  });

  it('keep an item that each added under the same id', () => {
    const [, a, b] = windows();
    a.add('A pond');
    b.add('A shed');
    a.refresh();
    expect(a.answers.added.map(({ id, title }) => `${id} ${title}`).sort()).toEqual([
      'added-1 A shed',
      'added-2 A pond',
    ]);
    expect(a.stale).toEqual([]);
  });

  it.each([
    ['goes on typing', (added) => patched(added, 'added-1', { title: 'A deep pond' }), ['A deep pond', 'A shed']],
    ['removes its own', () => [], ['A shed']],
  ])("keep the other's item when one %s before it has heard of that", (_, change, titles) => {
    const [, a, b] = windows();
    a.add('A pond');
    b.add('A shed');
    a.form.edit((answers) => ({ ...answers, added: change(answers.added) }));
    for (const window of [a, b]) {
      window.refresh();
      expect(window.answers.added.map(({ title }) => title).sort()).toEqual(titles);
      expect(window.stale).toEqual([]);
    }
  });

  it("do not tie one's verdict to new words by the other's note", () => {
    const [host, a, b] = windows();
    a.give('beds', 'agree');
    host.write(REVIEW, plan({ 'items/0/summary': 'On the roof.' }));
    b.refresh({ draft: false });
    b.note('beds', 'Hm.');
    b.refresh();
    expect(b.stale).toEqual(['item:beds']);
  });

  it('leave unsent what the sender had not seen', () => {
    const [host, a, b] = windows();
    a.give('beds', 'agree');
    b.give('water', 'disagree');
    a.send();
    expect(responsesIn(host).water).toEqual(['unset', null]);
    expect(a.form.state.draft).toMatchObject({ unsent: true, answers: { verdicts: { water: 'disagree' } } });
  });
});

describe('a review that is renamed', () => {
  it('and renamed back sends what was said last', () => {
    const host = new MemoryHost({ [REVIEW]: decision() });
    const window = new Window(host);
    window.give('soil', 'approve');
    host.rename(REVIEW, 'b.review.json');
    window.open('b.review.json');
    window.give('soil', 'decline');
    window.note('soil', 'Too dear.');
    host.rename('b.review.json', REVIEW);
    window.open(REVIEW);
    window.send();
    expect(responsesIn(host).soil).toEqual(['decline', 'Too dear.']);
  });

  it('into another folder, by the editor, takes its draft along unasked', () => {
    const host = new MemoryHost({ 'alpha/review.json': decision() });
    new Window(host, 'alpha/review.json').give('soil', 'approve');
    host.rename('alpha/review.json', 'beta/review.json');
    host.service.followMove('alpha', 'beta');
    expect(new Window(host, 'beta/review.json').form.state).toMatchObject({
      offers: [],
      valid: { verdicts: { soil: 'approve' } },
    });
  });
});

describe('a review with the id of one that was deleted in another folder', () => {
  const [OLD, NEW] = ['alpha/review.json', 'beta/review.json'];
  function replaced(isSent) {
    const host = new MemoryHost({ [OLD]: decision() });
    const window = new Window(host, OLD);
    window.give('soil', 'approve');
    if (isSent) window.send();
    host.rename(OLD, NEW);
    window.open(NEW);
    return { host, window, offers: () => window.form.state.offers };
  }

  it('opens empty, and is asked about the old draft once', () => {
    const { window, offers } = replaced();
    expect([window.answers.verdicts, offers().map(({ from }) => from)]).toEqual([{}, [OLD]]);
    window.form.answerOffer(offers()[0], false);
    window.open(NEW);
    expect([window.answers.verdicts, offers()]).toEqual([{}, []]);
  });

  it('takes the old draft on request, which then never comes back', () => {
    const { host, window, offers } = replaced();
    window.form.answerOffer(offers()[0], true);
    expect(window.answers.verdicts).toEqual({ soil: 'approve' });
    window.give('soil', 'decline');
    host.rename(NEW, OLD);
    window.open(OLD);
    expect([window.answers.verdicts, offers()[0].draft.answers.verdicts]).toEqual([{}, { soil: 'decline' }]);
  });

  it('is asked again after Undo', () => {
    const { window, offers } = replaced();
    window.form.answerOffer(offers()[0], true);
    window.form.undo();
    window.refresh();
    expect([window.answers.verdicts, offers()[0].draft.answers.verdicts]).toEqual([{}, { soil: 'approve' }]);
  });

  it('does not show the old feedback as its own, nor replace it unasked', () => {
    const { host, window } = replaced(true);
    expect([window.answers.verdicts, window.view.feedback.name]).toEqual([{}, 'alpha/feedback.json']);
    window.give('soil', 'decline');
    expect(window.send(() => undefined)).toMatchObject({ kind: 'exists', isElsewhere: true });
    expect(window.send(() => 'copy').file).toBe('beta/feedback.json');
    expect(['alpha', 'beta'].map((folder) => responsesIn(host, `${folder}/feedback.json`).soil[0])).toEqual([
      'approve',
      'decline',
    ]);
  });
});

it.each([
  ['turned down', (form) => form.answerOffer(form.state.offers[0], false)],
  ['not looked at', () => {}],
])('the draft of a deleted twin that was %s does not replace what was just sent', (_, respond) => {
  const host = new MemoryHost({ [REVIEW]: plan() });
  new Window(host).give('beds', 'agree');
  host.write('b.review.json', plan());
  const window = new Window(host, 'b.review.json');
  window.give('beds', 'disagree');
  host.remove(REVIEW);
  window.refresh();
  respond(window.form);
  window.send();
  expect(window.answers.verdicts).toEqual({ beds: 'disagree' });
});

describe('imported answers', () => {
  function importing(prepare) {
    const host = new MemoryHost({ [REVIEW]: plan(), 'answers.txt': { verdicts: { beds: 'partly' } } });
    const window = new Window(host);
    prepare(window);
    host.service.importAnswers(REVIEW, 'answers.txt');
    window.refresh();
    return window;
  }

  it('show in a form that was answered and cleared', () => {
    const window = importing((own) => {
      own.give('beds', 'agree');
      own.give('beds', undefined);
    });
    expect(window.answers.verdicts).toEqual({ beds: 'partly' });
  });

  it('replace unsent ones only on request, and that can be undone', () => {
    const window = importing((own) => own.give('water', 'agree'));
    expect(window.answers.verdicts).toEqual({ water: 'agree' });
    window.form.showSent(FEEDBACK, window.view.feedback.draft);
    window.refresh();
    expect(window.answers.verdicts).toEqual({ beds: 'partly' });
    window.form.undo();
    window.open(REVIEW);
    expect(window.answers.verdicts).toEqual({ water: 'agree' });
  });
});

it('a copy is updated by the next send, and the other feedback stays', () => {
  const host = new MemoryHost({ [REVIEW]: plan(), [FEEDBACK]: feedback(plan()) });
  const window = new Window(host);
  window.give('beds', 'partly');
  const { file } = window.send(() => 'copy');
  window.give('beds', 'disagree');
  expect(window.send(() => undefined)).toMatchObject({ kind: 'exists', file, isEarlierVersion: true });
  window.send();
  expect([FEEDBACK, file].map((name) => responsesIn(host, name).beds[0])).toEqual(['agree', 'disagree']);
});

describe('an unsent objection', () => {
  function objecting() {
    const host = new MemoryHost({ [REVIEW]: plan(), [FEEDBACK]: feedback(plan()) });
    const window = new Window(host);
    window.give('beds', 'disagree');
    return { host, window };
  }

  it('holds up an approved report and the next round', () => {
    const { host } = objecting();
    for (const request of ['report', 'nextRound']) expect(() => host.service[request](REVIEW)).toThrow('not sent');
    expect(host.stat('garden.report.md')).toBeUndefined();
  });

  it.each([
    ['its folder is renamed outside the editor', 'moved/a', () => {}],
    ['another review takes its file name', 'old', (host) => host.write(REVIEW, plan({ id: 'fresh' }))],
  ])('is offered, and holds up the report, after %s', (_, name, then) => {
    const { host } = objecting();
    const moved = `${name}.review.json`;
    host.rename(REVIEW, moved);
    host.rename(FEEDBACK, `${name}.feedback.json`);
    then(host);
    expect(() => host.service.report(moved)).toThrow('not sent');
    const { form } = new Window(host, moved);
    expect(form.state.offers).toMatchObject([{ draft: { answers: { verdicts: { beds: 'disagree' } } } }]);
    form.answerOffer(form.state.offers[0], false);
    expect(host.service.report(moved).text).toContain('APPROVED');
  });

  it.each([
    ['discarded', (window) => window.form.showSent(FEEDBACK, window.view.feedback.draft)],
    ['changed back', (window) => window.give('beds', 'agree')],
  ])('holds up nothing once it is %s', (_, withdraw) => {
    const { host, window } = objecting();
    withdraw(window);
    expect(host.service.report(REVIEW).text).toContain('APPROVED');
  });
});
