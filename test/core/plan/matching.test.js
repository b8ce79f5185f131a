import { describe, expect, test } from 'vitest';
import { locate } from '../../../core/base/text/anchor.ts';
import { placeInMarkdown } from '../../../core/meaning/answers/places.ts';
import { BEDS, GARDEN, PlanRounds, planWith, SEEDS, WATER, withReplies } from './support.js';

const SHED = ['Shed', 'Put up a small shed for the tools behind the compost heap, with a tin roof.'];
const MULCH = 'Cover the soil with straw in June, so that it stays damp through a dry week.';
const under = (heading, [, text]) => [heading, text];
const steps = (...sections) => planWith(...sections.map(([name, text], index) => [`Step ${index + 1}: ${name}`, text]));
const next = (rounds, text) => rounds.askForChanges().submit(text);

describe('a part keeps its id', () => {
  test('through renumbering, renaming, moving, splitting and joining', () => {
    const rounds = new PlanRounds(steps(BEDS, ['Water', [WATER[1], MULCH]], SEEDS));

    next(rounds, steps(SHED, BEDS, ['Water', [WATER[1], MULCH]], SEEDS));
    expect([rounds.ids, rounds.asked]).toEqual([['shed', 'beds', 'water', 'seeds'], { shed: 'changed' }]);

    const frames = ['Frames', BEDS[1].replace('three', 'four')];
    next(rounds, steps(SEEDS, SHED, frames, ['Water', [WATER[1], MULCH]]));
    expect([rounds.ids, rounds.asked]).toEqual([['seeds', 'shed', 'beds', 'water'], { beds: 'changed' }]);

    next(rounds, steps(SEEDS, SHED, frames, WATER, ['Mulch', MULCH]));
    expect(rounds.asked).toEqual({ water: 'changed', mulch: 'changed' });

    next(rounds, steps(SEEDS, ['Building', [`${SHED[1]} Paint it green.`, 'And frames.']], WATER, ['Mulch', MULCH]));
    expect(rounds.ids).toEqual(['seeds', 'shed', 'water', 'mulch', 'beds']);
    expect(rounds.asked).toEqual({ shed: 'changed', beds: 'changed' });

    next(rounds, steps(SEEDS, ['Beds', 'Buy bunks for the guests.']));
    expect(rounds.review.id).toBe('plan-6');
    expect(rounds.ids.slice(0, 2)).toEqual(['seeds', 'beds-2']);
  });

  test('among equal headings, by the heading above', () => {
    const task = ([name, text], tests) => [
      [`Task 1: ${name}`, text],
      ['### Tests', tests],
    ];
    const [beds, water, shed] = [task(BEDS, 'Measure.'), task(WATER, 'Look for leaks.'), task(SHED, 'Shake it.')];
    const rounds = new PlanRounds(planWith(...beds, ...water));
    next(rounds, planWith(...shed, ...water, ...beds));
    expect(rounds.ids).toEqual(['shed', 'tests-3', 'water', 'tests-2', 'beds', 'tests']);
    next(rounds, planWith(...task(WATER, 'Run it.'), ...task(BEDS, 'Sit on one.'), ...shed));
    expect(rounds.ids).toEqual(['water', 'tests-2', 'beds', 'tests', 'shed', 'tests-3']);
    next(rounds, planWith(...task(under('Hose', WATER), 'Wait a day.'), ...task(SEEDS, 'Count.'), ...shed));
    expect(rounds.ids).toEqual(['water', 'tests-2', 'seeds', 'tests-4', 'shed', 'tests-3', 'beds', 'tests']);
  });

  test('by its words, where headings are only numbers', () => {
    const bare = (...sections) => planWith(...sections.map((one, index) => under(`Step ${index + 1}`, one)));
    const rounds = next(new PlanRounds(bare(BEDS, WATER)), bare(SHED, BEDS, WATER).replace('ten', 'five'));
    expect(rounds.ids).toEqual(['step-1-2', 'step-1', 'step-2']);
    expect(Object.keys(rounds.asked)).toEqual(['step-1-2', 'step-2']);
  });

  test('as a step of a list', () => {
    const list = (...sections) => sections.map(([, text], index) => `${index + 9}. ${text}\n`).join('');
    const rounds = new PlanRounds(list(BEDS, WATER));
    const { ids } = rounds;
    expect(next(rounds, list(SHED, WATER, BEDS)).ids.slice(1)).toEqual(ids.toReversed());
    expect(Object.keys(rounds.asked)).toEqual([rounds.ids[0]]);
  });

  test('as a numbered task', () => {
    const tasks = (...sections) =>
      sections.map(([name, text], index) => `- [ ] 1.${index + 1} ${name}\n  - ${text}\n`).join('');
    const rounds = next(new PlanRounds(tasks(BEDS, WATER)), tasks(SHED, BEDS, WATER));
    expect([rounds.ids, rounds.asked]).toEqual([['shed', 'beds', 'water'], { shed: 'changed' }]);
  });

  test('when it is rewritten in its place, under much the same heading', () => {
    const rounds = new PlanRounds(planWith(BEDS, ['Run a soil test first', 'Send a sample away.']));
    expect(next(rounds, planWith(BEDS, ['Soil test first', 'Use a kit.'])).ids).toEqual([
      'beds',
      'run-a-soil-test-first',
    ]);
  });

  test('when it is renamed and edited in a script without spaces', () => {
    const text = '南側の壁に沿って、長さ二メートルの花壇を三つ作る。';
    const rounds = new PlanRounds(planWith(['花壇', text], ['水', '毎朝十分間、水をやる。']));
    next(rounds, planWith(['水', '毎朝十分間、水をやる。'], ['畑', text.replace('三', '四')]));
    expect([rounds.ids, rounds.asked]).toEqual([['part-2', 'part'], { part: 'changed' }]);
  });

  test('when a line comes before the title', () => {
    const opening = GARDEN.replace('## Beds', `${MULCH}\n\n## Beds`);
    const rounds = next(new PlanRounds(opening), `> A draft.\n\n${opening}`);
    expect(rounds.ids).toEqual(['introduction-2', 'introduction', 'beds', 'water', 'seeds']);
    expect(Object.keys(rounds.asked)).toEqual(['introduction-2', 'introduction']);
  });
});

describe('an agreed part', () => {
  const scoped = (doing, left, name = 'This year') => {
    const below = (sections) => sections.map(([heading, text]) => [`### ${heading}`, text]);
    return planWith([name], ...below(doing), ['Out of scope'], ...below(left));
  };

  test('that moves under another heading is asked again, with where it stood', () => {
    const rounds = next(new PlanRounds(scoped([BEDS], [SEEDS, SHED])), scoped([BEDS, SHED], [SEEDS]));
    expect(rounds.asked).toEqual({ shed: 'changed' });
    expect(rounds.partView('shed').movedFrom).toEqual(['Out of scope']);
  });

  test('is not asked again because the heading above was renamed, unless it is the first there', () => {
    const rounds = next(new PlanRounds(scoped([BEDS, WATER], [SHED])), scoped([BEDS, WATER], [SHED], 'In spring'));
    expect(rounds.asked).toEqual({ beds: 'changed' });
  });

  test.each([
    ['an amount in its heading', ['3 beds', 'x'], ['4 beds', 'x']],
    [
      'the indentation of its code',
      ['Code', '```py\nif a:\n  b()\nc()\n```'],
      ['Code', '```py\nif a:\n  b()\n  c()\n```'],
    ],
    [
      'the address of a link',
      ['Map', '[a]\n\n[a]: https://example.org/1'],
      ['Map', '[a]\n\n[a]: https://example.org/2'],
    ],
    ['a tick', ['Jobs', '- [ ] Dig'], ['Jobs', '- [x] Dig']],
  ])('is asked again for a change to %s', (_, was, now) => {
    const rounds = new PlanRounds(planWith(BEDS, was));
    const [, id] = rounds.ids;
    expect(next(rounds, planWith(BEDS, now)).asked).toEqual({ [id]: 'changed' });
  });
});

describe('a comment', () => {
  const commented = (text, id, words) => new PlanRounds(text).askForChanges({ comments: [[id, words, 'Why?']] });
  const stillOpen = (rounds, text) => rounds.askForChanges({ verdicts: { 'added-1': 'change' } }).submit(text);

  test('follows its words through five rounds, and says when they are gone', () => {
    const quote = 'with straw in June';
    const rounds = commented(steps(BEDS, ['Water', [WATER[1], MULCH]]), 'water', quote);
    rounds.submit(steps(SHED, ['Hose', [WATER[1], 'Check it weekly.', MULCH]], BEDS));
    expect(rounds.whereIs('added-1')).toEqual({ part: 'water', quote, isGone: false });
    stillOpen(rounds, steps(SHED, under('Hose', WATER), ['Mulch', MULCH], BEDS));
    expect(rounds.whereIs('added-1')).toEqual({ part: 'mulch', quote, isGone: false });
    stillOpen(rounds, steps(SHED, under('Hose', WATER), ['Beds', [BEDS[1], MULCH]]));
    expect(rounds.whereIs('added-1')).toEqual({ part: 'beds', quote, isGone: false });
    stillOpen(rounds, steps(SHED, under('Hose', WATER), BEDS));
    expect(rounds.whereIs('added-1')).toEqual({ part: 'beds', quote, isGone: true });
  });

  const RUN = 'Run the whole test suite.';
  test.each([
    [
      'in another part',
      [
        ['A', `Dig. ${RUN}`],
        ['B', `Sow. ${RUN}`],
      ],
      RUN,
      [
        ['A', 'Dig.'],
        ['B', `Sow now. ${RUN}`],
      ],
    ],
    [
      'in its own part',
      [['A', `Dig first. ${RUN} Sow later. ${RUN} Rest.`]],
      RUN,
      [['A', `Dig first. Sow later. ${RUN} Rest.`]],
    ],
    [
      'in two new parts',
      [['A', `Dig. ${RUN}`]],
      RUN,
      [
        ['A', 'Dig.'],
        ['B', `Sow. ${RUN}`],
        ['C', `Cut. ${RUN}`],
      ],
    ],
    ['in another sentence', [['A', 'Build it of larch this year.']], 'larch', [['A', 'Use oak. Fell the old larch.']]],
    ['in a longer word', [['A', 'Wait for 30 days or so.']], '30', [['A', 'Wait for 300 days or so.']]],
  ])('does not land on the same letters %s', (_, was, quote, now) => {
    const rounds = commented(planWith(...was), 'a', quote).submit(planWith(...now));
    expect(rounds.whereIs('added-1')).toEqual({ part: 'a', quote, isGone: true });
  });

  test('stays with its own of two parts that have one heading', () => {
    const rounds = commented(planWith(['Tests', `Dig. ${RUN}`], ['Tests', `Sow. ${RUN}`]), 'tests-2', RUN);
    rounds.submit(planWith(['Tests', `Sow. ${RUN}`], ['Tests', `Dig. ${RUN}`], SHED));
    expect(rounds.ids[0]).toBe('tests-2');
    expect(rounds.whereIs('added-1').part).toBe('tests-2');
  });

  test('counts as its part does, even if that was agreed', () => {
    const askedAfter = (text) => commented(GARDEN, 'beds', 'larch').submit(text).asked;
    expect(askedAfter(GARDEN.replace('April', 'May'))).toMatchObject({
      beds: 'not-taken-up',
      'added-1': 'not-taken-up',
    });
    expect(askedAfter(GARDEN.replace('three', 'two'))).toEqual({ beds: 'taken-up', 'added-1': 'taken-up' });
    expect(askedAfter(withReplies(GARDEN, 'added-1: It lasts.'))).toEqual({ beds: 'taken-up', 'added-1': 'taken-up' });
  });

  test('is found again where the words before it, once cut short, read as a key', () => {
    const part = ['A', 'Stop here. Use the task-scoped-review-dispatchers now here'];
    const target = { quote: 'here', before: 'now', occurrence: { number: 2, of: 2 } };
    const rounds = commented(planWith(part), 'a', target).submit(planWith(part, SHED));
    const span = locate(placeInMarkdown(rounds.item('added-1').body).target, rounds.shownTextOf('a'));
    expect(span.end).toBe(part.join('').replaceAll(' ', '').length);
  });

  test('on a folded part brings that part back', () => {
    const rounds = next(new PlanRounds(GARDEN), planWith(BEDS, WATER, SEEDS, SHED));
    rounds.askForChanges({ comments: [['water', 'at dawn', 'Why?']] }).submit(GARDEN);
    expect(rounds.asked).toEqual({ water: 'not-taken-up', 'added-1': 'not-taken-up', shed: 'changed' });
  });
});
