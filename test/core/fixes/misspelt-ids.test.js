// A slip in an id's own definition is one error, at the slip, and its first fix mends it.
import { describe, expect, it } from 'vitest';
import { follow } from '../../../core/base/json-path.ts';
import { FIRST } from '../../support/every-reference.js';
import { chart, decision, drawing, edited, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { MemoryHost, textOf } from '../../support/memory-host.js';
import { draftOn, FEEDBACK, REVIEW } from '../service/support.js';
import { problemsWithFixes } from './mend.js';

const problemsIn = (review, around = {}) => problemsWithFixes({ ...around, [REVIEW]: review }, REVIEW);
const places = (problems) => problems.map(({ code, pointer }) => `${code} ${pointer}`);
const titles = ({ fixes }) => fixes.map(({ title }) => title);
const swapped = (id) => id.slice(0, -2) + id.at(-1) + id.at(-2);

describe('a slip in the definition', () => {
  const BOX = 'diagrams/0/nodes/1';
  const review = edited(FIRST, { 'items/3/fields': { cost: 'High' }, 'diagrams/0/nodes/0/lane': 'gardener' });

  it.each([
    ['section', 'sections/0/id', 'sections-resolve'],
    ['field', 'fields/0/key', 'item-fields-declared'],
    ['option', 'items/2/id', 'choices-well-formed'],
    ['step', 'items/0/id', 'diagrams-resolve'],
    ['screen', 'flow/screens/1/id', 'flow-resolves'],
    ['last screen', 'flow/screens/2/id', 'flow-resolves'],
    ['button', 'flow/screens/0/blocks/0/id', 'flow-resolves'],
    ['tab', 'flow/screens/0/blocks/1/items/0/id', 'components-are-consistent'],
    ['part', 'flow/parts/0/id', 'flow-parts-resolve'],
    ['diagram', 'diagrams/0/id', 'focus-resolves'],
    ['lane', 'diagrams/0/lanes/0/id', 'diagrams-resolve'],
    ['box', `${BOX}/id`, 'diagrams-resolve'],
    ["box's tab", `${BOX}/component/items/0/id`, 'diagrams-resolve'],
    ['table', 'diagrams/1/nodes/0/id', 'diagrams-resolve'],
    ['column', 'diagrams/1/nodes/1/columns/1/id', 'diagrams-resolve'],
  ])('of a %s is one error there', (_, path, code) => {
    const problems = problemsIn(edited(review, { [path]: swapped(follow(review, path.split('/'))) }));
    expect(places(problems)).toEqual([`${code} /${path}`]);
    expect(problems[0].fixes[0]).toMatchObject({ preferred: true, text: textOf(review) });
  });

  it('that is a capital is mended to the spelling of the uses, and other words to nothing', () => {
    const fixesFor = (id) => problemsIn(edited(review, { [`${BOX}/id`]: id })).flatMap(({ fixes }) => fixes);
    const id = follow(review, `${BOX}/id`.split('/'));
    expect(fixesFor(id.toUpperCase())).toMatchObject([{ text: textOf(review) }]);
    expect(fixesFor('Some other words')).toEqual([]);
  });

  it('names the uses, and can take the definition for right', () => {
    const [problem] = problemsIn(decision({ 'sections/0/id': 'fenec' }));
    expect(problem.message).toBe(
      'Nothing refers to the section "fenec", and 2 references name "fence", which does not exist. Did you mean "fence"?',
    );
    expect(problem.related).toHaveLength(2);
    expect(titles(problem)).toEqual([
      'Rename the section "fenec" to "fence"',
      'Change all 2 references to "fenec"',
      'Create the section "fence"',
    ]);
    expect(problem.fixes[1]).toMatchObject({
      preferred: false,
      text: textOf(decision()).replaceAll('"fence"', '"fenec"'),
    });
  });

  it('is told by the round before, where one use and the title say nothing', () => {
    const first = drawing(chart({ 'nodes/0/label': 'Begin' }));
    const around = { 'first.json': first, 'answers.json': feedback(first) };
    const second = nextPlan({ diagrams: first.diagrams, 'diagrams/0/nodes/0/id': 'swo' });
    expect(places(problemsIn(second, around))).toEqual(['diagrams-resolve /diagrams/0/nodes/0/id']);
  });

  it('that the schema refuses is mended too', () => {
    const problems = problemsIn(flow({ 'flow/screens/0/id': 'Shelf ' }));
    expect(places(problems)).toEqual(['matches-the-schema /flow/screens/0/id']);
    expect(problems[0].fixes[0].text).toBe(textOf(flow()));
  });
});

describe('the uses keep the error', () => {
  const both = (id) => ({ 'items/0/sectionId': id, 'items/1/sectionId': id });
  const AT_BOTH = ['sections-resolve /items/0/sectionId', 'sections-resolve /items/1/sectionId'];
  const inSection = (id, used) => plan({ sections: [{ id, label: 'Work' }], ...both(used) });

  it.each([
    ['the title agrees with the definition', decision(both('fenec'))],
    ['the ids are numbered', inSection('phase-1', 'phase-2')],
    ['the ids are not alike', inSection('outdoors', 'inside')],
  ])('where %s', (_, review) => expect(places(problemsIn(review))).toEqual(AT_BOTH));

  it('where the definition was answered', () => {
    const around = { [FEEDBACK]: feedback(inSection('yard', 'yard')) };
    expect(places(problemsIn(inSection('yard', 'yrad'), around))).toEqual(AT_BOTH);
  });

  it('where something else uses the definition', () => {
    const review = edited(inSection('yard', 'yrad'), { 'items/2': { id: 'shed', title: 'A shed', sectionId: 'yard' } });
    expect(places(problemsIn(review))).toEqual(AT_BOTH);
  });

  it('where it is one against one, and the second fix mends the definition', () => {
    const review = drawing(chart({ 'nodes/0/label': 'Begin' }));
    const problems = problemsIn(edited(review, { 'diagrams/0/nodes/0/id': 'swo' }));
    expect(places(problems)).toEqual(['diagrams-resolve /diagrams/0/edges/0/from']);
    expect(problems[0].fixes[1]).toMatchObject({ preferred: false, text: textOf(review) });
  });
});

describe("a slip in a carried item's id", () => {
  const carried = nextPlan({ items: [{ ...plan().items[1], reply: 'A bigger one.' }] });
  const answered = (verdict) => ({
    'first.json': plan(),
    'answers.json': feedback(plan(), { verdicts: { water: verdict } }),
  });

  it.each([
    ['disagree', 'gaps-carried'],
    ['later', 'open-answers-carried'],
    ['agree', 'replies-answer-something'],
  ])('is one error there, after "%s"', (verdict, code) => {
    const problems = problemsIn(edited(carried, { 'items/0/id': 'watre' }), answered(verdict));
    expect(places(problems)).toEqual([`${code} /items/0/id`]);
    expect(problems[0].fixes[0].text).toBe(textOf(carried));
  });

  it('is not assumed of another question with a near id', () => {
    const other = nextPlan({ items: [{ id: 'waters', title: 'A pond' }] });
    expect(places(problemsIn(other, answered('disagree')))).toEqual(['gaps-carried /items']);
  });
});

describe('a slip in a file that others point at', () => {
  function sent() {
    const host = new MemoryHost({ [REVIEW]: plan() });
    host.service.send(REVIEW, draftOn(plan(), { verdicts: { beds: 'agree', water: 'agree' } }));
    return Object.fromEntries(
      [REVIEW, FEEDBACK, '.garden.wording'].map((file) => [file, Buffer.from(host.read(file)).toString()]),
    );
  }
  const errorsIn = (files, file) => problemsWithFixes(files, file).filter(({ severity }) => severity === 'error');
  const RESTORED = { file: REVIEW, preferred: true, text: textOf(plan()) };

  it('is mended in the review, and never copied into the answers', () => {
    const errors = errorsIn({ ...sent(), [REVIEW]: plan({ 'items/1/id': 'watre' }) }, FEEDBACK);
    expect(errors).toMatchObject([{ code: 'no-unknown-responses', related: [{ file: REVIEW }], fixes: [RESTORED] }]);
  });

  it('is not assumed where the answers were edited', () => {
    const files = sent();
    const [error] = errorsIn({ ...files, [FEEDBACK]: files[FEEDBACK].replace('"water"', '"watre"') }, FEEDBACK);
    expect(error.fixes).toMatchObject([{ file: FEEDBACK, title: 'Change to "water"' }]);
  });

  it("is told by another round, where the feedback is another tool's", () => {
    const files = {
      [REVIEW]: plan({ 'items/1/id': 'watre' }),
      [FEEDBACK]: feedback(plan()),
      'next.json': nextPlan({ items: [plan().items[1]] }),
    };
    expect(errorsIn(files, FEEDBACK)).toMatchObject([{ code: 'no-unknown-responses', fixes: [RESTORED] }]);
  });

  it("is told by the title, where the feedback is another tool's", () => {
    const files = { [REVIEW]: plan({ 'items/0/id': 'bdes' }), [FEEDBACK]: feedback(plan()) };
    expect(errorsIn(files, FEEDBACK)).toMatchObject([{ code: 'no-unknown-responses', fixes: [RESTORED] }]);
  });

  it("is mended in the round before, if it is that round's id", () => {
    const errors = errorsIn({ ...sent(), [REVIEW]: plan({ id: 'gardne' }), 'next.json': nextPlan() }, 'next.json');
    expect(errors).toMatchObject([{ code: 'each-round-continues-the-one-before', fixes: [RESTORED] }]);
  });
});

describe('a slip in the id of a round, among rounds whose ids are as near', () => {
  const [second, third] = [nextPlan(), nextPlan({ id: 'garden-3', continues: 'garden-2' })];
  const chain = { 'a.json': plan(), 'af.json': feedback(plan()), 'b.json': second, 'bf.json': feedback(second) };
  const fixesIn = (files, file) =>
    problemsWithFixes(files, file).flatMap(({ pointer, fixes }) => (pointer === '/continues' ? fixes : []));

  it('is mended there, and the round is not passed over', () => {
    const files = { ...chain, 'b.json': { ...second, id: 'gardne-2' }, 'c.json': third };
    expect(fixesIn(files, 'c.json')).toMatchObject([{ file: 'b.json', text: textOf(second) }]);
  });

  it('is never mended into a loop', () => {
    expect(fixesIn({ 'b.json': second, 'c.json': third }, 'b.json')).toEqual([]);
  });
});
