import { describe, expect, it } from 'vitest';
import { toAnswersFile } from '../../../core/features/page/answers-file.ts';
import { withLine } from '../../../core/features/page/lines.ts';
import { confirmedAnswers } from '../../../core/meaning/answers/confirm.ts';
import { answered, staleAnswers } from '../../../core/meaning/answers/draft.ts';
import { recordOf } from '../../../core/meaning/answers/recorded-wording.ts';
import { feedbackText, toFeedback } from '../../../core/meaning/answers/to-feedback.ts';
import { withWordingLine } from '../../../core/meaning/answers/wording-line.ts';
import { decision, ENTRY, edited, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { MemoryHost, NOW } from '../../support/memory-host.js';
import { filled } from '../rounds/filled.js';
import { ASSETS, draftOn, FEEDBACK, inboxOf, REVIEW } from './support.js';

const RECORD = '.garden.wording';
const ASKED = plan({ 'items/0/summary': 'For 30 days.' });
const REWORDED = plan({ 'items/0/summary': 'For ever.' });
const AGREEING = draftOn(ASKED, { verdicts: { beds: 'agree', water: 'agree' } });

function sent(review = ASKED, draft = AGREEING) {
  const host = new MemoryHost({ [REVIEW]: review });
  host.service.send(REVIEW, draft);
  host.time += 1000;
  return host;
}

function reworded() {
  const host = sent();
  host.write(REVIEW, REWORDED);
  return host;
}

const codesIn = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`);
const staleIn = (host) => {
  const { review, feedback } = host.service.view(REVIEW).view;
  return staleAnswers(feedback.draft, review);
};

describe('a summary that changes after it was agreed to', () => {
  it('is settled until then', () => {
    const host = sent();
    expect(host.service.check(['.'])).toMatchObject({ problems: [], chains: [expect.stringContaining('0 open')] });
    expect(host.service.report(REVIEW).text).toContain('APPROVED');
  });

  it('is open in the check, and an error just before acting', () => {
    const host = reworded();
    const result = host.service.check([REVIEW]);
    expect(codesIn(result)).toEqual(['warning changed-after-the-answer']);
    expect(result.chains[0]).toContain('1 settled, 1 open, waiting for the reviewer');
    expect(result.chains[0]).toContain('Changed after it was answered: "Three raised beds".');
    expect(codesIn(host.service.checkExactly('pair', [REVIEW, FEEDBACK]))).toEqual(['error changed-after-the-answer']);
  });

  it('waits for the reviewer in the inbox', () => {
    expect(inboxOf(reworded(), REVIEW)).toMatchObject([
      { state: 'yours', detail: '1 question changed after you answered' },
    ]);
  });

  it('shows both wordings in the preview', () => {
    const [was, now] = [{ detail: 'For 30 days.', verdictLabel: 'Agree' }, { detail: 'For ever.' }];
    expect(staleIn(reworded())).toMatchObject([{ answerKey: 'item:beds', was, now }]);
  });

  it('is no agreement for the agent', () => {
    const { text, isOpen } = reworded().service.feedback(REVIEW);
    expect(isOpen).toBe(true);
    expect(text).toMatch(/^## Changed after it was answered.*\n- beds .*\n\n## Settled.*\n- water /);
  });

  it('is not approved in the report', () => {
    const host = reworded();
    expect(host.service.report(REVIEW)).toMatchObject({
      kind: 'active',
      text: expect.stringContaining('changed after'),
    });
    host.service.report(REVIEW, { pause: true });
    expect(host.text('garden.report.md')).toMatch(
      /given to an earlier wording.*changed after it was answered.*NEEDS_USER/s,
    );
  });

  it('is carried into the next round, and missed in one without it', () => {
    const host = reworded();
    const { file } = host.service.nextRound(REVIEW);
    expect(host.json(file).items).toMatchObject([{ id: 'beds', reply: expect.stringContaining('changed after') }]);
    host.write(file, filled(host.json(file)));
    expect(codesIn(host.service.check([file]))).toEqual(['warning changed-after-the-answer']);
    host.write(file, nextPlan());
    const messages = host.service.check([file]).problems.map(({ message }) => message);
    expect(messages).toContainEqual(
      expect.stringMatching(/^Dropped: "Three raised beds" changed after it was answered/),
    );
  });

  it('is settled again by the old words', () => {
    const host = reworded();
    host.write(REVIEW, ASKED);
    expect(inboxOf(host, REVIEW)).toMatchObject([{ state: 'settled' }]);
  });

  it('is settled by confirming the answer, which also renews a superseded report', () => {
    const host = sent();
    host.service.report(REVIEW);
    host.write(REVIEW, REWORDED);
    expect(host.service.report(REVIEW).text).toContain('SUPERSEDED');

    const { draft } = host.service.view(REVIEW).view.feedback;
    const kept = answered(draft, REWORDED, confirmedAnswers(REWORDED, draft.answers, staleIn(host)[0]), ['item:beds']);
    const question = host.service.send(REVIEW, kept);
    expect(question).toMatchObject({ kind: 'exists', isEarlierVersion: true });
    expect(host.service.send(REVIEW, kept, { replace: question.hash })).toMatchObject({ unchanged: false });
    expect(host.service.report(REVIEW).text).toContain('APPROVED');
  });

  it.each([
    ['re-indented', (host) => host.write(FEEDBACK, JSON.stringify(host.json(FEEDBACK)))],
    ['renamed', (host) => host.rename(FEEDBACK, 'answers.json')],
    ['moved to another folder', (host) => host.rename(FEEDBACK, 'in/a.feedback.json')],
    [
      'given a note by hand',
      (host) => host.write(FEEDBACK, edited(host.json(FEEDBACK), { 'responses/0/note': 'So.' })),
    ],
  ])('is still found once the feedback is %s', (_, change) => {
    const host = reworded();
    change(host);
    expect(staleIn(host)).toMatchObject([{ answerKey: 'item:beds' }]);
  });
});

it('a reworded title is one error, as before', () => {
  const host = sent();
  host.write(REVIEW, edited(ASKED, { 'items/0/title': 'No beds' }));
  expect(codesIn(host.service.check([REVIEW]))).toEqual(['error echoes-the-review']);
});

it('a reworded option shows its difference, and its choice is asked again whole', () => {
  const review = decision({ 'items/0/summary': 'Of beech.' });
  const verdicts = { shade: 'disagree', soil: 'decline' };
  const host = sent(review, draftOn(review, { choices: { fence: 'hedge' }, verdicts }));
  host.write(REVIEW, decision({ 'items/0/summary': 'Of thorn.' }));
  const [was, now] = [{ detail: expect.stringContaining('beech') }, { detail: expect.stringContaining('thorn') }];
  expect(staleIn(host)).toMatchObject([{ answerKey: 'choice:fence', was, now }]);
  const next = host.json(host.service.nextRound(REVIEW).file);
  expect([next.sections[0].mode, next.items.length]).toEqual(['choose-one', 2]);
});

it('a step is open again when one of its entries changes', () => {
  const withEntry = (name) => flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, name }] });
  const host = sent(withEntry('In stock?'), draftOn(withEntry('In stock?'), { verdicts: { pick: 'agree' } }));
  host.write(REVIEW, withEntry('Paid for?'));
  expect(staleIn(host)).toMatchObject([{ answerKey: 'item:pick' }]);
});

describe('the record', () => {
  it('does not apply to feedback that another tool wrote over ours', () => {
    const host = reworded();
    host.write(FEEDBACK, feedback(REWORDED));
    expect(host.service.check([REVIEW]).problems).toEqual([]);
  });

  it('is an error while it is damaged, and sending again mends it', () => {
    const host = sent();
    host.write(RECORD, '<<<<<<< HEAD');
    expect(codesIn(host.service.check([REVIEW]))).toEqual(['error changed-after-the-answer']);
    expect(() => host.service.report(REVIEW)).toThrow('1 error');
    host.service.send(REVIEW, AGREEING, { replace: host.service.send(REVIEW, AGREEING).hash });
    expect(host.service.check([REVIEW]).problems).toEqual([]);
  });

  it('leaves every answer to be confirmed while it is damaged', () => {
    const host = reworded();
    host.write(RECORD, '<<<<<<< HEAD');
    expect(staleIn(host).map(({ answerKey }) => answerKey)).toEqual(['item:beds', 'item:water']);
  });

  it('still knows older feedback that is restored', () => {
    const host = reworded();
    const first = host.text(FEEDBACK);
    for (const verdict of ['partly', 'disagree']) {
      host.service.send(REVIEW, draftOn(REWORDED, { verdicts: { beds: verdict } }), { file: FEEDBACK });
      host.time += 1000;
    }
    host.write(FEEDBACK, first);
    expect(staleIn(host)).toMatchObject([{ answerKey: 'item:beds' }]);
  });

  it('goes along with feedback that is moved in the editor', () => {
    const host = sent();
    for (const file of [REVIEW, FEEDBACK]) {
      host.rename(file, `moved/${file}`);
      host.service.followMove(file, `moved/${file}`);
    }
    host.write(`moved/${REVIEW}`, REWORDED);
    expect(codesIn(host.service.check(['moved']))).toEqual(['warning changed-after-the-answer']);
  });

  it('keeps an answers file from being imported again under other words', () => {
    const host = new MemoryHost({ [REVIEW]: ASKED, 'answers.txt': toAnswersFile(AGREEING.answers, NOW) });
    host.service.importAnswers(REVIEW, 'answers.txt');
    host.write(REVIEW, REWORDED);
    expect(host.service.importAnswers(REVIEW, 'answers.txt', 'copy').kind).toBe('reworded');
  });
});

describe.each([
  [
    'feedback',
    'in/garden.feedback.json',
    () =>
      withWordingLine(feedbackText(toFeedback(ASKED, AGREEING.answers, { at: NOW, via: 'page' })), recordOf(AGREEING)),
  ],
  [
    'page',
    'in/garden.answered.html',
    (host) => withLine(host.service.exportPage(REVIEW, ASSETS).html, 'SEED', toAnswersFile(AGREEING.answers, NOW)),
  ],
])('the downloaded %s', (_, name, download) => {
  function downloaded(change = (text) => text) {
    const host = new MemoryHost({ [REVIEW]: ASKED });
    host.write(name, change(download(host)));
    return host;
  }

  it.each([
    ['as it is', undefined],
    ['with Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ])('is not imported under other words, %s', (_, change) => {
    const host = downloaded(change);
    host.write(REVIEW, REWORDED);
    const { kind, draft } = host.service.importAnswers(REVIEW, name);
    expect([kind, host.stat(FEEDBACK)]).toEqual(['reworded', undefined]);
    expect(staleAnswers(draft, REWORDED)).toMatchObject([{ answerKey: 'item:beds' }]);
  });

  it('is written beside the review, and keeps its wording from then on', () => {
    const host = downloaded();
    expect(host.service.importAnswers(REVIEW, name)).toMatchObject({ kind: 'sent', file: FEEDBACK, unchanged: false });
    host.write(REVIEW, REWORDED);
    expect(staleIn(host)).toMatchObject([{ answerKey: 'item:beds', was: { detail: 'For 30 days.' } }]);
  });
});
