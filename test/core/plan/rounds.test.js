import { describe, expect, test } from 'vitest';
import { Window } from '../service/support.js';
import { BEDS, GARDEN, PlanRounds, planWith, SEEDS, WATER, withReplies } from './support.js';

const OAK = GARDEN.replace('larch', 'oak');
const objected = (said) => new PlanRounds(GARDEN).askForChanges({ verdicts: { beds: 'change' }, ...said });
const resultOf = ({ result }) => [result.status, result.file];

describe('a plan that is handed in again', () => {
  test('unanswered and the same, is shown again', () => {
    const rounds = new PlanRounds(GARDEN);
    const { review } = rounds;
    expect(resultOf(rounds.submit(GARDEN))).toEqual(['same', '.verdict/plan-1.review.json']);
    expect(rounds.review).toEqual(review);
  });

  test('unanswered and changed, replaces its round, and keeps the ids and what was typed', () => {
    const rounds = new PlanRounds(GARDEN);
    const window = new Window(rounds.host, rounds.file);
    window.give('beds', 'agree');
    window.give('water', 'change');
    rounds.submit(OAK.replace('## Beds', '## Frames'));
    expect(resultOf(rounds)).toEqual(['replaced', '.verdict/plan-1.review.json']);
    expect(rounds.ids).toEqual(['beds', 'water', 'seeds']);
    window.open(rounds.file);
    expect(window.answers.verdicts.water).toBe('change');
    expect(window.stale).toEqual(['item:beds']);
  });

  test('answered and the same, gives its answers again', () => {
    const rounds = objected().submit(GARDEN);
    expect(resultOf(rounds)).toEqual(['same', '.verdict/plan-1.review.json']);
    expect(rounds.host.service.outcome(rounds.file).exitCode).toBe(1);
  });

  test('answered and changed, is a new round, which is in turn replaced', () => {
    const rounds = objected().submit(OAK);
    expect([...resultOf(rounds), rounds.review.continues]).toEqual([
      'written',
      '.verdict/plan-2.review.json',
      'plan-1',
    ]);
    rounds.submit(GARDEN.replace('April', 'May'));
    expect(resultOf(rounds)).toEqual(['replaced', '.verdict/plan-2.review.json']);
    expect(rounds.asked).toEqual({ beds: 'not-taken-up', seeds: 'changed' });
  });

  test('is refused while its feedback cannot be read', () => {
    const rounds = objected();
    rounds.host.write('.verdict/plan-1.feedback.json', '{"protocol": "letme');
    expect(() => rounds.submit(OAK)).toThrow('plan-1.feedback.json');
    expect(rounds.host.text('.verdict/plan-1.plan.md')).toBe(GARDEN);
  });
});

describe('the next round', () => {
  const REVISIONS = {
    same: planWith(BEDS, WATER, SEEDS, ['Shed', 'None.']),
    changed: OAK,
    gone: planWith(WATER, SEEDS),
    'replied to': withReplies(GARDEN, 'beds: Larch lasts.'),
  };

  test.each([
    ['agree', 'same', undefined],
    ['agree', 'changed', 'changed'],
    ['agree', 'gone', 'changed'],
    [null, 'same', 'asked'],
    [null, 'changed', 'changed'],
    [null, 'gone', 'changed'],
    ['change', 'same', 'not-taken-up'],
    ['change', 'changed', 'taken-up'],
    ['change', 'gone', 'taken-up'],
    ['change', 'replied to', 'taken-up'],
    ['drop', 'same', 'not-taken-up'],
    ['drop', 'gone', 'taken-up'],
  ])('after the verdict %s, on a part that is now %s: %s', (verdict, revision, reason) => {
    const rounds = objected({ verdicts: { beds: verdict } }).submit(REVISIONS[revision]);
    expect(rounds.asked.beds).toBe(reason);
    expect(rounds.ids).toContain('beds');
    expect(rounds.partView('beds').was).toBe(revision === 'changed' ? `## Beds\n\n${BEDS[1]}` : undefined);
  });

  test('shows a removed part as it was, until its removal is agreed', () => {
    const rounds = objected()
      .submit(REVISIONS.gone)
      .askForChanges({ verdicts: { beds: null } });
    rounds.submit(planWith(WATER));
    expect(rounds.partView('beds')).toMatchObject({ markdown: BEDS[1], lines: undefined });
    expect(rounds.askForChanges().submit(planWith(WATER, ['Shed', 'None.'])).ids).toEqual(['water', 'shed']);
  });

  test('keeps what was not taken up in front, however often it is passed over', () => {
    const rounds = objected()
      .submit(REVISIONS.same)
      .askForChanges({ verdicts: { beds: null } });
    expect(rounds.submit(GARDEN.replace('April', 'May')).asked.beds).toBe('not-taken-up');
  });

  test('counts an overall comment as taken up by any change, or by a reply to it', () => {
    const reasonAfter = (text) =>
      objected({ notes: { 'go-ahead': 'Less.' } })
        .submit(text)
        .item('go-ahead').sectionId;
    expect(reasonAfter(withReplies(GARDEN, 'beds: No.'))).toBe('not-taken-up');
    expect(reasonAfter(withReplies(GARDEN, 'go-ahead: No.'))).toBe('decision');
    expect(reasonAfter(GARDEN.replace('April', 'May'))).toBe('decision');
  });

  test('carries an objection to the end of a long part that has become short', () => {
    const rounds = new PlanRounds(planWith(['Beds', Array(99).fill(BEDS[1])]));
    rounds.askForChanges({ verdicts: { beds_2: 'change' } }).submit(planWith(BEDS));
    expect(rounds.asked).toEqual({ beds: 'taken-up' });
  });

  test('calls nothing taken up only because the earlier text is lost', () => {
    const rounds = objected();
    rounds.host.write('.verdict/plan-1.plan.md', OAK);
    expect(rounds.submit(GARDEN.replace('April', 'May')).asked).toEqual({ beds: 'not-taken-up', seeds: 'changed' });
  });
});

describe('replies', () => {
  test.each([
    '## Replies\n\n- beds: Larch lasts.',
    '# Replies\n\n1. `beds`: Larch lasts.',
    '### replies:\n\n* **beds:** Larch lasts.',
    '## Replies\n\nwater: No.\nBeds: Larch lasts.',
    '## Replies\n\n- water, beds: Larch lasts.',
    '## Replies\n\n- beds “Beds”, lines 3-5: Larch lasts.',
    '## Replies\n\n- beds (the wood): Larch lasts.',
  ])('are read from %j, which is no part', (replies) => {
    const rounds = objected().submit(`${GARDEN}\n${replies}\n`);
    expect([rounds.review.title, rounds.asked]).toEqual(['Garden', { beds: 'taken-up' }]);
    expect(rounds.item('beds').reply).toBe('Larch lasts.');
  });

  test('that are left in the file do not answer what was said since', () => {
    const replied = withReplies(GARDEN, 'beds: Larch lasts.');
    const rounds = objected()
      .submit(replied)
      .askForChanges({ verdicts: { beds: 'change' } });
    rounds.submit(replied.replace('April', 'May'));
    expect([rounds.asked.beds, rounds.item('beds').reply]).toEqual(['not-taken-up', undefined]);
  });

  test('to no open point are shown apart, with a warning', () => {
    const rounds = objected().submit(withReplies(GARDEN, 'bed: Larch lasts.'));
    expect(rounds.result.warnings).toEqual(['The reply to "bed" answers no open point. It is shown apart.']);
    expect(rounds.view.otherReplies).toEqual([{ ids: ['bed'], words: 'Larch lasts.' }]);
    expect(rounds.asked).toEqual({ beds: 'not-taken-up' });
  });

  test.each(['## Replies\n\nI kept the larch.', '## Replies\n\n- beds: No.\n\n## Shed\n\nNone.'])(
    'that cannot be read from %j stay a part, with a warning',
    (replies) => {
      const rounds = objected().submit(`${GARDEN}\n${replies}\n`);
      expect(rounds.asked).toMatchObject({ beds: 'not-taken-up', replies: 'changed' });
      expect(rounds.result.warnings).toEqual([expect.stringMatching(/^Line 15: This is shown as a part/)]);
    },
  );
});

describe('a chain', () => {
  const at = (rounds, path) => Object.assign(rounds, { path });

  test('is its own for each path, and for each name', () => {
    const rounds = objected();
    const others = [
      at(rounds, 'docs/plan.md').submit(OAK).review,
      at(rounds, 'docs/Plan.md').submit(OAK).review,
      at(rounds, 'plan.md').submit(OAK, { name: 'anew' }).review,
    ];
    expect(others.map(({ continues }) => continues)).toEqual([undefined, undefined, undefined]);
    expect(new Set(others.map(({ id }) => id)).size).toBe(3);
  });

  test('is found by its name, whatever the file', () => {
    const rounds = new PlanRounds(GARDEN, { name: 'Our garden' }).askForChanges();
    const { id } = rounds.review;
    expect(at(rounds, 'v2.md').submit(OAK, { name: 'Our garden' }).review.continues).toBe(id);
  });

  test('is found under a path that looks like a key', () => {
    const rounds = at(new PlanRounds(), 'sk-learn-pipeline-for-the-garden.md').submit(GARDEN);
    expect(rounds.submit(GARDEN).result.status).toBe('same');
    const { id } = rounds.review;
    expect(rounds.askForChanges().submit(planWith(['Shed', 'None.'])).review.continues).toBe(id);
  });

  test('follows a file that was renamed, but not another with its headings', () => {
    const afterMove = (text) => {
      const rounds = objected();
      rounds.host.remove('plan.md');
      return at(rounds, 'garden.md').submit(text).review.continues;
    };
    expect(afterMove(OAK)).toBe('plan-1');
    expect(afterMove(planWith(['Beds', 'Two bunks.'], ['Water', 'A tap.'], ['Seeds', 'None.']))).toBeUndefined();
  });
});

describe('the answers for the agent', () => {
  test('name each open part with its lines, and quote the words that a comment is on', () => {
    const rounds = objected({
      verdicts: { beds: 'change', seeds: null },
      notes: { 'go-ahead': 'Less.' },
      comments: [['beds', 'larch', 'It is dear.', 'oak']],
    });
    expect(rounds.agentText.split('\n').slice(2)).toEqual([
      '## Overall comment (go-ahead)',
      '  > Less.',
      '',
      '## To take up',
      '- beds “Beds”, lines 3-5: Change',
      '  - added-1, on these words.',
      '    | larch',
      '    > It is dear.',
      '    Put this in its place:',
      '    > oak',
      '',
      '## Not answered. Never take these as agreement',
      '- seeds “Seeds”, lines 11-13',
    ]);
  });

  test('repeat what was said in an earlier round on a point that is still open', () => {
    const rounds = objected({ notes: { beds: 'Two will do.' } }).submit(OAK);
    expect(rounds.askForChanges({ verdicts: { beds: 'change' } }).agentText).toContain('In round 1:\n  > Two will do.');
  });
});

test('the agent is told again of a "Drop" that it has not taken up', () => {
  const rounds = new PlanRounds(GARDEN).askForChanges({ verdicts: { water: 'drop' } });
  rounds.submit(GARDEN.replace('April', 'May')).answer({ verdicts: { water: null } });
  expect(rounds.agentText).toMatch(/- water “Water”, lines 7-9: Drop, since round 1$/m);
});

test('the agent is told what the signs mean when only a comment has them', () => {
  const rounds = new PlanRounds(GARDEN).askForChanges({ comments: [['beds', 'larch', 'It is dear.']] });
  expect(rounds.agentText).toContain('Lines with | quote your plan.');
});
