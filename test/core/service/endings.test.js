import { describe, expect, it } from 'vitest';
import { STARTERS, startReview } from '../../../core/features/starters/starters.ts';
import { sinceLastTime } from '../../../core/features/view/since.ts';
import { decision, edited, nextPlan, plan } from '../../support/fixtures.js';
import { filled } from '../rounds/filled.js';
import { Rounds } from './rounds.js';
import { REVIEW } from './support.js';

const NOTED = { notes: { shade: 'It gets the sun.' } };
const REST = { shade: 'disagree', soil: 'decline' };

describe('a choice without a pick, whose options were both agreed to', () => {
  const unpicked = () =>
    new Rounds(decision()).answer({ ...NOTED, verdicts: { ...REST, hedge: 'agree', wall: 'agree' } });
  const leftOut = () => unpicked().write(nextPlan().items);

  it('is dropped by a round that leaves it out', () => {
    const rounds = leftOut();
    expect(rounds.check()).toMatchObject({
      problems: [{ severity: 'warning', code: 'choices-carried', file: rounds.last }],
      chains: [expect.stringContaining('1 dropped: "The fence"')],
    });
    const { earlier, review } = rounds.host.service.view(rounds.last).view;
    expect(sinceLastTime(earlier, review).dropped.count).toBe(1);
  });

  it('keeps the chain from being approved', () => {
    const rounds = leftOut().answerAll('agree');
    expect(rounds.inbox()).toMatchObject({ state: 'agent', detail: '1 dropped point' });
    expect(rounds.host.service.feedback(rounds.last).isOpen).toBe(true);
    expect(rounds.report()).toMatchObject({ kind: 'active', text: expect.stringContaining('picked for "The fence"') });
    expect(rounds.report({ pause: true }).markdown).toMatch(/NEEDS_USER[\s\S]*The fence: “A hedge” or “A wall”\?\n$/);
  });

  it('is asked again by the next round, and a pick ends the chain', () => {
    const rounds = leftOut().answerAll('agree').next();
    expect(rounds.check().problems).toEqual([]);
    expect(rounds.review).toMatchObject({ fields: decision().fields, items: decision().items.slice(0, 2) });
    const { text, outcome } = rounds.answer({ choices: { fence: 'wall' } }).report();
    expect(text).toContain('APPROVED');
    expect(outcome).toContain('Picked for “The fence”: A wall.');
  });

  it('can end without a pick, by a statement that takes its place', () => {
    const { text, outcome } = unpicked()
      .write([{ id: 'wall', title: 'We build both' }])
      .answerAll('agree')
      .report();
    expect(text).toContain('APPROVED');
    expect(outcome).toContain('Agree: We build both. No option was picked for “The fence”.');
  });

  it('gets no warning beside the errors for options that are open themselves', () => {
    const rounds = new Rounds(decision()).answer({ ...NOTED, verdicts: REST }).write(nextPlan().items);
    expect(rounds.check().problems.map(({ code }) => code)).toEqual(['gaps-carried', 'gaps-carried']);
    expect(rounds.check().chains[0]).toContain('1 dropped: "The fence"');
  });
});

describe('a decided choice', () => {
  it('says what was picked, and agreeing to an option that was refused does not endorse it', () => {
    const rounds = new Rounds(decision({ 'sections/0/description': 'Pick one.' }));
    rounds.answer({ choices: { fence: 'hedge' }, verdicts: { ...REST, wall: 'disagree' } }).next();
    expect(rounds.review).toMatchObject({
      sections: [{ description: 'You picked “A hedge”.' }],
      items: [{ id: 'wall', title: 'Not picked: A wall' }],
    });
    expect(rounds.answerAll('agree').report().text).toContain('APPROVED');
  });
});

describe('a doubt', () => {
  const answered = (shade) =>
    new Rounds(decision()).answer({ choices: { fence: 'hedge' }, verdicts: { ...REST, shade } });

  it('that is real comes back as a statement, which agreeing settles', () => {
    const { text, outcome } = answered('agree').next().answerAll('agree').report();
    expect(text).toContain('APPROVED');
    expect(outcome).toContain('Agree: Known and accepted: It may be too shady.');
  });

  it('that is real stays open while the reviewer does not accept it', () => {
    const rounds = answered('agree').next().answerAll('disagree').next();
    expect(rounds.review.items).toMatchObject([{ title: 'Known and accepted: It may be too shady' }]);
  });

  it('that is undecided stays a doubt', () => {
    expect(answered('later').next().review.sections).toEqual([decision().sections[1]]);
  });
});

describe('a backlog', () => {
  const BACKLOG = filled(startReview(STARTERS.backlog.content, 'Chores'));
  const SORTED = { verdicts: { 'task-1': 'later', 'task-2': 'drop' } };
  const leadsOf = ({ outcome }) => outcome.slice(1).map((line) => line.split(':')[0]);
  const chores = edited(BACKLOG, { 'items/0/title': 'Weed', 'items/1/title': 'Mow' });

  it('is settled by Later and Drop', () => {
    expect(leadsOf(new Rounds(chores).answer(SORTED).report())).toEqual(['Later', 'Drop']);
  });

  it('whose Later and Drop keep a task open is settled by them in its next round', () => {
    const older = edited(chores, { 'verdictSet/options/1/tone': 'caution', 'verdictSet/options/2/tone': 'negative' });
    expect(leadsOf(new Rounds(older).answer(SORTED).next().answer(SORTED).report())).toEqual(['Later', 'Drop']);
  });
});

describe('a superseded report', () => {
  const ASKED = plan({ 'items/0/ref': 'src/beds.js:1' });
  function approved(options) {
    const rounds = new Rounds(ASKED, { 'src/beds.js': 'three' }).answerAll('agree');
    expect(rounds.report(options).text).toContain('APPROVED');
    return rounds;
  }

  it('needs no round while it holds', () => {
    expect(approved().host.service.nextRound(REVIEW).kind).toBe('settled');
  });

  it.each([
    ['src/beds.js has changed', (host) => host.write('src/beds.js', 'four')],
    ['src/beds.js has been removed', (host) => host.remove('src/beds.js')],
    ['the review of round 1 has changed', (host) => host.write(REVIEW, { ...ASKED, intro: 'New.' })],
  ])('is renewed by agreeing to a round that says %s', (change, make) => {
    const rounds = approved();
    make(rounds.host);
    expect(rounds.report()).toMatchObject({ needsRound: true, text: expect.stringContaining('Start the next round') });
    expect(rounds.next().review.items).toMatchObject([{ title: `The approval still holds, though ${change}` }]);
    expect(rounds.report()).toMatchObject({ needsRound: false, markdown: expect.stringContaining('SUPERSEDED') });
    expect(rounds.answerAll('agree').report().markdown).toMatch(/review_cycles: 2[\s\S]*APPROVED/);
    expect(rounds.inbox()).toMatchObject({ state: 'settled', isSuperseded: false });
  });

  it('is found under any name in the project, marked or not', () => {
    const rounds = approved({ out: 'docs/reviews/garden.md' });
    rounds.host.write('src/beds.js', 'four');
    expect(rounds.next().review.items).toMatchObject([{ ref: 'src/beds.js' }]);
  });

  it('is not renewed by disagreeing, and the change is then carried once', () => {
    const rounds = approved();
    rounds.host.write('src/beds.js', 'four');
    expect(rounds.next().answerAll('disagree').report().markdown).toContain('SUPERSEDED');
    expect(rounds.next().review.items).toHaveLength(1);
  });

  it('asks about a changed file beside an answer whose question changed', () => {
    const rounds = approved();
    rounds.host.write('src/beds.js', 'four');
    rounds.host.write(REVIEW, edited(ASKED, { 'items/1/summary': 'Of oak.' }));
    expect(rounds.next().review.items.map(({ id }) => id)).toEqual(['water', 'change']);
  });
});
