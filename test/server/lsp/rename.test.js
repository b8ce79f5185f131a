import { describe, expect, it } from 'vitest';
import { FIRST } from '../../support/every-reference.js';
import {
  button,
  chart,
  decision,
  drawing,
  ENTRY,
  edited,
  feedback,
  flow,
  nextPlan,
  plan,
} from '../../support/fixtures.js';
import { asText } from '../../support/lsp.js';
import { asked, FILE, given, pointing, rangeAt, renamed } from './editing.js';

/** Renames what is at the first path to "fresh", which must change exactly these paths. */
async function renames(review, ...paths) {
  const after = edited(review, Object.fromEntries(paths.map((path) => [path, 'fresh'])));
  expect(await renamed(pointing(review, paths[0]), 'fresh')).toEqual({ [FILE]: asText(after) });
}

describe('renames', () => {
  it('a step, also behind "step:"', async () => {
    const after = edited(FIRST, { 'items/1/id': 'fresh', 'brief/highlights/nodes/1': 'step:fresh' });
    expect(await renamed(pointing(FIRST, 'items/1/id'), 'fresh')).toEqual({ [FILE]: asText(after) });
  });

  it('an element on its own screen only', async () => {
    const review = flow({ 'flow/screens/1/blocks/0': button('take'), 'items/1/step/on': 'take' });
    await renames(review, 'flow/screens/1/blocks/0/id', 'items/1/step/on');
  });

  it('a box in its own diagram only', async () => {
    const review = plan({ diagrams: [chart(), chart({ id: 'other' })] });
    await renames(review, 'diagrams/1/nodes/1/id', 'diagrams/1/edges/0/to', 'diagrams/1/edges/1/from');
  });

  it('a screen, and not the item or the words of the same name', async () => {
    const review = flow({ 'items/0/id': 'shelf', 'items/0/title': 'shelf' });
    await renames(review, 'flow/screens/0/id', 'flow/start', 'items/0/step/from');
  });

  it.each(['id', 'verdictSet/options/0/value', 'items/0/step/outcomes/0/system/0/id'])(
    '%s, which has no uses',
    (path) => renames(flow({ 'items/0/step/outcomes/0/system': [ENTRY] }), path),
  );

  it('the second of two things with one id, alone', () => renames(decision({ 'items/1/id': 'hedge' }), 'items/1/id'));

  it('a recommendation that is in the wrong kind of section', () =>
    renames(decision({ 'sections/0/mode': undefined }), 'items/0/id', 'sections/0/recommended/itemId'));

  it('after emoji, on one line and with CRLF', async () => {
    const review = flow({ title: '🌱👩‍🌾' });
    for (const layout of [JSON.stringify, (value) => asText(value).replaceAll('\n', '\r\n')]) {
      const text = layout(review);
      expect(await renamed(pointing(text, 'flow/start'), 'door')).toEqual({ [FILE]: text.replaceAll('shelf', 'door') });
    }
  });

  it('an unanswered review in the round that continues it', async () => {
    await given({ 'next.json': nextPlan() });
    expect(await renamed(pointing(plan(), 'id'), 'yard')).toEqual({
      [FILE]: asText(plan({ id: 'yard' })),
      'next.json': asText(nextPlan({ continues: 'yard' })),
    });
  });

  it('in spite of a fault elsewhere', () =>
    renames(
      flow({ colour: 'green', 'items/1/step/from': 'baskt' }),
      'flow/screens/0/id',
      'flow/start',
      'items/0/step/from',
    ));

  it('an item back to the id that was answered', async () => {
    await given({ 'answers.json': feedback(plan()) });
    expect(await renamed(pointing(plan({ 'items/1/id': 'rain' }), 'items/1/id'), 'water')).toEqual({
      [FILE]: asText(plan()),
    });
  });

  it('what its feedback does not mention', async () => {
    await given({ 'answers.json': feedback(flow()) });
    await renames(flow(), 'flow/screens/0/id', 'flow/start', 'items/0/step/from');
  });

  it("an id that only another review's feedback mentions", async () => {
    await given({ 'other.json': plan({ id: 'other' }), 'answers.json': feedback(plan({ id: 'other' })) });
    await renames(plan(), 'items/0/id');
  });
});

it('proposes the id without its prefix', async () => {
  const { start, end } = rangeAt(FIRST, 'brief/highlights/nodes/0');
  const text = asText(FIRST).replace('screen:basket', 'screen:bas‸ket');
  expect(await asked('prepareRename', text)).toEqual({
    placeholder: 'basket',
    range: { start: { ...start, character: start.character + 'screen:'.length }, end },
  });
});

describe('refuses', () => {
  it.each([
    ['flow/start', 'Front door', 'It must be an id: up to 64 small letters'],
    ['flow/start', '', 'will not do'],
    ['flow/start', 'a'.repeat(65), 'will not do'],
    ['fields/0/key', 'a-b', 'starting with a letter'],
    ['flow/start', 'basket', '"basket" is taken: a screen already has that name.'],
    ['items/0/step/on', 'bulbs', 'is taken: an element'],
    ['diagrams/1/id', 'till', 'is taken: a part'],
    ['flow/parts/1/id', 'tables', 'is taken: a diagram'],
    ['diagrams/0/id', 'user-flow', 'reserved'],
    ['verdictSet/options/0/value', 'unset', 'reserved'],
    ['title', 'fresh', 'Only an id can be renamed.'],
  ])('%s as %j', async (path, name, words) => {
    await expect(renamed(pointing(FIRST, path), name)).rejects.toThrow(words);
  });

  it('the id of another review', async () => {
    await given({ 'other.json': plan({ id: 'yard' }) });
    await expect(renamed(pointing(plan(), 'id'), 'yard')).rejects.toThrow('is taken: a review');
  });

  it('a name that would take over an answer of the round before', async () => {
    await given({ 'first.json': plan(), 'answers.json': feedback(plan()) });
    await expect(renamed(pointing(nextPlan(), 'items/0/id'), 'beds')).rejects.toThrow('is taken: an item');
  });

  it.each([
    [flow({ focus: 'user-flow' }), 'focus', 'is a name that the protocol fixes'],
    [flow({ 'flow/start': 'door' }), 'flow/start', 'is not defined anywhere'],
    [asText(flow()).replace('"Step pay"', '"Step pay'), 'flow/start', `Mend the JSON of ${FILE} first`],
  ])('before a name is asked for, and says why (%#)', async (content, path, words) => {
    await expect(asked('prepareRename', pointing(content, path))).rejects.toThrow(words);
  });

  it.each(['id', 'items/0/id', 'sections/0/id', 'verdictSet/options/3/value'])(
    '%s once it is answered',
    async (path) => {
      await given({ 'answers.json': feedback(decision()) });
      await expect(renamed(pointing(decision(), path), 'fresh')).rejects.toThrow('answers.json mentions');
    },
  );

  it('an id in feedback that is damaged', async () => {
    const comments = [{ id: 'comment-1', diagram: 7, node: 'grow' }];
    await given({ 'answers.json': feedback(drawing(chart()), { comments }) });
    await expect(renamed(pointing(drawing(chart()), 'diagrams/0/nodes/1/id'), 'fresh')).rejects.toThrow('mentions');
  });

  it.each([
    ['a broken reference', { 'items/0/step/from': 'shelv' }, 'flow/screens/0/blocks/0/id', 'items/0/step/on'],
    [
      'a misspelt key',
      { 'items/0/step/from': undefined, 'items/0/step/form': 'shelf' },
      'flow/start',
      'items/0/step/form',
    ],
    [
      'an unknown kind',
      { diagrams: [chart({ kind: 'flow', 'nodes/1/step': 'pay' })] },
      'items/1/id',
      'diagrams/0/nodes/1/step',
    ],
  ])('while %s hides a use', async (_, edits, path, hidden) => {
    const line = rangeAt(flow(edits), hidden).start.line + 1;
    await expect(renamed(pointing(flow(edits), path), 'fresh')).rejects.toThrow(
      `Mend the error around line ${line} of ${FILE} first, or a use could be missed.`,
    );
  });
});
