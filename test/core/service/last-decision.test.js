import { describe, expect, it } from 'vitest';
import { APPROVAL, decision, plan } from '../../support/fixtures.js';
import { Rounds } from './rounds.js';

const DECIDED = { choices: { fence: 'hedge' }, verdicts: { shade: 'disagree', soil: 'approve' } };
const HEDGE = { itemId: 'hedge', title: 'A hedge', verdict: 'unset' };
const SOIL = { itemId: 'soil', title: 'Order the soil', verdict: 'approve' };
const PICKED = 'Picked for “The fence”: A hedge.';
const APPROVED = 'Approved until 2030-02-01T00:00:00Z: Order soil.';
const DISMISSED = 'Doubt dismissed: It may be too shady.';
const REPLACES = 'This replaces the pick of “A hedge” in round 1.';

const against = (answer, effect = 'contradicts') => [
  { decision: { review: 'garden', ...answer }, effect, why: 'Deer.' },
];
const wire = (effect) => ({ id: 'wire', title: 'A wire fence', affects: against(HEDGE, effect) });
const decided = (more) => new Rounds(decision()).answer({ ...DECIDED, ...more });

describe('a pick', () => {
  it.each(['contradicts', 'reopens'])('gives way to an agreed item that %s it', (effect) => {
    const { outcome, conclusions } = decided()
      .write([wire(effect)])
      .answerAll('agree')
      .report();
    expect(outcome).toEqual(['3 points settled.', DISMISSED, APPROVED, `Agree: A wire fence. ${REPLACES}`]);
    expect(conclusions).toEqual([`Settled with “Agree” on “A wire fence”. ${REPLACES}`]);
  });

  it('gives way however many rounds lie between, and though it was discussed in them', () => {
    const rounds = decided({ requests: { hedge: { explain: '' } } }).next();
    const { outcome } = rounds.answerAll('agree').write([wire()]).answerAll('agree').report();
    expect(outcome).toEqual(['3 points settled.', DISMISSED, APPROVED, `Agree: A wire fence. ${REPLACES}`]);
  });

  it('gives way to an item that is carried in the same words without its quote', () => {
    const rounds = decided().write([wire()]).answerAll('partly');
    const { outcome } = rounds
      .write([{ id: 'wire', title: 'A wire fence' }])
      .answerAll('agree')
      .report();
    expect(outcome).not.toContain(PICKED);
  });

  it('stands again once what went against it is given up', () => {
    const rounds = decided().write([wire()]).answerAll('disagree');
    const { outcome } = rounds
      .write([{ id: 'wire', title: 'No wire, then' }])
      .answerAll('agree')
      .report();
    expect(outcome).toEqual(['4 points settled.', PICKED, DISMISSED, APPROVED, 'Agree: No wire, then.']);
  });

  it('stands when a doubt about it is dismissed, or an item builds on it', () => {
    const items = [
      { id: 'deer', sectionId: 'doubts', title: 'Deer may eat it', affects: against(HEDGE, 'reopens') },
      { id: 'gate', title: 'A gate', affects: against(HEDGE, 'extends') },
    ];
    const rounds = decided().write(items, { sections: [decision().sections[1]] });
    const { outcome, markdown } = rounds.answer({ verdicts: { deer: 'disagree', gate: 'agree' } }).report();
    expect(outcome).toEqual(expect.arrayContaining(['5 points settled.', PICKED]));
    expect(markdown).not.toContain('replaces');
  });

  it('gives way to a second pick', () => {
    const { items, sections, fields } = decision();
    const rounds = decided().write(items.slice(0, 2), { sections: [sections[0]], fields });
    const { outcome } = rounds.answer({ choices: { fence: 'wall' } }).report();
    expect(outcome).toEqual(['3 points settled.', DISMISSED, APPROVED, `Picked for “The fence”: A wall. ${REPLACES}`]);
  });

  it.each(['hedge', 'wall'])('is the conclusion after "%s" was explained', (option) => {
    const rounds = decided({ requests: { [option]: { explain: 'How high?' } } }).next();
    const { outcome, conclusions } = rounds.answerAll('agree').report();
    expect(conclusions).toEqual(['Settled by picking “A hedge”.']);
    expect(outcome).toContain(PICKED);
    expect(outcome.join()).not.toContain('Agree');
  });

  it('is the conclusion where the other option is carried under its own title', () => {
    const rounds = decided({ requests: { wall: { explain: '' } } });
    const { outcome, conclusions } = rounds
      .write([{ id: 'wall', title: 'A wall', summary: 'Of brick.' }])
      .answerAll('agree')
      .report();
    expect(conclusions).toEqual(['Settled by picking “A hedge”.']);
    expect(outcome).toContain('Not picked for “The fence”: A wall.');
  });
});

describe('an approval', () => {
  const WITHDRAWS = 'This withdraws the approval of “Order soil” in round 1.';

  it('is withdrawn by an agreed item that contradicts it', () => {
    const rounds = decided().write([{ id: 'dig', title: 'Use our own soil', affects: against(SOIL) }]);
    const { outcome } = rounds.answerAll('agree').report();
    expect(outcome).toEqual(['3 points settled.', PICKED, DISMISSED, `Agree: Use our own soil. ${WITHDRAWS}`]);
  });

  it.each([
    ['is withdrawn by declining an approval that', 'reopens', false],
    ['stands after declining an approval that', 'contradicts', true],
  ])('%s %s it', (_, effect, stands) => {
    const item = { id: 'more', title: 'Order sand', approval: { ...APPROVAL, action: 'Order sand' } };
    const { outcome } = decided()
      .write([{ ...item, affects: against(SOIL, effect) }])
      .answerAll('decline')
      .report();
    expect(outcome.includes(APPROVED)).toBe(stands);
  });

  it('is not shown as given while an item against it is open', () => {
    const rounds = decided().write([{ id: 'dig', title: 'Use our own soil', affects: against(SOIL) }]);
    expect(rounds.report({ pause: true }).outcome).toEqual(['2 points settled, and 1 open.', PICKED, DISMISSED]);
  });
});

describe('the discussion', () => {
  const beds = (body) => ({ ...plan().items[0], body });

  it('has a body beside its summary, and tells each change to it', () => {
    const rounds = new Rounds(plan({ items: [beds('Of oak.')] })).answerAll('disagree');
    rounds.write([beds('Of pine.')]).answerAll('disagree');
    const { markdown } = rounds
      .write([beds('Of oak.')])
      .answerAll('agree')
      .report();
    expect(markdown).toContain('> **E1:**\n>\n> - Along the south wall.\n> - Of oak.\n');
    expect(markdown).toMatch(/\*\*E2:\*\* Of pine\.\n[\s\S]*\*\*E3:\*\* Of oak\.\n/);
  });

  it("does not give the reviewer's added text to the Editor", () => {
    const added = [{ id: 'added-1', title: 'A pond', body: 'With *frogs*.\n\nAnd reeds.' }];
    const rounds = new Rounds(plan()).answer({ verdicts: { beds: 'agree', water: 'agree' }, added });
    const { markdown } = rounds.next().answerAll('agree').report();
    expect(markdown).toContain('> **E2:** The reply in garden-r2.\n');
    expect(markdown.match(/frogs|reeds/g)).toEqual(['frogs', 'reeds']);
  });
});

describe('the outcome', () => {
  const OWNER = { name: 'The owner', role: 'Gardener' };

  it('lists what was agreed without discussion, and names the reviewer', () => {
    const rounds = new Rounds(plan()).answer({ verdicts: { beds: 'agree', water: 'agree' }, respondent: OWNER });
    expect(rounds.report().outcome).toEqual([
      '2 points settled.',
      'Agree: Three raised beds.',
      'Agree: A rain barrel.',
      'Reviewer: The owner, Gardener.',
    ]);
  });

  it('says which rounds a reviewer answered, unless they answered all', () => {
    const rounds = new Rounds(plan()).answer({ verdicts: { beds: 'agree' }, respondent: OWNER });
    expect(rounds.next().answerAll('agree').report().outcome.at(-1)).toBe('Reviewer in round 1: The owner, Gardener.');
  });
});
